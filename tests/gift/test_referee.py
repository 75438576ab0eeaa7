import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bridge.language.catalogue import english
from bridge.language.input import Input
from bridge.language.recipient import Wording
from engine.games.gift import referee, refusals
from engine.games.gift.cards import LetterCard
from engine.games.gift.lexicon import is_english
from engine.games.gift.sentence import take_apart
from engine.refusals import Refusal
from tests.support.gift import PRESENTER, ROW, GiftGame
from tests.support.refusals import refused

FUZZ = settings(max_examples=300, deadline=None, database=None)


LETTERS = ("S", "B", "M")


def malformed(*flaws):
    return refusals.Malformed(LETTERS, flaws)


def check(text, hand=("bar",), letters=None):
    row = tuple(LetterCard(letter, "Eyes") for letter in letters) if letters else ROW
    return referee.check(text, 1, row, list(hand))


@pytest.mark.parametrize(
    "typed",
    [
        "sleepy barbers mumble.",
        "SLEEPY BARBERS MUMBLE",
        "Sleepy BARBERS mumble",
        "Sleepy Barbers mumble…",
        "  Sleepy  barbers\nmumble \n",
        "Sleepy\u00a0bar\u200bbers mumble",
        "Sleepy barbers mumble 😴",
        "Sleepy barbers💈 mumble👨‍👩‍👧‼\ufe0f",
        "Sleepy barbers mumble 1\ufe0f\u20e3 ™",
        "Sleepy barbers mumble :D",
        "Sleepy barbers mumble <3",
        "“Sleepy barbers mumble”",
        "Sleepy ‘barbers’ mumble",
        "Sleepy (barbers) mumble,",
        "Sleepy _barbers_ mumble",
        "Sleepy *barbers* mumble",
        "Sleepy **barbers** mumble",
        "Sleepy *bar*bers mumble",
        "Sleepy barbers* mumble",
        "Sleepy *barbers *mumble",
        "Sleepy* barbers* mumble",
        "*Sleepy barbers mumble*",
        "Sleepy 𝐛𝐚𝐫𝐛𝐞𝐫𝐬 mumble",
    ],
)
def test_however_it_is_typed_the_others_read_the_same_sentence(typed):
    sentence = check(typed)

    assert (sentence.text, sentence.keywords) == ("Sleepy barbers mumble", [1])


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Sam’s barbers mumble?", "Sam's barbers mumble?"),
        ("Sisters’ barbers mumble!!!", "Sisters' barbers mumble!"),
        ("sure,barbers mass-produce", "Sure, barbers mass-produce"),
        ("stop! barbers' monday", "Stop! Barbers' Monday"),
        ("Śad bárbers mumble", "Śad bárbers mumble"),
    ],
)
def test_apostrophes_hyphens_and_accents_stay_inside_a_word(typed, read):
    sentence = check(typed)

    assert (sentence.text, sentence.keywords) == (read, [1])


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("Sleepy barbers", refusals.WrongLength(LETTERS, sent=2)),
        ("Sleepy barbers do mumble", refusals.WrongLength(LETTERS, sent=4)),
        ("Sleepy barbers grumble", malformed(refusals.WrongLetter(3, "M"))),
        (
            "Tired barbers grumble",
            malformed(refusals.WrongLetter(1, "S"), refusals.WrongLetter(3, "M")),
        ),
        ("Sleepy, barbers, mumble", malformed(refusals.ExtraComma())),
        (f"S{'o' * 40} barbers mumble", malformed(refusals.LongWord(1, most=30))),
        ("Sleepy bears mumble", refusals.NoKeyword),
        ("Sleepy barblorps mumble", refusals.UnknownKeyword("barblorps")),
        ("*Sleepy* barbers mumble", refusals.BadKeyword("sleepy", keyed=False)),
    ],
)
def test_a_refused_sentence_is_told_exactly_why_and_only_in_private(typed, fault):
    with refused(fault) as caught:
        check(typed)

    assert caught.value.secret


def test_a_key_that_is_a_word_counts_as_it_stands():
    assert check("Some bar memories").keywords == [1]


def test_a_word_that_fits_several_keys_spends_the_card_with_the_longest():
    assert check("Sleepy barbers mumble", ["ba xa", "bar xe", "xi"]).candidates == {1: "bar xe"}


@pytest.mark.parametrize(
    "word", ["colour", "color", "realise", "realize", "grey", "gray", "café", "cafe", "barber's"]
)
def test_british_and_american_spellings_both_count(word):
    assert is_english(word)


def test_stars_choose_among_several_words_that_fit():
    hand = ["bar", "sle", "mu"]

    assert check("Sleepy barbers mumble", hand).keywords == []
    assert check("Sleepy barbers *mumble*", hand).keywords == [2]
    assert check("*Sleepy barbers* mumble", hand).keywords == [0, 1]
    assert check("*Sleepy* barbers *mumble*", hand).keywords == [0, 2]


@seed(1)
@FUZZ
@given(st.text() | st.text("sbm ar*,'’-.!\n😀é\ufe0f"))
def test_any_text_is_taken_apart_into_plain_words(text):
    typed = take_apart(text)

    assert all(typed.words)
    assert "*" not in typed.text
    assert typed.starred <= set(range(len(typed.words)))
    assert len(take_apart(typed.text).words) == len(typed.words)


def emphasised(word):
    cases = st.sampled_from([word, word.upper(), word.title(), word[0] + word[1:].upper()])
    marks = ["{}", "_{}_", '"{}"', "“{}”", "‘{}’", "[{}]", "~{}~", "{}🔥", "👉{}"]
    return st.builds(str.format, st.sampled_from(marks + ["*{}*"] * (word == "barbers")), cases)


@seed(2)
@FUZZ
@given(
    st.tuples(*map(emphasised, ["sleepy", "barbers", "mumble"])),
    st.text(" \n\t\u00a0", min_size=1, max_size=3),
    st.text(". …😂❤\ufe0f\n", max_size=4),
)
def test_no_emphasis_survives(words, space, ending):
    assert check(space.join(words) + ending).text == "Sleepy barbers mumble"


PROMPTS = [GiftGame().prompt(1), GiftGame().all_write().prompt(2), GiftGame().play_out().prompt(2)]


@seed(3)
@FUZZ
@given(st.sampled_from(["", *sorted(PRESENTER.commands)]), st.text(max_size=20), st.booleans())
def test_any_message_is_a_move_or_a_plain_refusal_and_never_a_sentence_in_a_room(
    word, rest, private
):
    heard = Input(f"{word} {rest}".strip(), private=private, to_prompt=True)
    for prompt in PROMPTS:
        try:
            move = PRESENTER.claim(heard, prompt) or PRESENTER.read(heard, prompt)
        except Refusal as refusal:
            assert len(Wording(english()).text(refusal)) < 160
        else:
            assert private or not hasattr(move, "text")
