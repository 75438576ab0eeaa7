"""The store that `partyline up` brings with it: a private Redis server, or else fakeredis."""

import atexit
import fcntl
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO
from urllib.parse import quote

import structlog
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from engine.store import keys
from engine.store.connection import connect
from partyline.settings import Settings, SetupError

log = structlog.get_logger()

SERVERS = ("redis-server", "valkey-server")
SOCKET = "redis.sock"
PATIENCE = 60  # seconds for a server to load its data, or to stop
GLANCE = 0.02
RESTART_PAUSE = 2
REWRITE_PAUSE = 20  # a rewrite copies everything, so one serves all who were forgotten meanwhile
IN_MEMORY = (
    "Games are kept in memory and are lost when this stops. To keep them, install Redis or "
    "Valkey (redis-server or valkey-server on PATH), or set REDIS_URL."
)


@dataclass(frozen=True)
class Storage:
    redis: Redis
    durable: bool = True


def data_folder(settings: Settings, *, live: bool) -> Path:
    return settings.partyline_data.absolute() / ("live" if live else "sandbox")


@contextmanager
def open_storage(settings: Settings, *, live: bool) -> Iterator[Storage]:
    """For `up` or `host`, which has the data folder to itself until this ends."""
    folder = data_folder(settings, live=live)
    with ExitStack() as stack:
        if not (settings.redis_url and live):
            stack.enter_context(claim(folder))
        if settings.redis_url:
            yield Storage(_answering(required_redis(settings)))
        elif program := _server_program():
            yield Storage(stack.enter_context(PrivateServer(program, folder)))
        else:
            yield Storage(memory_redis(), durable=False)


def required_redis(settings: Settings) -> Redis:
    if not settings.redis_url:
        raise SetupError("Set REDIS_URL, or run `partyline up`, which brings its own store.")
    return connect(
        settings.redis_url.get_secret_value(),
        connections=settings.redis_connections,
        self_signed=settings.redis_self_signed,
    )


def memory_redis() -> Redis:
    from fakeredis import FakeRedis, FakeServer  # slow to load, and seldom needed

    return FakeRedis(server=FakeServer())


def running_redis(settings: Settings) -> Redis:
    """The store for an operator's command. A server started for it ends with this process.

    With no credentials in the settings it may be the sandbox's, unless live games are found.
    """
    if settings.redis_url:
        return required_redis(settings)
    kinds = (True,) if settings.live else (True, False)
    folders = [data_folder(settings, live=live) for live in kinds]
    for folder in folders:
        if (socket := _recorded_socket(folder)) and _answers(socket):
            return _client(socket)
    program = _server_program()
    if program is None:
        raise SetupError(
            "There is no store to open: without Redis, `partyline up` keeps games in its own "
            "memory. Install Redis or Valkey, or set REDIS_URL."
        )
    folder = next(filter(Path.is_dir, folders), folders[-1])
    with ExitStack() as stack:
        stack.enter_context(claim(folder))
        redis = stack.enter_context(PrivateServer(program, folder))
        atexit.register(stack.pop_all().close)
    return redis


