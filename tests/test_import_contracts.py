"""`make lint` refuses a wrong import from a package that no contract names."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    ("package", "imported", "contract"),
    [
        ("engine/games/toy", "engine.play", None),
        ("engine/games/toy", "redis", "Games know no store and no platform"),
        ("engine/games/toy", "engine.games.gift.cards", "Games know nothing of each other"),
        ("bridge/games/toy", "engine.store.keys", "Games know no store and no platform"),
        ("bridge/games/toy", "bridge.sms.encoding", "The bridge's layers"),
        ("bridge/toy", "bridge.games.gift.phrases", "A channel knows nothing"),
        ("engine/toy", "engine.seats", "The engine's layers"),
    ],
)
def test_a_new_package(tmp_path, package, imported, contract):
    for name in "partyline", "workers", "bridge", "engine":
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / package).mkdir()
    (tmp_path / package / "__init__.py").write_text(f"import {imported}\n")

    linter = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    done = subprocess.run(linter, cwd=tmp_path, capture_output=True, text=True)

    broken = [line for line in done.stdout.splitlines() if line.endswith("BROKEN")]
    assert done.returncode == (1 if contract else 0)
    assert not contract or any(line.startswith(contract) for line in broken)
