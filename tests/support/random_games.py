"""Random games in which people come, go and dawdle at any moment."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from bridge.announce.presenters import PRESENTERS
from bridge.language.input import Input
from engine.actions import hosting, seating
from engine.actions.playing import Arrival, MakeMove
from engine.actions.timing import Tick
from engine.apply import apply
from engine.games.gifboss.refusals import DeckInHands
from engine.games.gift.refusals import NoCardFits, Repeated
from engine.play import PictureMove, TextMove
from engine.refusals import Refusal
from tests.support.tables import NAMES

TABLE_EVENT_SHARE = 0.15
MAX_STEPS = 120
CHECKED_SHARE = 0.2


def play_at_random(game, random, random_move, check):
    """`random_move(game, random, seat)` acts; `check(game, told)` sees every step's notices."""
    for _ in range(MAX_STEPS):
        table = game.table
        if table.current is None:
            return
        game.now += random.choice([0, 0.5, 3, 20])
        before, heard = table.model_dump_json(), len(game.told)
        with suppress(Refusal):
            if random.random() < TABLE_EVENT_SHARE or not table.present:
                _table_event(game, random)
            else:
                seats = table.awaited if table.awaited and random.random() < 0.8 else table.present
                random_move(game, random, random.choice(seats))
        assert table.model_dump_json() == before, "an action changed the table it was given"
        _check_table(game)
        if (chance := Random(before)).random() < CHECKED_SHARE:
            _check_a_legal_move(game, chance)
        check(game, game.told[heard:])
    _way_out(game, check)


def _table_event(game, random):
    table = game.table
    seat = random.choice(table.seats)
    host = table.host
    events = [
        seating.Join(NAMES[len(table.seats) % len(NAMES)], slow=random.random() < 0.5),
        seating.Hear(seat.id),
        seating.Leave(seat.id),
        seating.SetReachable(seat.id, random.random() < 0.5),
        hosting.Kick(by=host, name=seat.name),
        hosting.Skip(by=host),
        hosting.Pause(by=host),
        hosting.Resume(by=host),
        hosting.Resume(by=host),
        Tick(prompts_out=True),
        *[None] * 4,
    ]
    if seat.presence == "left":
        events += [seating.Join(seat.name, seat=seat.id)] * 8
    if seat.presence != "filler" and random.random() < 0.2:
        events.append(seating.Forget(seat.id))
    if event := random.choice(events):
        game.do(event)
    elif table.running:
        game.time_out()


def _check_table(game):
    table = game.table
    assert (table.result is None) == (table.winners is None)
    assert not table.present or table.seat(table.host).present or table.closed
    assert not table.running or table.awaited or table.uploads, "a stage waits for nobody"


def _check_a_legal_move(game, random):
    """Whoever is awaited has a legal move, and one picked at random is read back and taken."""
    table = game.table
    if not (table.running and table.awaited and table.timer.closing_by is None):
        return
    assert all(map(table.legal_moves, table.awaited))
    seat, presenter = random.choice(table.awaited), PRESENTERS[table.options.game]
    move, prompt = random.choice(table.legal_moves(seat)), table.play.prompt(table, seat)
    if isinstance(move, PictureMove):
        table.play.expect_picture(table, seat)
        return
    if isinstance(move, TextMove):
        if not (text := presenter.example(prompt, random)) and table.options.game == "gift":
            return  # a late writer's prompt is about somebody else's sentence
        move = replace(move, text=text or "my own")
    said = Input(presenter.words(move), command=not isinstance(move, TextMove))
    read = presenter.claim(said, prompt) or presenter.read(said, prompt)
    assert isinstance(read, type(move)) and vars(read) == vars(move)
    with suppress(NoCardFits, DeckInHands, Repeated):  # these depend on what is hidden
        apply(table, MakeMove(seat, read, Arrival(table.timer.opened_at)), game.now, game.deck)


def _way_out(game, check):
    """With nobody moving, time alone ends the game or pauses it."""
    for _ in range(400):
        if not game.table.running:
            return
        check(game, game.ring())
    raise AssertionError(f"no way out of {game.play.stage!r}")
