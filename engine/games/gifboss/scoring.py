"""A round has been decided: points, cards, counters and the result."""

from collections import Counter

from engine.games.gifboss import counting
from engine.games.gifboss.notices import Decision, Favourite, RoundResult
from engine.games.gifboss.options import BossOptions
from engine.games.gifboss.state import Entry, Judging, State
from engine.scores import leaders
from engine.state import Highlight
from engine.step import Step


def score(
    game: State,
    step: Step,
    stage: Judging,
    winner: Entry | None,
    how: Decision,
    favourite: Favourite | None,
) -> None:
    table, goal = step.table, BossOptions.of(step.table.options).points
    docked = tuple(seat for seat in stage.copiers if game.scores.get(seat))
    for seat in stage.copiers:
        game.add_points(seat, -1)
    _put_cards_away(game, stage, winner)
    if winner:
        game.add_points(winner.seat, 1)
        highlight = Highlight(round=table.round, lead=stage.lead.shown, answer=winner.shown)
        highlight.favourite = favourite.seat if favourite else None
        step.remember(highlight)
    entrants = tuple(
        (number, entry.seat, stage.tally[number])
        for number, entry in enumerate(stage.board, 1)
        if number not in stage.struck
    )
    votes = {seat: count for _, seat, count in entrants}
    counting.count_round(game, stage, table.round, winner.seat if winner else None, votes)
    if favourite and favourite.seat:
        counting.add(game, favourite.seat, "favourite")
    scores = game.tally(table)
    winners = leaders(scores, least=goal)
    goes_on = not (winners or table.final)
    step.tell(
        RoundResult(
            round=table.round,
            boss=game.boss,
            lead=stage.lead.shown,
            winner=winner.shown if winner else None,
            decision=how,
            entrants=entrants,
            copies=tuple(map(tuple, stage.copies)),
            docked=docked,
            forfeited=tuple(stage.forfeited),
            scores=scores,
            favourite=favourite,
            paid=tuple(dict.fromkeys(game.paid)),
            reactions=tuple(Counter(emoji for _, emoji in stage.reactions).most_common()),
            streak=game.streak.length if winner and game.streak else 0,
            match_point=goes_on and winner is not None and game.scores[winner.seat] == goal - 1,
            one_to_go=goes_on and table.round + 1 == table.limit,
        )
    )
    game.paid = []
    step.end_round(winners)


def _put_cards_away(game: State, stage: Judging, winner: Entry | None) -> None:
    for entry in stage.board:
        if entry.card:
            (game.pile.won if entry is winner else game.pile.discards).append(entry.card.index)
    if stage.lead.drawn is not None:
        (game.pile.won if winner else game.pile.discards).append(stage.lead.drawn)
