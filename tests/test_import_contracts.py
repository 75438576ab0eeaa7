"""`make lint` refuses a wrong import from a package that no contract names."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
WRONG = [
    ("engine.games.stored", "redis", "Games know no store and no platform"),
    ("engine.games.borrowing", "engine.games.gift.cards", "Games know nothing of each other"),
    ("bridge.games.stored", "engine.store.keys", "Games know no store and no platform"),
    ("bridge.games.texting", "bridge.sms.encoding", "The bridge's layers"),
    ("bridge.toy", "bridge.games.gift.phrases", "A channel knows nothing"),
    ("engine.toy", "engine.seats", "The engine's layers"),
]


def lint_with(imports, folder):
    """Lints a copy of the source that has these new packages, each with its one import."""
    for name in "partyline", "workers", "bridge", "engine":
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    for package, imported in imports.items():
        path = folder.joinpath(*package.split("."))
        path.mkdir()
        (path / "__init__.py").write_text(f"import {imported}\n")
    linter = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    return subprocess.run(linter, cwd=folder, capture_output=True, text=True)


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """By the name of each broken contract."""
    imports = {package: imported for package, imported, _ in WRONG}
    done = lint_with(imports, tmp_path_factory.mktemp("source"))
    assert done.returncode == 1
    _, *parts = re.split(r"\n(.+)\n-+\n", done.stdout.partition("Broken contracts")[2])
    return dict(zip(parts[::2], parts[1::2], strict=True))


def test_a_new_game_may_import_the_engine(tmp_path):
    assert lint_with({"engine.games.toy": "engine.play"}, tmp_path).returncode == 0


@pytest.mark.parametrize(("package", "imported", "contract"), WRONG)
def test_a_wrong_import_breaks_its_contract(complaints, package, imported, contract):
    [complaint] = [text for name, text in complaints.items() if name.startswith(contract)]
    assert package in complaint
