"""The state behind its lock, and the changes that both the bot and people make to it."""

import hashlib
from collections import deque
from collections.abc import Callable
from typing import Any

from partyline.sandbox.standins.base import Watched
from partyline.sandbox.standins.telegram.state import Chat, Json, Pending, Post, Request, State

BOT_ID = 123456
TOKEN = f"{BOT_ID}:sandbox-token-for-loopback-only"
USERNAME = "partyline_bot"
BOT_NAME = "Partyline"
MAX_QUEUE = 10_000
MAX_RECORD = 2000
DAY = 24 * 3600
PRESS_QUEUE_SECONDS = 150
OPT_IN = ("chat_member", "message_reaction")  # updates that a bot must ask for


class World(Watched[Request]):
    """Hold `lock` to call anything here."""

    def __init__(self, now: Callable[[], float], history: int, file_bytes: int) -> None:
        super().__init__()
        self.now = now
        self.history = history
        self.state = State()
        self.updates: deque[Json] = deque(maxlen=MAX_RECORD)
        self._file_bytes = file_bytes

    def serial(self) -> int:
        self.state.serial += 1
        return self.state.serial

    def add_post(self, chat: Chat, sender: int, name: str, **content: Any) -> Post:
        chat.last_post += 1
        post = Post(chat.id, chat.last_post, sender, name, self.now(), **content)
        chat.posts[post.id] = post
        if len(chat.posts) > self.history:
            del chat.posts[next(iter(chat.posts))]
        return post

    def add_file(self, data: bytes) -> str:
        files, name = self.state.files, hashlib.sha256(data).hexdigest()[:16]
        is_new = files.pop(name, None) is None
        files[name] = data
        excess = sum(map(len, files.values())) - self._file_bytes if is_new else 0
        while excess > 0 and len(files) > 1:
            excess -= len(files.pop(next(iter(files))))
        return name

    def add_update(self, kind: str, content: Json, owner: int) -> None:
        """Messages queue for each chat, presses for each user, and membership apart."""
        state = self.state
        wanted = kind in state.allowed_updates if state.allowed_updates else kind not in OPT_IN
        if not wanted:
            return
        update = {"update_id": state.next_update, kind: content}
        state.next_update += 1
        self.updates.append(update)
        life = PRESS_QUEUE_SECONDS if kind == "callback_query" else DAY
        queue = state.queues.setdefault(f"{kind.removeprefix('edited_')}:{owner}", [])
        queue.append(Pending(update, self.now() + life))
        del queue[:-MAX_QUEUE]

    def sift(self, name: str, done: Callable[[Pending], bool] = lambda _: False) -> list[Pending]:
        """What is left in a queue once the expired and the `done` are out."""
        queues, now = self.state.queues, self.now()
        left = [each for each in queues.get(name, ()) if each.expires > now and not done(each)]
        if left:
            queues[name] = left
        elif queues.pop(name, None):
            self.changed()
        return left

    def pending(self) -> int:
        return sum(map(len, self.state.queues.values()))
