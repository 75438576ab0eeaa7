"""Body Parts change hands: an accusation's reward, and then the keywords that nobody caught."""

from engine.games.gift import dealing, refusals, turns
from engine.games.gift.cards import KeyCard, Part
from engine.games.gift.notices import PartsMended, Rewarded, Scored, Withdrawn
from engine.games.gift.state import Reading, Rewarding, Sentence, State
from engine.seats import SeatId
from engine.state import Deed
from engine.step import Step


def offer(game: State, step: Step, stage: Rewarding) -> None:
    if game.parts[stage.loser]:
        game.stage = stage
        step.open_stage()
    else:
        _reward(game, step, stage, Rewarded(stage.winner, stage.part, None))


def take(game: State, step: Step, seat: SeatId) -> None:
    stage = _require_winner(game, step, seat)
    _reward(game, step, stage, Rewarded(seat, stage.part, None))


def steal(game: State, step: Step, seat: SeatId, part: Part | None) -> None:
    stage = _require_winner(game, step, seat)
    held = game.kinds(stage.loser)
    if part is None and len(held) == 1:
        part = held[0]
    if part is None or part not in held:
        raise refusals.WhichPart(step.table.seat(stage.loser).name, part, held)
    _reward(game, step, stage, Rewarded(seat, part, stage.loser))


def close(game: State, step: Step, stage: Rewarding) -> None:
    _reward(game, step, stage, Rewarded(stage.winner, stage.part, None, unanswered=True))


def score(game: State, step: Step, reading: Reading) -> None:
    if reading.withdrawn:  # it earns nothing, and costs only the cards that were caught
        caught = [place for place in reading.sentence.keywords if place in reading.accused]
        _spend(game, step, reading.sentence, caught)
        step.tell(Withdrawn(reading.writer))
    else:
        step.tell(pay(game, step, reading))
    turns.go_on(game, step)


def pay(game: State, step: Step, reading: Reading) -> Scored:
    sentence, row, writer = reading.sentence, game.round.row, reading.writer
    spent = _spend(game, step, sentence, sentence.keywords)
    uncaught = [place for place in sentence.keywords if place not in reading.accused]
    for place in uncaught:
        game.parts[writer].append(row[place].part)
        game.credit(writer, "hidden")
    hidden = [Deed(kind="hidden", seat=writer, place=at, prize=row[at].part) for at in uncaught]
    turns.remember(game, step, sentence, reading.deeds + hidden)
    return Scored(writer, tuple((sentence.words[at], row[at].part) for at in uncaught), spent)


def note_accusation(game: State, reading: Reading, accuser: SeatId, place: int) -> bool:
    """Tells whether it was right."""
    right = place in reading.sentence.keywords
    reading.accused.append(place)
    reading.deeds.append(Deed(kind="caught" if right else "missed", seat=accuser, place=place))
    if right:
        game.credit(accuser, "caught")
    return right


def give(game: State, reading: Reading, reward: Rewarded) -> None:
    game.parts[reward.winner].append(reward.part)
    if reward.stolen_from:
        game.parts[reward.stolen_from].remove(reward.part)
        game.credit(reward.winner, "stolen")
    reading.deeds.append(
        Deed(kind="gained", seat=reward.winner, prize=reward.part, loser=reward.stolen_from)
    )


def mend(game: State, step: Step, name: str, part: Part, *, gained: bool) -> None:
    seat = step.table.find(name)
    if gained:
        game.parts[seat].append(part)
    elif part in game.parts[seat]:
        game.parts[seat].remove(part)
    else:
        raise refusals.PartNotHeld(step.table.seat(seat).name, part)
    step.tell(PartsMended(seat, part, gained))


def _spend(game: State, step: Step, sentence: Sentence, places: list[int]) -> tuple[KeyCard, ...]:
    spent = list(dict.fromkeys(sentence.candidates[place] for place in places))
    if spent and set(spent) <= set(game.hands.get(sentence.writer, [])):  # a leaver's may be gone
        dealing.replace(game, step, sentence.writer, spent)
    return tuple(spent)


def _require_winner(game: State, step: Step, seat: SeatId) -> Rewarding:
    if not isinstance(game.stage, Rewarding):
        raise refusals.NoReward
    if seat != game.stage.winner:
        raise refusals.NotYourReward(step.table.seat(game.stage.winner).name)
    return game.stage


def _reward(game: State, step: Step, stage: Rewarding, reward: Rewarded) -> None:
    reading = stage.reading
    give(game, reading, reward)
    step.tell(reward)
    if reading.accusable:
        turns.open_accusations(game, step, reading)
    else:
        score(game, step, reading)
