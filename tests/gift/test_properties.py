import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bridge.channel.tappable import unmarked
from bridge.games.gift.solver import write_sentence
from bridge.language.catalogue import english
from bridge.language.recipient import Wording
from bridge.sms.encoding import is_gsm
from engine.games.gift import notices as n
from engine.games.gift.cards import (
    PARTS,
    fitting_keys,
    key_cards,
    keys_of,
    letter_decks,
    letters_of,
)
from engine.games.gift.state import Accusing, AccusingAll, Composing
from engine.refusals import Refusal
from tests.support.gift import PRESENTER, SMS, TELEGRAM, GiftGame, is_ours
from tests.support.random_games import play_at_random

BATCHES, GAMES_A_BATCH = 2, 10
ANYTHING = ["pass", "undo", "hand", "used", "redraw", "object", "veto", "key 1", "ok", "accuse 1"]
ANYTHING += ["object 1", "object 2"]
KEY = re.compile(r"\b([a-z]{2,3})\.\.\.")


def random_sentence(game, random, seat):
    row, hand = game.play.round.row, game.play.hands[seat]
    keys = fitting_keys(hand, row)
    if not keys:
        return "redraw"
    drafts = [draft.text for draft in game.play.round.drafts.values()]
    if drafts and random.random() < 0.3:
        return random.choice(drafts)
    # Unstarred, with a second try's keyword mixed in, so that several words often fit.
    tries = zip(*(write_sentence(letters_of(row), keys, random).split() for _ in "ab"), strict=True)
    text = " ".join(other if "*" in other else one for one, other in tries)
    return text if random.random() < 0.5 else text.replace("*", "")


def random_move(game, random, seat):
    prompt = game.prompt(seat)
    says = PRESENTER.present(prompt, game.recipient(seat, TELEGRAM))
    buttons = [button.words for say in says for row in say.choices for button in row]
    pen, writing = prompt.pen, isinstance(game.stage, Composing)
    if random.random() < 0.08:
        text = random.choice(ANYTHING)
    elif pen and pen.owed and not pen.choosing and random.random() < (0.9 if writing else 0.4):
        text = random_sentence(game, random, seat)
    else:
        text = random.choice(buttons or ANYTHING)
    try:
        game.text(seat, text)
    except Refusal as refusal:
        assert refusal.secret or not KEY.search(Wording(english()).text(refusal))
        raise


def check(game, told):
    check_cards_conserved(game)
    for each in told:
        if is_ours(each.notice):
            check_notice(game, each)
    if game.table.current and any(each.prompt for each in told):
        check_others_secrets_make_no_difference(game)


def check_cards_conserved(game):
    play = game.play
    held = [card for hand in play.hands.values() for card in hand]
    assert sorted(held + play.deck + play.discards) == sorted(key_cards())
    assert all(len(play.hands[seat]) == 5 for seat in game.table.seated)
    for part, deck in letter_decks().items():
        laid = "".join(card.letter for card in play.round.row if card.part == part)
        assert Counter(play.letters[part] + laid) == Counter(deck)


def check_notice(game, told):
    notice, to = told.notice, told.to
    own = notice.yours if isinstance(notice, n.SentencesWanted) else notice
    if isinstance(own, n.Hand):
        assert notice.secret and list(own.cards) == game.play.hands[to]
    # Spent cards are face up, though a reshuffle may put them straight back into a hand.
    scored = notice.scored if isinstance(notice, n.Settled) else notice
    allowed = set(keys_of(scored.spent if isinstance(scored, n.Scored) else []))
    if notice.secret:
        allowed = set(keys_of(game.play.hands[to]))
    readers = [to] if to or told.prompt else [None, *game.table.present]
    for seat, can in ((seat, can) for seat in readers for can in (SMS, TELEGRAM)):
        for say in PRESENTER.present(notice, game.recipient(seat, can)):
            assert set(KEY.findall(say.text)) <= allowed
            assert "*" not in say.text and is_gsm(unmarked(say.text))
            assert not (can.paid and say.art)
            assert all(len(button.words.encode()) <= 40 for row in say.choices for button in row)


def everything_shown(table, game, seat):
    prompt = table.play.prompt(table, seat)
    readers = [replace(game.recipient(seat, can), table=table) for can in (SMS, TELEGRAM)]
    shown = (PRESENTER.present, PRESENTER.expected, PRESENTER.scene)
    return prompt, [show(prompt, recipient) for show in shown for recipient in readers]


def check_others_secrets_make_no_difference(game):
    """With other hands, other unread sentences and other keywords, a viewer sees the same."""
    for viewer in None, game.table.present[0] if game.table.present else None:
        twin = game.table.clone()
        play = twin.play
        play.deck.reverse()
        for seat in play.hands.keys() - {viewer}:
            play.hands[seat] = ["zz"] * 5
        for seat in play.round.drafts.keys() - {viewer}:
            play.round.drafts[seat].text, play.round.drafts[seat].words = "", ()
        for reading in play.readings:
            sentence, size = reading.sentence, len(play.round.row)
            sentence.keywords = sorted((at + 1) % size for at in sentence.keywords)
            moved = sentence.candidates.items()
            sentence.candidates = {(at + 1) % size: card.upper() for at, card in moved}
            if isinstance(play.stage, AccusingAll):
                reading.claims = {seat: [0] for seat in reading.claims}
        assert everything_shown(twin, game, viewer) == everything_shown(game.table, game, viewer)
    if isinstance(game.stage, Accusing | AccusingAll):
        assert not game.prompt().secret


def random_game(seed, check=check, **options):
    random = Random(seed)
    game = GiftGame(
        random.randint(2, 8),
        rigged=False,
        seed=str(seed),
        slow=random.sample(range(1, 9), random.choice([0, 3, 8])),
        speed=random.choice([None, None, 30]),
        wait=random.choice([None, 60, 7200]),
        **options,
    )
    for seat in game.play.parts:  # a head start, so that many games are won
        game.play.parts[seat] = random.sample(PARTS, random.randint(0, 4))
    play_at_random(game, random, random_move, check)
    return game


@pytest.mark.parametrize("batch", range(BATCHES))
def test_random_games_keep_cards_and_secrets_and_never_stall(batch):
    games = [random_game(batch * GAMES_A_BATCH + seed) for seed in range(GAMES_A_BATCH)]

    assert any(game.table.winners for game in games)
    for kind in n.Verdict, n.RewardWanted, n.SentBack, n.KeywordsWanted, n.NotReady:
        assert any(game.heard(kind) for game in games)


def test_so_do_random_games_at_a_slow_table():
    games = [random_game(seed, length="slow") for seed in range(GAMES_A_BATCH)]

    assert any(game.table.winners for game in games)
    assert any(settled.judged for game in games for settled in game.heard(n.Settled))
    assert not any(game.heard(n.AccusationsWanted | n.RewardWanted) for game in games)


def test_a_seed_and_the_same_actions_replay_a_game_exactly():
    one, other = (random_game(7, lambda game, told: None) for _ in range(2))

    assert one.told == other.told
    assert one.table == other.table
