"""Random games in which people come, go and dawdle at any moment."""

from contextlib import suppress

from engine.actions import hosting, seating
from engine.actions.timing import Tick
from engine.refusals import Refusal
from tests.support.tables import NAMES

TABLE_EVENT_SHARE = 0.15
MAX_STEPS = 120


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
    assert not table.present or table.seat(table.host).present or table.closed
    assert not table.running or table.awaited or table.uploads, "a stage waits for nobody"


def _way_out(game, check):
    """With nobody moving, time alone ends the game or pauses it."""
    for _ in range(400):
        if not game.table.running:
            return
        check(game, game.ring())
    raise AssertionError(f"no way out of {game.play.stage!r}")