class PrivateServer:
    """A durable Redis that only this user can reach, started again whenever it dies."""

    def __init__(self, program: str, folder: Path) -> None:
        self._program, self._folder = program, folder
        self._log = folder / "redis.log"
        self._stopping = threading.Event()
        self._erasures: object = None  # how many there had been at the last rewrite
        self._watcher = threading.Thread(target=self._watch, name="private-redis", daemon=True)

    def __enter__(self) -> Redis:
        with ExitStack() as stack:
            # The server inherits this lock, so two can never write to the same files.
            self._lock = stack.enter_context((self._folder / "redis.lock").open("a"))
            self._retire_orphan()
            # Not in the data folder, because a socket's path holds only about 100 bytes.
            self._socket = Path(tempfile.mkdtemp(prefix="partyline-")) / SOCKET
            (self._folder / "socket").write_text(str(self._socket))
            stack.callback(self._forget_socket)
            self._log.write_text("")
            self._start()
            self._cleanup = stack.pop_all()
        self._watcher.start()
        return _client(self._socket)

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._watcher.join()
        self._stop()
        self._cleanup.close()

    def _retire_orphan(self) -> None:
        """A killed `up` leaves its server behind."""
        socket, patience = _recorded_socket(self._folder), time.monotonic() + PATIENCE
        while not try_lock(self._lock):
            if time.monotonic() > patience:
                raise SetupError(f"An earlier Redis server is still using {self._folder}. Stop it.")
            if socket:
                with suppress(RedisError), _probe(socket) as orphan:
                    orphan.shutdown()
            time.sleep(GLANCE)
        self._forget_socket()

    def _forget_socket(self) -> None:
        if socket := _recorded_socket(self._folder):
            with suppress(OSError):
                socket.unlink(missing_ok=True)
                socket.parent.rmdir()
        (self._folder / "socket").unlink(missing_ok=True)

    def _start(self) -> None:
        with self._log.open("a") as output:
            self._process = subprocess.Popen(
                [
                    self._program,
                    *("--port", "0", "--unixsocket", str(self._socket), "--unixsocketperm", "700"),
                    *("--appendonly", "yes", "--appendfsync", "always", "--save", ""),
                    *("--maxmemory-policy", "noeviction", "--loglevel", "warning"),
                    *("--rdbcompression", "no"),  # pictures and decks are compressed already
                ],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[self._lock.fileno()],
                start_new_session=True,  # Ctrl-C must not reach it before our last writes do
            )
        patience = time.monotonic() + PATIENCE
        while not _answers(self._socket):
            if self._process.poll() is not None or time.monotonic() > patience:
                self._stop()
                raise SetupError(f"The private Redis server did not start. See why in {self._log}")
            time.sleep(GLANCE)

    def _stop(self) -> None:
        self._process.terminate()
        try:
            self._process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _rewrite_after_erasures(self) -> None:
        """The append-only file keeps what was deleted until it is written anew."""
        with suppress(RedisError), _probe(self._socket) as redis:
            erasures = redis.hget(keys.COUNTERS, keys.ERASURES)
            if erasures != self._erasures:
                redis.bgrewriteaof()
                self._erasures = erasures

    def _watch(self) -> None:
        rewrite_at = time.monotonic() + REWRITE_PAUSE
        while not self._stopping.wait(0.1):
            if self._process.poll() is None:
                if time.monotonic() >= rewrite_at:
                    self._rewrite_after_erasures()
                    rewrite_at = time.monotonic() + REWRITE_PAUSE
                continue
            log.warning("the private redis server stopped; starting it again")
            self._erasures = None  # a rewrite may have died with it
            try:
                self._start()
            except (SetupError, OSError) as error:
                log.error("needs the operator", advice=str(error))
                self._stopping.wait(RESTART_PAUSE)


@contextmanager
def claim(folder: Path, name: str = "partyline.lock") -> Iterator[None]:
    """The system drops the lock when its holder dies, however that happens."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = (folder / name).open("a")
    except OSError as error:
        raise SetupError(
            f"Cannot keep data in {folder} ({error.strerror}). Set PARTYLINE_DATA to a folder "
            "that you can write to."
        ) from None
    with lock:
        if not try_lock(lock):
            raise SetupError(
                f"Partyline is already running on the data in {folder}. Stop that one first, "
                "or set PARTYLINE_DATA to another folder."
            )
        yield


def try_lock(file: IO[str], kind: int = fcntl.LOCK_EX) -> bool:
    try:
        fcntl.flock(file, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _server_program() -> str | None:
    found = next(filter(None, map(shutil.which, SERVERS)), None)
    return found and str(Path(found).absolute())


def _recorded_socket(folder: Path) -> Path | None:
    with suppress(OSError, ValueError):
        socket = Path((folder / "socket").read_text())
        return socket if socket.name == SOCKET else None
    return None


def _client(socket: Path) -> Redis:
    return connect(f"unix://{quote(str(socket))}")


def _probe(socket: Path) -> Redis:
    return Redis(unix_socket_path=str(socket), socket_timeout=2, retry=Retry(NoBackoff(), 0))


def _answers(socket: Path) -> bool:
    with suppress(RedisError), _probe(socket) as redis:
        return bool(redis.ping())
    return False


def _answering(redis: Redis) -> Redis:
    try:
        redis.ping()
    except RedisError as error:
        raise SetupError(
            f"The Redis at REDIS_URL does not answer ({type(error).__name__}). Check it, or unset "
            "REDIS_URL to use a private store."
        ) from None
    return redis
