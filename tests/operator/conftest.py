import subprocess
import sys

import pytest
from typer.testing import CliRunner

from partyline.cli import build_app
from tests.support.processes import ROOT, bare_environment


@pytest.fixture
def command(tmp_path):
    """Runs a command in this process. A `SetupError` is the result's `exception`."""

    def run(*arguments, **settings):
        environment = {name.upper(): str(value) for name, value in settings.items()}
        environment["PARTYLINE_DATA"] = str(tmp_path / "data")
        return CliRunner().invoke(build_app(), list(map(str, arguments)), env=environment)

    return run


@pytest.fixture
def partyline(tmp_path):
    """Runs the real program, in `tmp_path`."""

    def run(*arguments, **settings):
        environment = bare_environment()
        environment |= {name.upper(): str(value) for name, value in settings.items()}
        environment |= {"PYTHONPATH": str(ROOT), "PARTYLINE_DATA": str(tmp_path / "data")}
        words = [sys.executable, "-m", "partyline", *map(str, arguments)]
        return subprocess.run(
            words, env=environment, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=120
        )

    return run
