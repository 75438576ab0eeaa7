"""A sentence has been read out: the others accuse a word, object, or let it go."""

from engine.games.gift import refusals, scoring, turns
from engine.games.gift.notices import AccusationHeld, LetGone, Objected, Verdict
from engine.games.gift.sentence import bare, places_named
from engine.games.gift.state import Accusation, Accusing, Rewarding, State
from engine.seats import SeatId
from engine.state import TableState
from engine.step import Step

# Long enough that nearly all who mean to accuse have: a text cannot tell us when it was written.
TIE_SECONDS = 30


def accuse(game: State, step: Step, seat: SeatId, name: str) -> None:
    stage, place = find_word(game, step.table, seat, name)
    if seat in stage.claims:
        raise refusals.AccusationIsIn
    stage.claims[seat] = place
    if not _may_tie(step.table, stage):
        _judge(game, step, stage)
        return
    if len(stage.claims) == 1 and not step.table.timer.graced:
        step.close_in(TIE_SECONDS)
    step.tell(AccusationHeld(TIE_SECONDS), seat)


def find_word(game: State, table: TableState, seat: SeatId, name: str) -> tuple[Accusing, int]:
    """The word that an accusation means, or the reason why it cannot be taken."""
    stage, last = game.stage, game.last_accusation
    places = []
    if isinstance(stage, Accusing):
        places = places_named(name, stage.reading.sentence.words)
        places = [place for place in places if place not in stage.reading.accused]
    if not places and last and seat not in (last.accuser, last.writer):
        beaten = isinstance(stage, Rewarding) or bare(name) in map(bare, last.words)
        if beaten:
            raise refusals.AccusedFirst(table.seat(last.accuser).name)
    stage = _require_listener(game, seat)
    words, accused = stage.reading.sentence.words, stage.reading.accused
    if not places:
        left = tuple(word for place, word in enumerate(words) if place not in accused)
        raise refusals.NoSuchWord(left, accused=bool(places_named(name, words)))
    if len(places) > 1:
        raise refusals.RepeatedWord(tuple(place + 1 for place in places))
    return stage, places[0]


def let_go(game: State, step: Step, seat: SeatId) -> None:
    stage = _require_listener(game, seat)
    if seat in stage.claims:
        raise refusals.AccusationIsIn
    if seat not in stage.content:
        stage.content.append(seat)
    step.tell(LetGone(), seat)


def raise_objection(game: State, step: Step, seat: SeatId) -> None:
    stage = _require_listener(game, seat)
    if stage.claims or stage.reading.accused:
        raise refusals.TooLateToObject
    if not game.may_object(stage.reading):
        raise refusals.RewriteStands
    if seat in stage.objectors:
        raise refusals.ObjectionIsIn
    stage.objectors.append(seat)
    if not _uphold_objection(game, step, stage):
        needed = stage.reading.objections_needed(step.table, stage.objectors)
        step.tell(Objected(seat, stage.reading.writer, len(stage.objectors), needed))


def veto(game: State, step: Step) -> None:
    if not isinstance(game.stage, Accusing):
        raise refusals.NothingToVeto
    game.stage.reading.withdrawn = True
    scoring.score(game, step, game.stage.reading)


def owing(table: TableState, stage: Accusing) -> list[SeatId]:
    """An objector is still awaited: if the objection fails they may want to accuse."""
    done = {stage.reading.writer, *stage.content, *stage.claims}
    return [] if stage.reading.withdrawn else [seat for seat in table.seated if seat not in done]


def close(game: State, step: Step, stage: Accusing) -> None:
    if stage.reading.withdrawn:
        scoring.score(game, step, stage.reading)
    elif stage.claims:
        _judge(game, step, stage)
    elif not _uphold_objection(game, step, stage):  # fewer may be needed since somebody left
        scoring.score(game, step, stage.reading)


def _require_listener(game: State, seat: SeatId) -> Accusing:
    if not isinstance(game.stage, Accusing):
        raise refusals.NothingToAccuse
    if seat == game.stage.reading.writer:
        raise refusals.OwnSentence
    return game.stage


def _may_tie(table: TableState, stage: Accusing) -> tuple[SeatId, ...]:
    """Those for whom an accusation waits, since their own may be travelling slower."""
    return tuple(seat for seat in owing(table, stage) if table.mixed and seat in table.present)


def _uphold_objection(game: State, step: Step, stage: Accusing) -> bool:
    if len(stage.objectors) < stage.reading.objections_needed(step.table, stage.objectors):
        return False
    writer = stage.reading.writer
    game.round.objected_to.append(writer)
    turns.send_back(game, step, objected=[writer])
    return True


def _judge(game: State, step: Step, stage: Accusing) -> None:
    reading, sentence = stage.reading, stage.reading.sentence
    accuser, writer = step.random.choice(sorted(stage.claims)), sentence.writer
    place = stage.claims[accuser]
    game.last_accusation = Accusation(accuser=accuser, writer=writer, words=sentence.words)
    right = scoring.note_accusation(game, reading, accuser, place)
    outdrawn = tuple(seat for seat in stage.claims if seat != accuser)
    unheard = _may_tie(step.table, stage) if step.table.timer.limit == TIE_SECONDS else ()
    step.tell(Verdict(accuser, writer, sentence.words[place], right, outdrawn, unheard))
    winner, loser = (accuser, writer) if right else (writer, accuser)
    part = game.round.row[place].part
    scoring.offer(game, step, Rewarding(reading=reading, winner=winner, loser=loser, part=part))
