"""The real program, pointed at the two stand-ins, with the page and the friends around it."""

import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

import structlog
from pydantic import SecretStr

from bridge.browser.sessions import NAME as BROWSER
from bridge.work.records import StoredTable
from engine.store.store import Store
from partyline.embedded import IN_MEMORY, Storage, data_folder
from partyline.program import Program
from partyline.sandbox import keeping, routes
from partyline.sandbox.crowd import NUMBERS, Crowd
from partyline.sandbox.standins.telegram import TelegramStandIn
from partyline.sandbox.standins.twilio import TwilioStandIn
from partyline.settings import Settings, SetupError
from partyline.web.app import create_app
from partyline.web.server import serving

log = structlog.get_logger()

FRIENDS_PAUSE = 2.0  # seconds for an ordinary move
STEP_SECONDS, SAVE_SECONDS = 0.1, 3
PLAY_MONEY = 100  # dollars a day
UNPACED = 1000  # texts a second
KEPT_MESSAGES, KEPT_BYTES = 1000, 32 * 1024 * 1024


@contextmanager
def sandbox(settings: Settings, storage: Storage, listener: socket.socket) -> Iterator[str]:
    """Yields the page's address."""
    address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    pace = settings.telegram_pace
    file = data_folder(settings, live=False) / "chats.json" if storage.durable else None
    with ExitStack() as stack:
        telegram = TelegramStandIn(limits=pace <= 1, privacy=False, file_bytes=KEPT_BYTES)
        stack.enter_context(telegram)
        start = partial(TwilioStandIn, per_second=None, keep=KEPT_MESSAGES, keep_bytes=KEPT_BYTES)
        twilio = stack.enter_context(keeping.on_its_port(start, file))
        twilio.connect(address, via=[address])
        crowd = Crowd(telegram, twilio, FRIENDS_PAUSE / pace)
        trouble = keeping.load(crowd, file)
        twilio.connect(address, via=[address])  # the saved webhook may name another port
        program = Program(_pointed_at(crowd, settings, address), storage.redis)
        if settings.redis_url:
            _refuse_live_games(program.store, crowd)
        app = create_app(program)
        routes.mount(app, crowd, notice=trouble if storage.durable else IN_MEMORY)
        crowd.attach(program.services, app)
        if file:
            save = _saver(crowd, file)
            stack.callback(save)  # last of all, so that it holds the worker's last messages
            stack.enter_context(_repeating(save, SAVE_SECONDS))
        stack.enter_context(closing(program))
        program.start_channels()
        stack.enter_context(serving(app, listener))
        program.start_worker()
        stack.enter_context(_repeating(crowd.step, STEP_SECONDS))
        yield address


def _pointed_at(crowd: Crowd, settings: Settings, address: str) -> Settings:
    telegram, twilio = crowd.telegram, crowd.twilio
    budget_given = "sms_daily_budget" in settings.model_fields_set
    return settings.model_copy(
        update={
            "telegram_bot_token": SecretStr(telegram.token),
            "telegram_api_url": telegram.url,
            "twilio_account_sid": twilio.account_sid,
            "twilio_auth_token": SecretStr(twilio.auth_token),
            "twilio_from": twilio.number,
            "twilio_api_url": twilio.url,
            "public_url": address,
            "browser_seats": True,
            "open_tables": "everybody",  # who is on this machine
            "giphy_api_key": SecretStr(""),
            "gif_hosts": "",
            "sms_countries": "US",
            "sms_per_second": UNPACED,
            "sms_daily_budget": settings.sms_daily_budget if budget_given else PLAY_MONEY,
        }
    )


def _refuse_live_games(store: Store, crowd: Crowd) -> None:
    """Our worker would take real players' messages and hand them to the stand-ins."""
    ours = {*map(str, crowd.telegram.users()), *NUMBERS}
    for stored in filter(None, (store.get(StoredTable, code) for code in store.names(StoredTable))):
        addresses = (each.address.partition(":") for each in stored.contacts.values())
        # A browser is sent nothing, and any may have joined the sandbox.
        if any(channel != BROWSER and name not in ours for channel, _, name in addresses):
            raise SetupError(
                "The Redis at REDIS_URL holds tables that are not this sandbox's. Set their "
                "channel's credentials to run them, or unset REDIS_URL to use the sandbox."
            )


def _saver(crowd: Crowd, file: Path) -> Callable[[], None]:
    saved: object = None

    def save() -> None:
        nonlocal saved
        with crowd.lock:
            now = (crowd.telegram.changes, crowd.twilio.changes, repr(crowd.players))
        if now != saved:
            saved = now
            keeping.save(crowd, file)

    return save


@contextmanager
def _repeating(work: Callable[[], None], seconds: float) -> Iterator[None]:
    stopping = threading.Event()

    def repeat() -> None:
        while not stopping.is_set():
            try:
                work()
            except Exception:
                log.exception("a task of the sandbox failed")
            stopping.wait(seconds)

    thread = threading.Thread(target=repeat, name="sandbox", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
