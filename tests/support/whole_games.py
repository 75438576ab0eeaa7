"""Playing a game to its end through any channels, from its legal moves alone."""

from dataclasses import replace
from itertools import count

from bridge.announce.presenters import PRESENTERS
from engine.catalog import GAMES
from engine.play import PictureMove, TextMove
from tests.support.clips import photo

MOST_MOVES = 400
CLIPS = 7
# Without a limit a game would be long, and its first rounds show as much as its last.
ROUNDS = 2


def short(game):
    return f"{game} points 2" if "points" in GAMES[game].options_type.kinds() else game


def play_out(party, players, random, card="my own card", after_each_move=lambda: None):
    """`players` are in seat order. Each moves where the prompt reached them."""
    clips = count()
    for _ in range(MOST_MOVES):
        stored = party.stored
        table, presenter = stored.table, PRESENTERS[stored.table.options.game]
        if table.result:
            return table.result
        if table.round == ROUNDS and not table.last_round:
            players[table.host - 1].whisper("finish")
        seat = random.choice(table.awaited)
        player, prompt = players[seat - 1], table.play.prompt(table, seat)
        assert table.timer.deadline, "somebody's prompt never went out"
        moves = table.legal_moves(seat)
        texts = {move: presenter.example(prompt, random) for move in moves}
        move = random.choice(
            [m for m in moves if not isinstance(m, TextMove) or m.bound or texts[m]]
        )
        if isinstance(move, PictureMove):
            player.send(photo(1)) if move.still else player.gif(next(clips) % CLIPS)
        else:
            if isinstance(move, TextMove):
                move = replace(move, text=texts[move] or card)
            if stored.in_room(seat) and not (prompt.secret or isinstance(move, TextMove)):
                player.say(f"/{presenter.words(move)}")
            else:
                player.whisper(presenter.words(move))
        after_each_move()
    raise AssertionError("the game never ended")
