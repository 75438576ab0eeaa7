from random import Random

import pytest

from engine.actions.playing import Arrival, PictureFailed, PictureReady, SearchPictures
from engine.actions.reacting import React
from engine.deck import card_key
from engine.games.gifboss import moves
from engine.games.gifboss import notices as n
from engine.games.gifboss.state import LETTERS, Judging, Leading
from tests.support.random_games import play_at_random
from tests.support.tables import Game, numbered_deck

BATCHES, GAMES_A_BATCH = 4, 100


def random_move(game, random, seat):
    table, stage = game.table, game.play.stage
    if table.uploads and random.random() < 0.7:
        media = random.choice(table.uploads).media
        same_as = frozenset(m for m in game.play.rivals(table) if random.random() < 0.15)
        ready = PictureReady(media, random.random() < 0.6, same_as)
        game.do(ready if random.random() < 0.9 else PictureFailed(media))
        return
    number = random.randint(1, max(2, len(getattr(stage, "board", ()))))
    if isinstance(stage, Leading):
        fitting = [moves.Draw(), moves.TypeCard("my own"), moves.Speed(30), None, None]
        fitting += [moves.ChooseCard(random.choice("WXYZ"))] * len(stage.offered)
    elif isinstance(stage, Judging):
        fitting = [moves.Vote(number)]
    elif stage.lead.wants == "card":
        fitting = [*[moves.PlayCard(random.choice(LETTERS))] * 4, moves.TypeCard("my blank")]
    else:
        fitting = [None]
    anything = [moves.Undo(), moves.Veto(number), moves.AskHand(), moves.Show(number), moves.Draw()]
    anything += [moves.Pass(), moves.Swap(), moves.Swap()]
    if random.random() < 0.03:
        game.do(React(random.choice([seat, None]), random.choice(["😂", ""]), table.timer.serial))
        return
    if random.random() < 0.05:
        game.do(SearchPictures(seat, Arrival(game.now)))
        return
    if move := random.choice(fitting if random.random() < 0.9 else anything):
        game.move(seat, move)
    else:
        game.send(seat, openly=random.random() < 0.3, sees_room=random.random() < 0.5)


def check(game, told):
    play = game.play
    assert all(score >= 0 for score in play.scores.values())
    assert all(used <= game.table.options.blanks for used in play.blanks_used.values())
    assert {card_key(game.deck.text(index)) for index in play.pile.out} <= game.table.seen
    if game.table.current:
        check_cards_conserved(play)
    for each in told:
        notice = each.notice
        cards = getattr(notice, "hand", ()) or getattr(notice, "cards", ())
        if isinstance(notice, n.CardsOffered):
            assert each.to == notice.boss
        elif cards:
            assert notice.secret
            assert dict(cards) == {at: card.text for at, card in play.hands[each.to].items()}
        if isinstance(notice, n.VerdictWanted):
            assert notice.yours is None or play.stage.board[notice.yours - 1].seat == each.to
        if isinstance(notice, n.CardTaken | n.VoteTaken):
            assert each.to is not None


def check_cards_conserved(play):
    stage = play.stage
    places = [card.index for hand in play.hands.values() for card in hand.values()]
    places += play.pile.discards + play.pile.won
    if isinstance(stage, Leading):
        places += [card.index for card in stage.offered]
    elif stage.lead.drawn is not None:
        places.append(stage.lead.drawn)
    if isinstance(stage, Judging):
        places += [entry.card.index for entry in stage.board if entry.card]
    assert sorted(places) == sorted(play.pile.out)


def random_game(seed):
    random = Random(seed)
    players = random.randint(3, 6)
    game = Game(
        players,
        seed=str(seed),
        deck=numbered_deck(players * 10 + random.choice([4, 15, 200]), random.choice([0, 5])),
        slow=random.sample(range(1, 7), 2),
        game=random.choice(["gif", "card", "combo"]),
        points=random.randint(1, 3),
        judge=random.choice([None, "vote", "boss"]),
        speed=random.choice([None, None, 30]),
        wait=random.choice([None, 60, 7200]),
        cards=random.choice(["boss", "deck", "choice"]),
        blanks=random.choice([0, 1, 3]),
        swap=random.choice(["off", "free", "point"]),
        boss=random.choice(["rotate", "winner"]),
        rounds=random.choice([None, None, 4]),
        bots=random.choice([0, 0, 2]),
    )
    play_at_random(game, random, random_move, check)
    return game


@pytest.mark.parametrize("batch", range(BATCHES))
def test_random_games_keep_cards_and_secrets_and_never_stall(batch):
    games = [random_game(batch * GAMES_A_BATCH + seed) for seed in range(GAMES_A_BATCH)]

    assert sum(bool(game.table.winners) for game in games) > GAMES_A_BATCH / 3


def test_a_seed_and_the_same_actions_replay_a_game_exactly():
    one, other = random_game(7), random_game(7)

    assert one.told == other.told
    assert one.table == other.table
