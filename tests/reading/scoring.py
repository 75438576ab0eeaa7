"""Sends the corpus's messages to tables in the stated situations, and labels what came of each.

A line is: situation, place, label, text. `SITUATIONS` shows what its sender was looking at.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from unittest.mock import patch

from bridge.announce import announcing, wording
from bridge.conversation import joining, playing, questions, receiving
from bridge.language.recipient import Wording
from engine.actions import hosting, seating
from engine.actions.playing import MakeMove
from engine.games.gifboss import moves as boss
from engine.games.gifboss.pile import Card
from engine.games.gifboss.state import Answering, Entry, Judging, Lead
from engine.games.gift import moves as gift
from engine.games.gift.cards import LetterCard
from engine.games.gift.sentence import places_named, take_apart
from engine.games.gift.state import Accusing, Laying, Reading, Rewarding, Sentence
from engine.state import Shown
from engine.store.transaction import Transaction
from tests.support.stubs import StubChannel

CODE = "KHBMP"
HAND = (
    *("A suspiciously warm seat", "Grandma's secret recipe", "Three raccoons in a coat"),
    *("The last slice of pizza", "Replying to all", "An unpaid parking ticket"),
    *("Interpretive dance", "A very long voicemail", "Socks with sandals", "My browser history"),
)
ROW = tuple(map(LetterCard, "BMSTW", ("Brain", "Heart", "Eyes", "Lungs", "Liver")))
HEARD = ("baroque", "monks", "sell", "tiny", "waffles")
LEAD = Lead(shown=Shown(text="When the wifi drops"), wants="gif")
ME, BEN = 1, 3
QUESTIONS = ("help", "score", "hand", "show")


def _judging(play):
    board = [Entry(seat=seat, card=Card(index=seat, text=f"Entry {seat}")) for seat in range(2, 6)]
    play.boss, play.stage = ME, Judging(lead=LEAD, board=board, by="vote")


def _answering(play, wants):
    play.boss, play.stage = BEN, Answering(lead=LEAD.model_copy(update={"wants": wants}))
    if wants == "card":
        cards = (Card(index=index, text=text) for index, text in enumerate(HAND))
        play.hands[ME] = dict(zip("ABCDEFGHIJ", cards, strict=True))


def _writing(play, keys):
    play.round.row, play.hands[ME] = ROW, keys


def _laying(play):
    play.god, play.stage, play.round.writers = ME, Laying(), []


def _listening(play, *, rewarding=False):
    text = " ".join(HEARD).capitalize()
    sentence = Sentence(writer=BEN, text=text, words=HEARD, candidates={0: "bar"}, keywords=[0])
    play.round.row, play.round.writers = ROW, []
    play.parts[BEN], reading = ["Brain", "Liver"], Reading(sentence=sentence)
    play.stage = Accusing(reading=reading)
    if rewarding:
        play.stage = Rewarding(reading=reading, winner=ME, loser=BEN, part="Heart")


# The game, and how its first round is arranged.
SITUATIONS = {
    "lead": ("gif", lambda play: None),
    "gif": ("gif", lambda play: _answering(play, "gif")),
    "hand": ("card", lambda play: _answering(play, "card")),
    "vote": ("gif", _judging),
    "lay": ("gift", _laying),
    "write": ("gift", lambda play: _writing(play, ["mon"])),
    "keyword": ("gift", lambda play: _writing(play, ["mon", "wal"])),
    "accuse": ("gift", _listening),
    "reward": ("gift", lambda play: _listening(play, rewarding=True)),
}


@dataclass
class Score:
    counts: Counter = field(default_factory=Counter)
    missed: list = field(default_factory=list)
    wrong: list = field(default_factory=list)

    def add(self, line, label, outcome):
        """A bare "join" is only the question what we should call them."""
        kind = "talk" if label == "talk" else "question" if label in QUESTIONS[:2] else "move"
        self.counts[kind] += 1
        if outcome.casefold() == label.casefold():
            self.counts[f"{kind} understood"] += 1
        elif outcome != "join" and outcome.split()[0] not in ("talk", "offered", *QUESTIONS):
            self.wrong.append((*line, outcome))
        elif kind != "talk":
            self.counts[f"{kind} {outcome.split()[0]}"] += 1
            self.missed.append((*line, outcome))

    def share(self, kind):
        return self.counts[f"{kind} understood"] / self.counts[kind]


def read(path):
    return [line.split("\t") for line in Path(path).read_text("utf-8").splitlines()]


def score(lines, party, monkeypatch, language=""):
    found, watcher = Score(), Watcher(monkeypatch)
    monkeypatch.setattr(joining, "make_code", lambda length: CODE)
    party.settle = lambda: None
    for (situation, place), same in groupby(sorted(lines), key=lambda line: line[:2]):
        party.store.redis.flushall()
        sender = _arrange(party, situation, place, language)
        with _nothing_committed(party.store):
            for line in same:
                watcher.seen.clear()
                sender.say(line[3].replace("\\n", "\n"))
                found.add(line, _with_defaults(line[2]), watcher.outcome(situation))
    return found


def _nothing_committed(store):
    """So that each line finds the table as it was arranged."""
    return patch.object(store, "transact", lambda work: work(Transaction(store.redis, store.now())))


def _with_defaults(label):
    if label.startswith("new"):
        game = re.search("gift|gif|card|combo|$", label)[0] or "gif"
        return f"new {game} points {re.search('[0-9]+|$', label)[0] or 10}"
    return "speed 60" if label == "speed" else label


def _arrange(party, situation, place, language):
    channel = StubChannel(party, "rooms" if place == "group" else "bare", language)
    me, *others = (channel.player(name) for name in ("Me", "Ana", "Ben", "Cleo", "Dev"))
    if situation == "empty":
        return me
    game, arrange = SITUATIONS.get(situation, ("gif", None))
    me.say(f"/new {game}")
    for other in others:
        other.say(f"/join {CODE}")
    if situation in ("stranger", "naming"):
        stranger = channel.player("")
        if situation == "naming":
            stranger.say(CODE)
        return stranger
    if arrange:
        me.say("/go")
        stored = party.stored
        arrange(stored.table.play)
        party.store.transact(lambda transaction: transaction.put(CODE, stored, None))
    if situation == "keyword":
        me.whisper("Big monkeys steal tiny wallets")
    return me


class Watcher:
    """Notes the actions that the engine is given, and the kinds of answer."""

    def __init__(self, monkeypatch):
        self.seen, self.table = [], None
        self._watch(monkeypatch, announcing, "apply", self._applied)
        self._watch(monkeypatch, receiving, "_explained", lambda _, refusal: refusal)
        self._watch(monkeypatch, Wording, "text", lambda _, what, *__: what)
        self._watch(monkeypatch, wording, "scores", lambda *_: "Standings")
        for name in ("rules", "menu", "status"):
            self._watch(monkeypatch, questions, name, lambda *_: "help")
        self._overlook(monkeypatch, playing, "would_take")

    def _applied(self, table, action, *_):
        self.table = table
        return action

    def _overlook(self, monkeypatch, owner, name):
        """What is only tried out is not done."""
        real = getattr(owner, name)

        def overlooked(*arguments):
            before = len(self.seen)
            result = real(*arguments)
            del self.seen[before:]
            return result

        monkeypatch.setattr(owner, name, overlooked)

    def _watch(self, monkeypatch, owner, name, note):
        real = getattr(owner, name)

        def watched(*arguments, **keywords):
            self.seen.append(note(*arguments))
            return real(*arguments, **keywords)

        monkeypatch.setattr(owner, name, watched)

    def outcome(self, situation):
        refused = next((each for each in self.seen if isinstance(each, Exception)), None)
        for each in self.seen:
            # A sentence counts as read even if the referee then finds no keyword in it.
            if isinstance(each, MakeMove) and (not refused or _fits(each.move)):
                return _label(each.move)
            if isinstance(each, seating.Join) and not refused:
                return _seated(self.table.options, situation, each.name)
            if isinstance(each, seating.Leave | hosting.HostAction) and not refused:
                return {"Begin": "go"}.get(type(each).__name__, type(each).__name__.lower())
        return _answered(self.seen)


def _fits(move):
    return isinstance(move, gift.Write) and take_apart(move.text).fits("BMSTW")


def _seated(options, situation, name):
    if situation != "empty":
        name = "".join(each for each in name if each.isalpha() or each in " -'.").strip()
        return f"{'name' if situation == 'naming' else 'join'} {name}"
    return f"new {options.game} points {options.values.get('points', 10)}"


def _answered(seen):
    kinds = (getattr(each, "id", type(each).__name__) for each in seen)
    names = {*kinds, *(each for each in seen if isinstance(each, str))}
    if "stopped" in names:
        return "stop"
    if "NameNeeded" in names:
        return "join"
    if "Standings" in names or "NoScoreYet" in names:
        return "score"
    asked = any(getattr(each, "asked", False) for each in seen)
    if asked or {"help", "waiting", "CodeNeeded", "Stranger"} & names:
        return "help"
    return "offered" if {"DidYouMean", "ShallWeTakeIt"} & names else "talk"


def _label(move):
    match move:
        case boss.Vote(number) | boss.Show(number):
            return f"{type(move).__name__.lower()} {number}"
        case boss.PlayCard(letter):
            return f"play {letter}"
        case boss.TypeCard(text):
            return "card " + text.strip('"')
        case boss.Speed(seconds) | gift.Speed(seconds):
            return f"speed {seconds}"
        case gift.Write(text):
            return f"write {' '.join(take_apart(text).words)}"
        case gift.ChooseKeywords(names):
            return f"key {' '.join(names)}"
        case gift.Accuse(name):
            return f"accuse {HEARD[places_named(name, HEARD)[0]]}"
        case gift.Steal(part):
            return f"steal {part}"
    return {"LetGo": "ok", "AskHand": "hand"}.get(type(move).__name__, type(move).__name__)
