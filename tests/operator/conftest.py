import subprocess
import sys

import pytest
from typer.testing import CliRunner

from partyline.cli import build_app
from tests.operator import forked


@pytest.fixture(autouse=True)
def forked_roles(monkeypatch):
    forked.fork_roles(monkeypatch)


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
        return forked.run(arguments, tmp_path, settings | {"partyline_data": tmp_path / "data"})

    return run


@pytest.fixture
def cold_start(tmp_path):
    """The same in a new interpreter, for tests of what that loads or how it prints."""

    def run(*arguments, **settings):
        return subprocess.run(
            [sys.executable, "-m", "partyline", *arguments],
            env=forked.environment(settings | {"partyline_data": tmp_path / "data"}),
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run
