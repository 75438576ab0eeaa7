"""Equally able players at one table of the real engine, on a simulated clock.

Seats differ only in how long their messages travel. Times are log-normal, given by their medians.
"""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random
from typing import Any

from bridge.games.gift.solver import write_sentence
from engine import notices
from engine.actions.base import Action
from engine.actions.hosting import Begin, Skip
from engine.actions.playing import Arrival, MakeMove, PictureReady, SearchPictures, SendPicture
from engine.actions.seating import Hear, Join
from engine.actions.timing import Tick
from engine.catalog import options_from
from engine.deck import Deck
from engine.flow import TableStep
from engine.games.gifboss import moves as boss_moves
from engine.games.gifboss.notices import RoundResult
from engine.games.gifboss.refusals import GifAlreadyPlayed
from engine.games.gift import moves as gift_moves
from engine.games.gift.cards import fitting_keys, letters_of
from engine.games.gift.notices import Verdict
from engine.play import Move
from engine.refusals import Refusal
from engine.state import Upload
from engine.table import Table

DELAYS = {"SMS": (3, 20), "Telegram": (0.2, 1), "browser": (0.05, 0.3)}  # each way, uniform
THINKING = {
    "leading": 15,
    "gif": 35,
    "card": 20,
    "judging": 15,
    "laying": 10,
    "writing": 60,
    "accusing": 12,
    "rewarding": 6,
    "choosing": 8,  # among the GIFs that a search found
    "reminded": 10,
    "distracted": 60,
}
SPREAD = 0.6
HASTE = 0.5  # of the usual time, in a speed round
DISTRACTED = 0.05
SKIPPED, SKIPPED_AFTER = 0.25, 45
SEARCHED, OBVIOUS = 0.5, 0.1  # of GIFs: found by a search; the one that others think of too
HUNCH, RIGHT = 0.35, 0.6
DECK = Deck(tuple(f"card {number}" for number in range(300)), ())


@dataclass
class Task:
    """A move that a seat owes. With no `move` it is a GIF."""

    seat: int
    serial: int
    move: Move | None
    counts: bool = True  # letting a sentence go is what silence does too
    lasting: bool = False  # a sentence may still come after its stage
    begun: bool = False
    dropped_at: float = math.inf  # when its seat sees the next stage


@dataclass
class Played:
    counts: Counter[tuple[str, str]]  # by channel
    rounds: int
    seconds: float


