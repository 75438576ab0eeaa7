"""`python -m partyline` as a real process that need not load the program, which takes seconds."""

import atexit
import multiprocessing
import os
import subprocess
import sys
from multiprocessing.connection import Connection
from tempfile import TemporaryFile
from types import SimpleNamespace

from partyline import cli
from tests.support import processes
from tests.support.processes import ROOT, bare_environment
from tests.support.programs import until

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload([__name__, "tests.operator.preloaded"])


class Forked:
    """As much of `subprocess.Popen` as the tests use. It always leads a session of its own."""

    def __init__(self, command, *, env, cwd, stdin, stdout, stderr, **_grouping):
        assert command[:3] == [sys.executable, "-m", "partyline"]
        streams = [_sendable(stream) for stream in (stdin, stdout, stderr)]
        self._process = FORKS.Process(target=_run, args=(command[2:], env, cwd, streams))
        self._process.start()
        for stream in streams:
            stream.close()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate
        until(self._leads_its_group)

    def _leads_its_group(self):
        try:
            return os.getpgid(self.pid) == self.pid
        except ProcessLookupError:
            return True

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired("partyline", timeout)
        return self.returncode


def fork_roles(monkeypatch):
    """Has every `Process` of this test start so."""
    forking = SimpleNamespace(Popen=Forked, DEVNULL=subprocess.DEVNULL)
    monkeypatch.setattr(processes, "subprocess", forking)


def environment(settings):
    given = {name.upper(): str(value) for name, value in settings.items()}
    return bare_environment() | given | {"PYTHONPATH": str(ROOT)}


def run(words, folder, settings):
    """Like `subprocess.run`, with its output as text."""
    command = [sys.executable, "-m", "partyline", *words]
    with TemporaryFile("w+", encoding="utf-8") as out, TemporaryFile("w+", encoding="utf-8") as err:
        process = Forked(
            command,
            env=environment(settings),
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=err,
        )
        try:
            code = process.wait(120)
        finally:
            process.kill()
        out.seek(0)
        err.seek(0)
        return subprocess.CompletedProcess(command, code, out.read(), err.read())


def _sendable(stream):
    if stream == subprocess.DEVNULL:
        return Connection(os.open(os.devnull, os.O_RDWR))
    return Connection(os.dup(stream if isinstance(stream, int) else stream.fileno()))


def _run(arguments, environment, folder, streams):
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for number, (name, stream) in enumerate(
        zip(("stdin", "stdout", "stderr"), streams, strict=True)
    ):
        os.dup2(stream.fileno(), number)
        stream.close()
        setattr(sys, name, os.fdopen(number, "w" if number else "r", 1, "utf-8", closefd=False))
    sys.argv = arguments
    try:
        cli.main()
    finally:
        atexit._run_exitfuncs()  # which multiprocessing leaves out
