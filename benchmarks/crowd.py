"""The load generator: tables that play Winning GIF on cue, and time each reply and board.

The scripted friends read every chat over and over, which costs too much at this scale. These
players are woken by the stand-ins instead, and read each stage from Redis once.
"""

import heapq
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from math import ceil, inf
from random import Random

from benchmarks.cast import NAMES, phone_numbers, table_of
from benchmarks.stock import Stock
from bridge.announce.presenters import PRESENTERS
from bridge.telegram.addresses import Chat, unpack_button
from engine.games.gifboss.moves import Draw, Vote
from engine.play import Move, PictureMove
from engine.store import prompts
from partyline.sandbox.standins.telegram import Post, Request
from partyline.sandbox.standins.telegram.state import Key
from partyline.sandbox.standins.twilio import Accepted, Media
from tests.support.processes import Deployment
from tests.support.programs import until

OPENING_AT_ONCE = 10
ENTRIES, MMS_TILES = 8, 4


@dataclass(frozen=True)
class Pace:
    """In seconds. With a `wait`, one voter a round lets the deadline pass."""

    round: float = 60  # the Boss waits this long from one card to the next
    wait: int | None = 25
    thinking: float = 20  # at most, over a GIF or a vote


@dataclass
class Player:
    seat: int
    address: int | str  # a Telegram user, or a phone number


@dataclass
class Board:
    """One round's, in every form and to every screen."""

    last_entry: float
    unsent: int
    took: float = inf  # until the last was sent


