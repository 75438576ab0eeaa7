"""The stand-in as its callers see it. What people can do is in `People`."""

import json
import time
from collections import Counter
from collections.abc import Callable, Sequence

from aiohttp import TCPConnector
from pydantic import TypeAdapter

from partyline.sandbox.standins.client import Client, Proxy
from partyline.sandbox.standins.faults import Dice
from partyline.sandbox.standins.telegram.delivery import ANY_HOST, Deliver
from partyline.sandbox.standins.telegram.faults import USUAL, Fault, Limits
from partyline.sandbox.standins.telegram.methods import Methods
from partyline.sandbox.standins.telegram.people import People
from partyline.sandbox.standins.telegram.server import Server
from partyline.sandbox.standins.telegram.state import Json, Media, Post, Request, State, Toast
from partyline.sandbox.standins.telegram.world import TOKEN, USERNAME, World

STATE = TypeAdapter(State)


class TelegramStandIn(People):
    """Telegram for one bot, at `url`.

        with TelegramStandIn() as telegram:
            ana = telegram.add_user("Ana")
            group = telegram.add_group("Friends", ana)
            telegram.say(ana, "/new", chat=group)
            lobby = telegram.wait(lambda: telegram.bot_posts(group))[-1]
            telegram.press(ana, lobby, "Go")

    Updates wait for getUpdates, or for a webhook with `post_to` or `deliver_with`. `now` rules
    dates, rate limits and expiry; `latency` and retries take real time. Memory is bounded by
    `history` posts a chat and `file_bytes` of files in all: the oldest are forgotten. With
    a `proxy`, webhooks go through it.
    """

    token, username = TOKEN, USERNAME

    def __init__(
        self,
        *,
        now: Callable[[], float] = time.time,
        limits: bool = True,
        latency: float = 0.0,
        privacy: bool = True,
        history: int = 500,
        file_bytes: int = 128 * 1024 * 1024,
        proxy: Proxy | None = None,
    ) -> None:
        world = World(now, history, file_bytes)
        world.state.privacy = privacy
        super().__init__(world, Client(proxy, lambda: TCPConnector(limit=40)))
        methods = Methods(world, Limits() if limits else None)
        self._server = Server(world, methods, self._delivery, latency)
        self.url = self._serve(self._server.app())

    # What there is to see

    def users(self) -> dict[int, str]:
        with self._world.lock:
            return {chat.id: chat.name for chat in self._world.state.chats.values() if chat.id > 0}

    def groups(self) -> dict[int, str]:
        with self._world.lock:
            chats = self._world.state.chats.values()
            return {chat.id: chat.name for chat in chats if chat.id < 0 and not chat.moved_to}

    def posts(self, chat: int, *, after: int = 0, topic: int | None = None) -> list[Post]:
        """A chat's messages with ids above `after`, oldest first. Topic 0 is General."""
        with self._world.lock:
            posts = self._world.state.chats[chat].posts.values()
            return [post for post in posts if post.id > after and topic in (None, post.topic)]

    def bot_posts(self, chat: int, *, after: int = 0, topic: int | None = None) -> list[Post]:
        return [post for post in self.posts(chat, after=after, topic=topic) if post.from_bot]

    def current(self, post: Post) -> Post:
        """The post with its latest edit and reaction."""
        with self._world.lock:
            return self._world.state.chats[post.chat].posts[post.id]

    def read(self, media: Media | str) -> bytes:
        """The bytes of `media`, or of a `Media.file`. A KeyError if they are forgotten."""
        with self._world.lock:
            return self._world.state.files[media if isinstance(media, str) else media.file]

    def toasts(self, user: int) -> list[Toast]:
        with self._world.lock:
            return list(self._world.state.chats[user].toasts)

    def spinning(self) -> list[str]:
        """The presses that were never answered."""
        with self._world.lock:
            return list(self._world.state.presses)

    @property
    def privacy(self) -> bool:
        return self._world.state.privacy

    @property
    def webhook_url(self) -> str:
        return self._world.state.webhook.url

    @property
    def pending(self) -> int:
        """How many updates the bot has yet to acknowledge."""
        with self._world.lock:
            return self._world.pending()

    @property
    def calls(self) -> Counter[str]:
        """How often each method was called."""
        with self._world.lock:
            return self._server.calls.copy()

    @property
    def throttled(self) -> int:
        """How many calls were answered 429, injected ones too."""
        return self._server.throttled

    def requests(self, method: str | None = None) -> list[Request]:
        """Among the last 2,000 calls; `listen` misses none."""
        with self._world.lock:
            return [each for each in self._server.requests if method in (None, each.method)]

    def updates(self) -> list[Json]:
        """The last 2,000 updates made."""
        with self._world.lock:
            return list(self._world.updates)

    # Delivery

    def settle(self, timeout: float = 10) -> None:
        """Wait until every update is acknowledged. With `deliver`, try failed ones again first."""
        self._delivery.flush()
        self.wait(lambda: not self._world.state.queues, timeout)

    def post_to(self, *bases: str) -> None:
        """Post webhooks to these loopback addresses in turn, at the registered URL's path."""
        self._client.aim(ANY_HOST, bases)
        self._delivery.wake()

    def deliver_with(self, deliver: Deliver | None) -> None:
        """In place of HTTP, call `deliver(update, headers) -> status` as each action ends.

        An update that it refuses, or raises on, waits for the next action or `settle`.
        """
        self._delivery.deliver = deliver

    def disorder(self, *, duplicates: float = 0, reorder: float = 0, seed: int = 0) -> None:
        """The chances that an update comes twice, and that it is overtaken in its own queue."""
        with self._world.lock:
            self._delivery.duplicates, self._delivery.reorder = duplicates, reorder
            self._delivery.dice = Dice(seed)

    def restart_update_ids(self, first: int) -> None:
        """As Telegram does after a quiet week. A poll discards whatever is below its offset."""
        with self._world.lock:
            self._world.state.next_update = first

    def skip_ids(self, count: int) -> None:
        """After restoring a snapshot that may be stale, so that no id comes a second time."""
        with self._acting() as chats:
            self._world.state.serial += count
            self._world.state.next_update += count
            for chat in chats.values():
                chat.last_post += count

    def inject(self, kind: str, content: Json) -> None:
        """Queue an update of any shape."""
        with self._acting():
            self._world.add_update(kind, content, 0)

    # Faults

    def fail_next(
        self, fault: Fault, *, method: str | None = None, chat: int | None = None, times: int = 1
    ) -> None:
        """For the next calls that match. A file's download is the method "download"."""
        with self._world.lock:
            self._server.faults.plan(fault, times, method=method, chat=chat)

    def slow_uplink(self, bytes_a_second: float) -> None:
        """Each call takes as long to arrive as it would over such a line."""
        self._server.uplink = bytes_a_second

    def fail_randomly(self, rate: float, faults: Sequence[Fault] = USUAL, *, seed: int = 0) -> None:
        """Give that share of calls one of `faults`."""
        with self._world.lock:
            self._server.faults.chances = dict.fromkeys(faults, rate / len(faults))
            self._server.faults.dice.seed(seed)

    # Restarts

    def snapshot(self) -> Json:
        """Chats, files, waiting updates and the webhook, fit for `json.dump`."""
        with self._world.lock:
            saved: Json = STATE.dump_python(self._world.state, mode="json")
        return saved

    def restore(self, snapshot: Json) -> None:
        """A damaged snapshot raises ValueError and changes nothing."""
        state = STATE.validate_json(json.dumps(snapshot))
        with self._acting():
            self._world.state = state
