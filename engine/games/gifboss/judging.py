"""Everybody votes, or the Boss picks."""

from collections.abc import Mapping

from engine.games.gifboss import refusals, scoring
from engine.games.gifboss.notices import (
    BossOut,
    Decision,
    Favourite,
    SittingOut,
    Struck,
    VoteTaken,
)
from engine.games.gifboss.options import BossOptions
from engine.games.gifboss.state import Judging, Leading, State
from engine.seats import SeatId
from engine.step import Step

MOST_REACTIONS, LONGEST_EMOJI = 60, 16


def owing(game: State, stage: Judging) -> list[SeatId]:
    if len(stage.candidates) < 2 or stage.pick is not None:
        return []
    if stage.by == "boss":
        return [] if game.boss in stage.passed else [game.boss]
    entrants = [entry.seat for entry in stage.board]
    done = {*stage.votes, *_forced_votes(stage), *stage.passed}
    return [seat for seat in [game.boss, *entrants, *stage.copiers] if seat not in done]


def _forced_votes(stage: Judging) -> dict[SeatId, int]:
    """Between two entries, whoever played one has only the other to vote for."""
    if len(stage.candidates) != 2:
        return {}
    one, other = stage.candidates
    return {stage.board[one - 1].seat: other, stage.board[other - 1].seat: one}


def require_entry(game: State, number: int) -> Judging:
    stage = game.stage
    if not isinstance(stage, Judging):
        raise refusals.NoVote(late=isinstance(stage, Leading) and any(game.scores.values()))
    if number not in stage.candidates:
        raise refusals.NoSuchEntry(number, tuple(stage.candidates))
    return stage


def vote(game: State, step: Step, seat: SeatId, number: int) -> None:
    if isinstance(game.stage, Judging) and game.stage.by == "boss" and seat != game.boss:
        raise refusals.BossPicks(step.table.seat(game.boss).name)
    stage = require_entry(game, number)
    if stage.by == "boss":
        stage.pick = number
    elif number == stage.number_of(seat):
        raise refusals.OwnEntry
    else:
        stage.votes[seat] = number
        stage.passed.discard(seat)
        step.tell(VoteTaken(number), seat)


def abstain(step: Step, stage: Judging, seat: SeatId) -> None:
    stage.passed.add(seat)
    if stage.by == "vote":
        stage.votes.pop(seat, None)
    step.tell(SittingOut(judging=True), seat)


def veto(game: State, step: Step, number: int) -> None:
    stage = require_entry(game, number)
    stage.struck.add(number)
    stage.votes = {voter: choice for voter, choice in stage.votes.items() if choice != number}
    step.tell(Struck(number, vetoed=True))


def react(stage: Judging, seat: SeatId | None, emoji: str) -> None:
    """A seat's latest counts. The audience has no names, and cannot crowd the seats out."""
    if seat:
        stage.reactions = [each for each in stage.reactions if each[0] != seat]
    if 0 < len(emoji) <= LONGEST_EMOJI and (seat or len(stage.reactions) < MOST_REACTIONS):
        stage.reactions.append((seat, emoji))


def withdraw(stage: Judging, step: Step, seat: SeatId) -> None:
    """A leaver takes their entry along. Votes for it are void, but hold nobody up."""
    stage.votes.pop(seat, None)
    react(stage, seat, "")
    remaining = ([other for other in group if other != seat] for group in stage.copies)
    stage.copies = [group for group in remaining if len(group) > 1]
    number = stage.number_of(seat)
    if number is not None and number not in stage.struck:
        stage.struck.add(number)
        step.tell(Struck(number, vetoed=False))


def close(game: State, step: Step, stage: Judging) -> None:
    candidates = stage.candidates
    if stage.pick in candidates:
        _score(game, step, stage, stage.pick, "boss_tie" if stage.tied else "boss")
    elif not candidates:
        _score(game, step, stage, None, "no_entries")
    elif len(candidates) == 1:
        _score(game, step, stage, candidates[0], "unopposed")
    elif stage.tied:
        _score(game, step, stage, step.random.choice(candidates), "lot")
    elif stage.by == "boss":
        step.tell(BossOut(game.boss, "vote"))
        stage.by = "vote"
        step.open_stage()
    else:
        _count(game, step, stage)


def _count(game: State, step: Step, stage: Judging) -> None:
    cast = {seat: n for seat, n in _forced_votes(stage).items() if seat not in game.bots}
    stage.votes = cast | stage.votes
    favourites = _favourites(step, stage)
    if BossOptions.of(step.table.options).audience == "counts" and len(favourites) == 1:
        stage.audience_vote = favourites[0]
    best = _most_voted(stage, stage.tally)
    boss_vote = stage.votes.get(game.boss)
    if not best:
        _score(game, step, stage, None, "no_votes")
    elif len(best) == 1:
        _score(game, step, stage, best[0], "votes")
    elif boss_vote in best:
        _score(game, step, stage, boss_vote, "boss_tie")
    elif boss_vote is None:  # the Boss has passed, or already let time run out
        _score(game, step, stage, step.random.choice(best), "lot")
    else:
        stage.by, stage.tied = "boss", best
        step.open_stage()


def _most_voted(stage: Judging, tally: Mapping[int, int]) -> list[int]:
    votes = {number: tally[number] for number in stage.candidates if tally.get(number)}
    return [number for number in votes if votes[number] == max(votes.values())]


def _favourites(step: Step, stage: Judging) -> list[int]:
    """The audience is asked once, so what it said before a tie-break stands."""
    if stage.favourites is None:
        heard = step.table.options.audience_may == "vote" and len(stage.candidates) > 1
        stage.favourites = _most_voted(stage, step.audience()) if heard else []
    return [number for number in stage.favourites if number not in stage.struck]


def _favourite(step: Step, stage: Judging) -> Favourite | None:
    match _favourites(step, stage):
        case []:
            return None
        case [number]:
            return Favourite(stage.board[number - 1].seat, False, number == stage.audience_vote)
    return Favourite(None, split=True, counted=False)


def _score(game: State, step: Step, stage: Judging, number: int | None, how: Decision) -> None:
    winner = stage.board[number - 1] if number else None
    scoring.score(game, step, stage, winner, how, _favourite(step, stage))
