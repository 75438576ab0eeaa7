from io import BytesIO
from pkgutil import resolve_name

import pytest
from PIL import Image

from bridge.announce.presenters import PAINTERS
from bridge.games.gift import reading as reading_refusals
from bridge.games.gift.pictures import drawable_name
from bridge.language.input import Input
from bridge.sms.encoding import is_gsm, segments
from engine.games.gift import moves, refusals
from engine.games.gift.cards import LetterCard
from tests.support.gift import PRESENTER, SENTENCES, SMS, TELEGRAM, GiftGame
from tests.support.refusals import refused
from tests.support.tables import ANA, BEN

CARRIERS_WORDS = {"stop", "stopall", "unsubscribe", "cancel", "end", "quit", "revoke", "optout"}
CARRIERS_WORDS |= {"start", "yes", "unstop", "help", "info"}


def with_row(letters, **options):
    game = GiftGame(**options)
    game.play.round.row = tuple(LetterCard(letter, "Eyes") for letter in letters)
    return game


def said(game, seat, can):
    [say] = PRESENTER.present(game.prompt(seat), game.recipient(seat, can))
    return say


def test_a_round_as_a_phone_reads_it():
    game = GiftGame(parts={ANA: ["Liver", "Liver"]})
    assert said(game, BEN, SMS).text.splitlines()[:2] == [
        "Round 1. Letters: S B M (Brain, Heart, Eyes)",
        "Your keys: si...",
    ]
    game.text(ANA, "sleepy *BARBERS* mumble")

    script = [(BEN, SENTENCES[BEN]), (BEN, "accuse barbers"), (BEN, "steal liver"), (ANA, "ok")]
    assert [game.wording(game.text(seat, text), BEN).splitlines() for seat, text in script] == [
        [
            '"Silly bears march" is in. Keyword: silly.',
            "Now we hear each sentence, and may accuse a word of being a keyword. If right, you "
            "win its part or steal one from the writer. If wrong, the writer wins it or steals "
            "from you. Not a real sentence? If most send OBJECT, it's rewritten.",
            'Ana: "Sleepy barbers mumble" (1 keyword)',
            "Within 60 seconds, send ACCUSE and a word, or OK to let it go.",
        ],
        [
            'You accused "barbers": right, a keyword!',
            "Your reward! Send TAKE for a Heart, or from Ana: STEAL liver",
        ],
        ["You stole a Liver from Ana.", "Yours is being read out. Sit tight."],
        [
            'You smuggled in "silly" and gained a Brain.',
            "Ben 2/5 (Brain, Liver)",
            "Ana 1/5 (Liver)",
            "From now on we take turns as the God of Life, who picks the parts on offer.",
            "Round 2. You are the God of Life. "
            "Send LAY for one of each part, or name 3 to 5, as in LAY heart brain eyes",
        ],
    ]


@pytest.mark.parametrize(
    ("letters", "text"), [("GBM", "Go bar mad"), ("SBM", "Say bar, mate"), ("KBM", "Key bar men")]
)
def test_a_text_that_fits_the_row_outranks_any_command(letters, text):
    game = with_row(letters)

    assert game.understand(ANA, text) == moves.Write(text)
    assert not isinstance(game.understand(ANA, text, command=True), moves.Write)


@pytest.mark.parametrize(
    ("text", "taken"),
    [("Say big mice ate", True), ("Say big mice ate cheese", True), ("Say hello all", False)],
)
def test_a_sentence_that_starts_with_say_is_not_table_talk_even_if_it_is_a_word_short(text, taken):
    claimed = PRESENTER.claim(Input(text), with_row("SBMAC").prompt(ANA))

    assert claimed == (moves.Write(text) if taken else None)


def test_the_answer_to_the_keyword_question_is_not_taken_for_a_new_sentence():
    game = with_row("KBM", keys={ANA: ["bar", "mu"]})
    game.text(ANA, "Kind barbers mumble")

    assert game.understand(ANA, "key barbers mumble") == moves.ChooseKeywords(("barbers", "mumble"))


def test_a_near_miss_that_starts_like_a_command_still_reaches_the_referee():
    with refused(refusals.Malformed):
        with_row("SBM").text(ANA, "Steal barbers' combs")


@pytest.mark.parametrize("to_prompt", [False, True])
def test_a_sentence_in_the_group_is_no_move(to_prompt):
    with refused(reading_refusals.SentenceInTheRoom) as caught:
        GiftGame().text(ANA, SENTENCES[ANA], private=False, to_prompt=to_prompt)

    assert caught.value.secret


@pytest.mark.parametrize("talk", ["steal my heart", "the key is patience", "accuse me, I dare you"])
def test_group_talk_is_left_alone(talk):
    assert GiftGame().all_write().understand(BEN, talk, private=False) is None


def test_a_bare_word_accuses_nothing():
    assert GiftGame().all_write().understand(BEN, "barbers") is None


def test_no_answer_is_a_word_that_carriers_reserve():
    game = with_row("SEH", keys={ANA: ["sto", "en", "he"]})

    question = game.wording(game.text(ANA, "Stop, end help"), ANA)

    assert "1 stop, 2 end or 3 help? Send KEY 1, or for several KEY 1 2" in question
    assert not PRESENTER.commands & CARRIERS_WORDS


def test_the_hand_shows_every_key_and_those_that_fit():
    game = GiftGame(keys={ANA: ["bar tri"]})

    lines = game.wording(game.text(ANA, "HAND"), ANA).splitlines()

    assert (lines[1], lines[-1]) == ("bar... tri...", "Your keys: bar...")


def test_the_rules_and_the_menu_are_plain_texts():
    recipient = GiftGame().recipient(ANA)

    for topic in "rules", "menu":
        text = PRESENTER.about(topic, recipient.table.options, recipient)
        assert is_gsm(text) and segments(text) <= 4


def test_telegram_gets_the_row_and_the_parts_as_a_picture_and_phones_do_not():
    game = GiftGame(parts={BEN: ["Eyes"]})

    def drawn():
        art = said(game, None, TELEGRAM).art
        data = resolve_name(PAINTERS[art.painter])([], art.form, **art.details).data
        return Image.open(BytesIO(data)).convert("RGB").tobytes()

    before = drawn()
    game.play.parts[BEN].append("Eyes")
    more_eyes = drawn()
    game.play.round.row = game.play.round.row[::-1]

    assert len({before, more_eyes, drawn()}) == 3
    assert said(game, BEN, SMS).art is None


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë", "Zoë"),
        ("Дима", "Дима"),
        ("Ana 🎉", "Ana 🎉"),
        ("Ana ꧂", "Ana"),
        ("李明 2", "Player 3"),
        ("👩🏽‍🚀", "👩🏽‍🚀"),
        ("Ana ‼️™️", "Ana ‼️™️"),
    ],
)
def test_a_name_is_never_drawn_as_empty_boxes(name, drawn):
    assert drawable_name(name, "Player 3") == drawn
