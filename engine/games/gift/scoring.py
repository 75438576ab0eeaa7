"""Body Parts change hands: an accusation's reward, and then the keywords that nobody caught."""

from engine.games.gift import dealing, refusals, turns, views
from engine.games.gift.cards import Part
from engine.games.gift.notices import PartsMended, Rewarded, Scored, Withdrawn
from engine.games.gift.state import Reading, Rewarding, State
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
    held = views.kinds(game, stage.loser)
    if part is None and len(held) == 1:
        part = held[0]
    if part is None or part not in held:
        raise refusals.WhichPart(step.table.seat(stage.loser).name, part, held)
    game.parts[stage.loser].remove(part)
    _reward(game, step, stage, Rewarded(seat, part, stage.loser))


def close(game: State, step: Step, stage: Rewarding) -> None:
    _reward(game, step, stage, Rewarded(stage.winner, stage.part, None, unanswered=True))


def score(game: State, step: Step, reading: Reading) -> None:
    sentence, this = reading.sentence, game.round
    writer = sentence.writer
    uncaught = [place for place in sentence.keywords if place not in reading.accused]
    # A withdrawn sentence earns nothing, and costs only the cards that were caught.
    played = [at for at in sentence.keywords if not (reading.withdrawn and at in uncaught)]
    spent = list(dict.fromkeys(sentence.candidates[place] for place in played))
    if spent and set(spent) <= set(game.hands.get(writer, [])):  # a leaver's hand may be gone
        dealing.replace(game, step, writer, spent)
    if reading.withdrawn:
        step.tell(Withdrawn(writer))
    else:
        earned = tuple((sentence.words[place], this.row[place].part) for place in uncaught)
        game.parts[writer] += [part for _, part in earned]
        step.tell(Scored(writer, earned, tuple(spent)))
        hidden = [
            Deed(kind="hidden", seat=writer, place=at, prize=this.row[at].part) for at in uncaught
        ]
        turns.remember(game, step, sentence, reading.deeds + hidden)
    turns.go_on(game, step)


def mend(game: State, step: Step, name: str, part: Part, *, gained: bool) -> None:
    seat = step.table.find(name)
    if gained:
        game.parts[seat].append(part)
    elif part in game.parts[seat]:
        game.parts[seat].remove(part)
    else:
        raise refusals.PartNotHeld(step.table.seat(seat).name, part)
    step.tell(PartsMended(seat, part, gained))


def _require_winner(game: State, step: Step, seat: SeatId) -> Rewarding:
    if not isinstance(game.stage, Rewarding):
        raise refusals.NoReward
    if seat != game.stage.winner:
        raise refusals.NotYourReward(step.table.seat(game.stage.winner).name)
    return game.stage


def _reward(game: State, step: Step, stage: Rewarding, reward: Rewarded) -> None:
    game.parts[reward.winner].append(reward.part)
    step.tell(reward)
    reading = stage.reading
    reading.deeds.append(
        Deed(kind="gained", seat=reward.winner, prize=reward.part, loser=reward.stolen_from)
    )
    if len(reading.accused) < len(reading.sentence.keywords) and not reading.withdrawn:
        turns.open_accusations(game, step, reading)
    else:
        score(game, step, reading)
