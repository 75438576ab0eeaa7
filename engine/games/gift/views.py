"""The game as one seat, or anybody, may see it."""

from collections import Counter

from engine.games.gift import notices as n
from engine.games.gift.cards import fitting_keys
from engine.games.gift.lexicon import is_english
from engine.games.gift.state import (
    Accusing,
    AccusingAll,
    Laying,
    Reading,
    Rewarding,
    Sentence,
    State,
    Writing,
)
from engine.scores import Scores, ranked
from engine.seats import SeatId
from engine.state import TableState


def prompt(game: State, table: TableState, seat: SeatId | None) -> n.Prompt:
    this = game.round
    row, pen = this.row, None
    if seat in this.writers:
        owed = not this.ready(seat)
        pen = n.Pen(owed, choosing=owed and seat in this.drafts)
    match stage := game.stage:
        case Laying():
            return n.RowWanted(row, pen, game.god, stage.speed, game.lacking(game.god))
        case Accusing():
            return _accusations_wanted(game, stage.reading, pen)
        case AccusingAll():
            sentences = tuple(
                (stage.number_of(each), _accusations_wanted(game, each, None))
                for each in stage.open_to(None)
            )
            return n.AllAccusationsWanted(row, pen, sentences)
        case Rewarding(reading=reading, winner=winner, loser=loser, part=part):
            text, deeds = reading.sentence.text, tuple(reading.deeds)
            return n.RewardWanted(row, pen, text, winner, loser, part, game.kinds(loser), deeds)
    yours = None
    if seat in stage.called:
        yours = draft(this.drafts[seat]) if seat in this.drafts else hand(game, seat)
    called = tuple(each for each in table.present if each in stage.called)
    speed = stage.speed if isinstance(stage, Writing) else None
    return n.SentencesWanted(row, pen, stage.kind, called, speed, tally(game, table), yours)


def own(game: State, seat: SeatId) -> n.Own:
    sentence = game.round.drafts.get(seat)
    held = hand(game, seat), draft(sentence) if sentence else None
    match stage := game.stage:
        case Accusing():
            return n.Own(*held, accused=stage.claims.get(seat), let_go=seat in stage.content)
        case AccusingAll():
            claims = tuple((s.writer, at) for s in stage.sentences for at in s.claims.get(seat, []))
            return n.Own(*held, let_go=seat in stage.done, claims=claims)
    return n.Own(*held)


def hand(game: State, seat: SeatId) -> n.Hand:
    cards, row = game.hands.get(seat, []), game.round.row if seat in game.round.writers else ()
    return n.Hand(tuple(cards), row, fitting_keys(cards, row))


def draft(sentence: Sentence) -> n.SentenceTaken | n.KeywordsWanted:
    if not sentence.keywords:
        return n.KeywordsWanted(sentence.words, tuple(sentence.candidates))
    return n.SentenceTaken(sentence.text, tuple(sentence.words[at] for at in sentence.keywords))


def tally(game: State, table: TableState) -> Scores:
    """A point for each kind of part, and counters of how many of it and of each feat."""
    held: dict[SeatId, dict[str, int]] = {
        seat: {part: game.parts[seat].count(part) for part in game.kinds(seat)}
        for seat in table.seated
    }
    points = {seat: len(parts) for seat, parts in held.items()}
    for seat, counters in held.items():
        counters.update(game.feats.get(seat, {}).items())
    return ranked(points, held)


def _accusations_wanted(game: State, reading: Reading, pen: n.Pen | None) -> n.AccusationsWanted:
    sentence = reading.sentence
    by_card = Counter(sentence.candidates[place] for place in sentence.keywords)
    return n.AccusationsWanted(
        row=game.round.row,
        pen=pen,
        writer=sentence.writer,
        text=sentence.text,
        words=sentence.words,
        unknown=tuple(word for word in sentence.words if not is_english(word)),
        keywords=len(sentence.keywords),
        # Sorted, or the order would tell which end of the sentence they are at.
        sharing=tuple(sorted(count for count in by_card.values() if count > 1)),
        accused=tuple(reading.accused),
        may_object=game.may_object(reading),
        deeds=tuple(reading.deeds),
    )
