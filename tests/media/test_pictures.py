from functools import cache

import numpy as np
import pytest
import segno
from PIL import ImageColor

from bridge.games.gift.pictures import draw_table
from bridge.media import colours
from bridge.media.drawing import look, writing
from bridge.media.drawing.cards import CARD, MARGIN, draw_card
from bridge.media.drawing.invite import draw_invite
from bridge.media.refusals import Undrawable
from tests.support.clips import pictures_in

WAYS = [["Telegram", "https://t.me/bot?start=KQMXT"], ["SMS", "sms:+12025550100?&body=KQMXT"]]


@cache
def card(text):
    return draw_card([], "gif", text=text)


@pytest.mark.parametrize(
    "text",
    [
        "?",
        "When it’s “fine”… and ______ costs €5",
        "Ærøskøbing, Łódź, İzmir, São Tomé",
        "Όταν η γάτα / когда кошка",
        "W" * 200,
        "WWWWWWWWW " * 20,
        "a " * 100,
        "😂" * 200,
        "👩🏽‍🚀" * 50,
        "see https://example.com/" + "a-long/path" * 15,
    ],
)
def test_the_words_stay_on_the_card(text):
    drawn = card(text)
    assert drawn.mime == "image/png" and len(drawn.data) < 80_000
    face = pictures_in(drawn.data)[0].crop([edge // look.OVERSAMPLE for edge in CARD])
    ink = np.abs(np.asarray(face, int) - ImageColor.getrgb(colours.PAPER)).max(axis=2) > 60
    edge, margin = 20, MARGIN // look.OVERSAMPLE - 8
    assert ink[margin : -2 * margin, margin:-margin].any()
    assert not ink[edge:-edge, edge:margin].any() and not ink[edge:-edge, -margin:-edge].any()
    assert not ink[edge:margin, edge:-edge].any()


def test_text_as_people_type_it_gives_the_same_card():
    assert card("\ufeff Cafe\u0301\u00a0au \r\n lait\u200b") == card("Café au lait") != card("Tea")


@pytest.mark.parametrize(
    "text",
    ["猫", "🎉 猫", "\ufe0f", "مرحبا", "שלום", "नमस्ते", "a\u202eb", "a\0", " ", "W" * 2000],
)
def test_what_cannot_be_drawn_properly_is_left_to_text(text):
    with pytest.raises(Undrawable):
        card(text)


@pytest.mark.parametrize(
    ("text", "signs"),
    [
        ("I ❤️ u", ["I", " ", "❤️", " ", "u"]),
        ("👩🏽‍🚀🇧🇷🇯🇵1️⃣2", ["👩🏽‍🚀", "🇧🇷", "🇯🇵", "1️⃣", "2"]),
        ("🐱\u200d👤", ["🐱", "👤"]),  # a sequence that only some phones have
        ("a\ufe0f✔\ufe0e", ["a", "✔"]),
    ],
)
def test_an_emoji_is_one_sign_however_it_is_spelt(text, signs):
    assert list(writing.signs(text)) == signs
    assert writing.can_write(text)


def test_an_emoji_is_drawn_in_colour_at_its_place_and_credited():
    def face(text):
        left, top, right, bottom = (edge // look.OVERSAMPLE for edge in CARD)
        return np.asarray(pictures_in(card(text).data)[0], int)[top:bottom, left:right][
            20:-20, 20:-20
        ]

    def heart(text):
        return np.nonzero(face(text)[:-100, :, 0] - face(text)[:-100, :, 2] > 120)[1]

    assert heart("❤️ you").max() < heart("you ❤️").min()
    assert not heart("you ©").size
    assert face("you ❤️")[-60:, -300:].min() < 200 < face("you ©")[-60:, -300:].min()


def test_a_black_emoji_shows_beside_a_name_on_the_dark_table():
    def light(name):
        drawn = draw_table([], "gif", title="", row=[], players=[("Player 1", name, [])])
        return (np.asarray(pictures_in(drawn.data)[0].convert("L"))[110:185, :300] > 200).sum()

    assert light("Ana 🖤") > light("Ana") + 50


@pytest.mark.parametrize("ways", [WAYS, WAYS[1:]])
def test_an_invitation_holds_each_qr_code_sharp_and_with_its_quiet_zone(ways):
    drawn = draw_invite([], "gif", heading="Join", code="KQMXT", ways=ways)
    dark = np.asarray(pictures_in(drawn.data)[0].convert("L")) < 128
    for _, link in ways:
        modules = np.array(list(segno.make_qr(link, error="m").matrix_iter()), bool)
        assert any(holds(dark, modules.repeat(n, 0).repeat(n, 1)) for n in range(6, 12))


def holds(picture, part):
    middle = len(part) // 2
    for y, row in enumerate(picture[middle:]):
        x = row.tobytes().find(part[middle].tobytes())
        if x >= 0 and np.array_equal(picture[y : y + len(part), x : x + len(part)], part):
            return True
    return False


def test_an_invitation_shows_its_code_even_with_no_link():
    def letters(code):
        picture = pictures_in(draw_invite([], "gif", heading="Join", code=code, ways=[]).data)[0]
        inner = np.asarray(picture, int)[60:-60, 60:-60]
        return np.abs(inner - ImageColor.getrgb(colours.GOLD)).max(axis=2) < 8

    assert (letters("KQMXT") ^ letters("KQMXB")).sum() > 1000