class Simulation:
    def __init__(self, channels: Sequence[str], seed: object, **options: object) -> None:
        self.channels = dict(enumerate(channels, 1))
        self.counts: Counter[tuple[str, str]] = Counter()
        self.now = 0.0
        self.table = Table(code="KQMXT", seed=str(seed), options=options_from(options))
        self._random = Random(str(seed))
        self._events: list[tuple[float, int, Callable[[], object]]] = []
        self._order = count()
        self._tasks: dict[int, Task] = {}
        self._sentences: dict[int, Task] = {}
        self._obvious: set[str] = set()

    def play(self) -> Played:
        for seat, channel in self.channels.items():
            self._do(Join(f"Player {seat}", slow=channel == "SMS"))
        self._do(Begin(by=1))
        while self.table.current:
            if self._events and self._events[0][0] < self.table.alarm():
                self.now, _, event = heapq.heappop(self._events)
                event()
            else:
                self.now = max(self.now, self.table.alarm())
                self._do(Tick())
        winners = self.table.winners or []
        for seat in winners:
            self._count(seat, "wins", 1 / len(winners))
        return Played(self.counts, self.table.round, self.now)

    def _do(self, action: Action) -> Refusal | None:
        """As `apply`, less its copy of the table and its prompts, which take most of its time."""
        step = TableStep(self.table, self.now, DECK, dict)
        try:
            action.perform(step)
        except Refusal as refusal:
            return refusal
        step.advance()
        for told in step.told:
            self._notice(told.notice)
        if step.prompting and self.table.running:
            self._open_stage()
        return None

    def _notice(self, notice: notices.Notice) -> None:
        match notice:
            case notices.Nudge() | notices.LastCall():
                for seat in set(notice.awaited) & set(self._tasks):
                    self._think(self._tasks[seat], self._time("reminded"))
            case notices.WentAway():
                self._after(self._time("distracted"), partial(self._do, Hear(notice.seat)))
            case RoundResult():
                for seat in (seat for group in notice.copies for seat in group):
                    self._count(seat, "same GIF")
            case Verdict():
                self._count(notice.accuser, "accusations")

    def _open_stage(self) -> None:
        table, random = self.table, self._random
        serial, stage = table.timer.serial, table.play.stage
        self._obvious = set()
        self._do(Tick(prompts_out=True))
        if random.random() < SKIPPED:
            self._after(SKIPPED_AFTER, partial(self._skip, serial))
        for task in self._tasks.values():
            if not task.lasting:
                task.dropped_at = self.now + self._delay(task.seat)
        self._tasks = {}
        for seat in table.awaited:
            if stage.kind == "last_call" and seat in self._sentences:
                self._think(self._sentences[seat], self._time("reminded"))
                continue
            kind, task = self._task(seat, stage)
            self._count(seat, "owed", task.counts)
            seconds = self._time(kind) * (HASTE if table.timer.speed else 1)
            if random.random() < DISTRACTED:
                seconds += self._time("distracted")
            self._tasks[seat] = task
            self._think(task, seconds)

    def _task(self, seat: int, stage: Any) -> tuple[str, Task]:
        table, random = self.table, self._random
        task, legal = partial(Task, seat, table.timer.serial), table.legal_moves(seat)
        if stage.kind in ("writing", "rewriting", "last_call"):
            self._sentences[seat] = task(self._sentence(seat), lasting=not table.timer.speed)
            return "writing", self._sentences[seat]
        if stage.kind == "accusing":
            move = self._hunch(stage.reading)
            return "accusing", task(move, counts=isinstance(move, gift_moves.Accuse))
        if stage.kind == "rewarding":
            lacking = table.play.lacking(seat)
            steals = [m for m in legal if isinstance(m, gift_moves.Steal) and m.part in lacking]
            move = steals[0] if steals and stage.part not in lacking else gift_moves.Take()
        elif stage.kind == "laying":
            move = random.choice([each for each in legal if isinstance(each, gift_moves.Lay)])
        elif stage.kind == "leading":
            game = table.options.game
            if game == "card" or (game == "combo" and random.random() < 0.5):
                return "gif", task(None)
            move = boss_moves.Draw()
        elif stage.kind == "answering" and stage.lead.wants == "gif":
            return "gif", task(None)
        else:
            move = random.choice([each for each in legal if each.bare])
        return "card" if stage.kind == "answering" else stage.kind, task(move)

    def _sentence(self, seat: int) -> Move:
        play = self.table.play
        if not fitting_keys(play.hands[seat], play.round.row):
            self._do(MakeMove(seat, gift_moves.Redraw(), Arrival(self.now)))
        keys = fitting_keys(play.hands[seat], play.round.row)
        text = write_sentence(letters_of(play.round.row), keys, self._random) if keys else ""
        return (gift_moves.WriteInTime if self.table.timer.speed else gift_moves.Write)(text)

    def _hunch(self, reading: Any) -> Move:
        random, sentence = self._random, reading.sentence
        right = random.random() < RIGHT
        places = [at for at in range(len(sentence.words)) if (at in sentence.keywords) == right]
        if random.random() < HUNCH and (places := sorted(set(places) - set(reading.accused))):
            return gift_moves.Accuse(sentence.words[random.choice(places)])
        return gift_moves.LetGo()

    def _think(self, task: Task, seconds: float) -> None:
        """From when a message that is sent now reaches the seat. The first thought to end wins."""
        self._after(self._delay(task.seat) + seconds, partial(self._act, task))

    def _act(self, task: Task) -> None:
        if task.begun or self.now > task.dropped_at:
            return
        task.begun = True
        if task.move:
            self._send(task, self._move)
        else:
            self._send(task, self._search if self._random.random() < SEARCHED else self._picture)

    def _send(self, task: Task, arrive: Callable[[Task, Arrival], None]) -> None:
        # A tap names its stage. A text cannot.
        serial = None if self.channels[task.seat] == "SMS" else task.serial
        self._after(self._delay(task.seat), lambda: arrive(task, Arrival(self.now, serial)))

    def _move(self, task: Task, arrival: Arrival) -> None:
        if not self._do(MakeMove(task.seat, task.move, arrival)):
            self._count(task.seat, "made", task.counts)

    def _search(self, task: Task, arrival: Arrival) -> None:
        by_message = self.channels[task.seat] != "browser"
        if not self._do(SearchPictures(task.seat, arrival, by_message)):
            seconds = self._delay(task.seat) + self._time("choosing")
            self._after(seconds, partial(self._send, task, self._picture))

    def _picture(self, task: Task, arrival: Arrival) -> None:
        seat, media = task.seat, f"{next(self._order)}"
        in_room = self.channels[seat] == "Telegram"
        upload = Upload(media=media, seat=seat, at=self.now, openly=in_room, sees_room=in_room)
        if self.table.timer.serial != task.serial or self._do(SendPicture(upload, arrival)):
            return
        same: frozenset[str] = frozenset()
        if self._random.random() < OBVIOUS:
            same = frozenset(self._obvious)
            self._obvious.add(media)
        if isinstance(self._do(PictureReady(media, True, same)), GifAlreadyPlayed):
            task.begun = False
            self._think(task, self._time("reminded"))
        else:
            self._count(seat, "made")

    def _skip(self, serial: int) -> None:
        if self.table.timer.serial == serial:
            self._do(Skip(by=self.table.host))

    def _after(self, seconds: float, event: Callable[[], object]) -> None:
        heapq.heappush(self._events, (self.now + seconds, next(self._order), event))

    def _time(self, kind: str) -> float:
        return self._random.lognormvariate(math.log(THINKING[kind]), SPREAD)

    def _delay(self, seat: int) -> float:
        return self._random.uniform(*DELAYS[self.channels[seat]])

    def _count(self, seat: int, what: str, amount: float = 1) -> None:
        self.counts[self.channels[seat], what] += amount