class Crowd:
    """`replies` holds, for each kind of move, when each was made and how long its reply took."""

    def __init__(self, site: Deployment, pace: Pace, stock: Stock) -> None:
        self.site, self.pace, self.stock, self.random = site, pace, stock, Random(1)
        self.boards: list[Board] = []
        self.replies: dict[str, list[tuple[float, float]]] = defaultdict(list)
        self.unanswered: dict[object, tuple[str, float]] = {}
        self.tables: list[Table] = []
        self._places: dict[int | str, Table] = {}
        self._numbers = phone_numbers()
        self._cues: list[tuple[float, int, Callable[[], None]]] = []
        self._order, self._changed = count(), threading.Condition()
        site.telegram.listen(self._hear_telegram)
        site.twilio.listen(self._hear_twilio)

    def open(self, tables: int) -> None:
        """Seat a Boss and eight entrants at each: four and five of them in turn on phones."""
        for first in range(0, tables, OPENING_AT_ONCE):
            numbers = range(first, min(first + OPENING_AT_ONCE, tables))
            batch = [self._add_table(ENTRIES // 2 + number % 2) for number in numbers]
            for step in (Table.open, Table.join, Table.sit):
                for table in batch:
                    step(table)

    def _add_table(self, phones: int) -> "Table":
        users = [self.site.telegram.add_user(name) for name in NAMES[: 1 + ENTRIES - phones]]
        numbers = [next(self._numbers) for _ in range(phones)]
        players = [Player(n + 1, address) for n, address in enumerate(users + numbers)]
        table = Table(self, self.site.telegram.add_group("Friends", *users), players)
        self._places |= dict.fromkeys([table.group, *numbers], table)
        self.tables.append(table)
        return table

    def begin(self) -> None:
        """Spread the first cards over one round."""
        for table in self.tables:
            self.cue(time.monotonic() + self.random.uniform(0, self.pace.round), table.begin)

    def play(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (now := time.monotonic()) < end:
            with self._changed:
                due = self._cues[0][0] if self._cues else end
                if due > now:
                    self._changed.wait(min(due, end) - now)
                    continue
                action = heapq.heappop(self._cues)[2]
            action()

    def cue(self, at: float, action: Callable[[], None], *, urgent: bool = True) -> None:
        with self._changed:
            heapq.heappush(self._cues, (at, next(self._order), action))
            if urgent:
                self._changed.notify()

    def _note_reply(self, receipt: object, at: float) -> None:
        self.cue(0, partial(self._answered, receipt, at), urgent=False)

    def _hear_telegram(self, request: Request) -> None:
        given = request.parameters
        if request.method == "answerCallbackQuery":
            self._note_reply(given["callback_query_id"], request.at)
        elif request.method == "setMessageReaction":
            self._note_reply((given["chat_id"], given["message_id"]), request.at)
        elif request.method.startswith("send") and request.status == 200:
            self._show(given["chat_id"], request.at, pictured=request.method != "sendMessage")

    def _hear_twilio(self, news: object) -> None:
        if isinstance(news, Accepted):
            now = time.monotonic()
            self._note_reply(news.to, now)  # a stage's last move may be answered with a picture
            self._show(news.to, now, pictured=bool(news.media_urls))

    def _answered(self, receipt: object, at: float) -> None:
        if move := self.unanswered.pop(receipt, None):
            kind, made = move
            self.replies[kind].append((made, at - made))

    def _show(self, place: int | str, at: float, *, pictured: bool) -> None:
        if table := self._places.get(place):
            if pictured:
                self.cue(0, partial(table.note_picture, at))
            self.cue(0, partial(table.look, place))


class Table:
    def __init__(self, crowd: Crowd, group: int, players: list[Player]) -> None:
        self.group, self.players, self.next_card = group, players, 0.0
        self._crowd, self._site = crowd, crowd.site
        self._begun, self._entries = False, 0
        self._board: Board | None = None
        self._prompted: dict[int | str, int] = {}  # the last stage, in each place
        self._telegram, self._twilio = crowd.site.telegram, crowd.site.twilio

    def open(self) -> None:
        self._say(f"/new gif points 100 wait {self._crowd.pace.wait or 3600}")

    def join(self) -> None:
        host = Chat(self.players[0].address).address
        self._table = until(lambda: table_of(self._site.store, host), 60).table
        self.code = self._table.code
        for player, name in zip(self.players[1:], NAMES[1:], strict=False):
            if isinstance(player.address, int):
                self._telegram.say(player.address, "/join", chat=self.group)
            else:
                self._twilio.text_later(player.address, f"{self.code} {name}")

    def sit(self) -> None:
        until(lambda: len(self._site.table(self.code).seats) == len(self.players), 60)
        table = self._site.table(self.code)
        for player, name in zip(self.players, NAMES, strict=False):
            player.seat = table.find(name)

    def begin(self) -> None:
        self._begun = True
        self._say("/go")

    def note_picture(self, at: float) -> None:
        if (board := self._board) and board.unsent:
            board.unsent -= 1
            if not board.unsent:
                board.took = at - board.last_entry

    def look(self, place: int | str) -> None:
        """Something was sent there. If it is a new prompt, those whom it awaits move."""
        serial = self._stage_shown(place) if self._begun else 0
        if serial <= self._prompted.get(place, 0):
            return
        self._prompted[place] = serial
        if self._table.timer.serial < serial:
            self._table = self._site.table(self.code)
        table = self._table
        players = [player for player in self._at(place) if player.seat in table.awaited]
        if table.timer.serial != serial or not players:
            return
        moves = table.legal_moves(players[0].seat)
        if Draw() in moves:
            at = max(self.next_card, time.monotonic())
            self.next_card = at + self._crowd.pace.round
            self._board, self._entries = None, 0
            self._crowd.cue(at, partial(self._choose, players[0], "card", Draw()))
        elif PictureMove() in moves:
            for player in players:
                self._think(partial(self._send_gif, player))
        else:
            for player in players[1:] if place == self.group and self._crowd.pace.wait else players:
                vote = next(m for m in table.legal_moves(player.seat) if isinstance(m, Vote))
                self._think(partial(self._choose, player, "vote", vote))

    def _stage_shown(self, place: int | str) -> int:
        if place == self.group:
            tags = (unpack_button(key.data)[0] for _, key in self._keys())
            return next((int(tag.partition(":")[2]) for tag in tags if tag), 0)
        [player], fields = self._at(place), prompts.read(self._site.redis, self.code).fields
        return int(fields["serial"]) if f"began:{player.seat}" in fields else 0

    def _keys(self) -> Iterator[tuple[Post, Key]]:
        """The group's buttons, the newest first."""
        posts = reversed(self._telegram.bot_posts(self.group))
        return ((post, key) for post in posts for row in post.buttons for key in row)

    def _at(self, place: int | str) -> list[Player]:
        if place == self.group:
            return [player for player in self.players if isinstance(player.address, int)]
        return [player for player in self.players if player.address == place]

    def _think(self, move: Callable[[], None]) -> None:
        pause = self._crowd.random.uniform(0, self._crowd.pace.thinking)
        self._crowd.cue(time.monotonic() + pause, move)

    def _say(self, text: str) -> None:
        self._telegram.say(self.players[0].address, text, chat=self.group)

    def _choose(self, player: Player, kind: str, move: Move) -> None:
        made, receipt, text = time.monotonic(), player.address, PRESENTERS["gif"].words(move)
        if isinstance(receipt, int):
            post, key = next((p, k) for p, k in self._keys() if unpack_button(k.data)[1] == text)
            receipt = self._telegram.press(receipt, post, data=key.data)
        else:
            self._twilio.text_later(receipt, text)
        self._crowd.unanswered[receipt] = (kind, made)

    def _send_gif(self, player: Player) -> None:
        receipt = player.address
        data = next(self._crowd.stock["mp4" if isinstance(receipt, int) else "gif"])
        made = time.monotonic()
        if isinstance(receipt, int):
            file = self._telegram.file("animation", data)
            receipt = (self.group, self._telegram.say(receipt, chat=self.group, media=file).id)
        else:
            self._twilio.text_later(receipt, media=[Media(data, "image/gif")])
        self._crowd.unanswered[receipt] = ("GIF", made)
        self._entries += 1
        if self._entries == ENTRIES:
            phones = len(self.players) - len(self._at(self.group))
            self._board = Board(made, unsent=1 + phones * ceil(ENTRIES / MMS_TILES))
            self._crowd.boards.append(self._board)
