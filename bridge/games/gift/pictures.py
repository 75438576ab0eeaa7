"""The row of letters and each player's Body Parts, as one picture. Runs in the media child."""

import unicodedata

from PIL import Image, ImageDraw

from bridge.games.gift.colours import COLOURS
from bridge.games.gift.organs import emblem
from bridge.media import colours
from bridge.media.codecs.encode import write_png
from bridge.media.drawing import look, writing
from bridge.media.formats import Rendered, VideoFormat
from engine.games.gift.cards import PARTS

EMPTY = "#43377f"

# In oversampled pixels.
WIDTH, MARGIN, HEADER, GAP = 1800, 70, 210, 30
CARD_WIDTH, CARD_HEIGHT = 308, 480
LINE, SLOT = 170, 170
NAME_WIDTH = WIDTH - 2 * MARGIN - len(PARTS) * SLOT - 100


def draw_table(
    clips: list[bytes],
    form: VideoFormat,
    *,
    title: str,
    row: list[tuple[str, str, str]],
    players: list[tuple[str, str, list[str]]],
) -> Rendered:
    """A card is a letter, its part and that part's name; a player an alias, a name and parts."""
    top = HEADER + (CARD_HEIGHT + 2 * GAP if row else 0)
    picture = Image.new("RGB", (WIDTH, top + len(players) * (LINE + 20) + MARGIN), colours.NIGHT)
    draw = ImageDraw.Draw(picture)
    draw.text((MARGIN, HEADER / 2), title, colours.PAPER, look.font(96, look.BLACK), "lm")
    draw.text(
        (WIDTH - MARGIN, HEADER / 2), "G.I.F.T", colours.GOLD, look.font(72, look.BLACK), "rm"
    )
    left = (WIDTH - len(row) * (CARD_WIDTH + GAP) + GAP) // 2
    for place, card in enumerate(row):
        _letter_card(picture, left + place * (CARD_WIDTH + GAP), *card)
    names = [drawable_name(name, alias) for alias, name, _ in players]
    for place, (name, (*_, parts)) in enumerate(zip(names, players, strict=True)):
        _player(picture, top + place * (LINE + 20), name, parts)
    writing.credit(picture, (WIDTH - MARGIN, picture.height - MARGIN / 2 - 10), 30, " ".join(names))
    return write_png(look.reduced(picture))


def drawable_name(name: str, alias: str) -> str:
    """Without signs that we lack; a name in a script that we lack gives way to the alias."""
    signs = [
        sign if writing.is_emoji(sign) else unicodedata.normalize("NFKC", sign)
        for sign in writing.signs(writing.plain(name))
    ]
    kept = " ".join("".join(filter(writing.can_write, signs)).split())
    letters = [each for each in signs if each.isalpha()]
    return kept if kept and all(map(writing.can_write, letters)) else alias


def _letter_card(picture: Image.Image, left: int, letter: str, part: str, label: str) -> None:
    draw, middle = ImageDraw.Draw(picture), left + CARD_WIDTH // 2
    right, fold, bottom = left + CARD_WIDTH, HEADER + 260, HEADER + CARD_HEIGHT
    draw.rounded_rectangle((left, HEADER, right, bottom), 40, COLOURS[part])
    draw.rounded_rectangle(
        (left, HEADER, right, fold), 40, colours.PAPER, corners=(True, True, False, False)
    )
    draw.text((middle, fold - 55), letter, colours.NIGHT, look.font(220, look.BLACK), "ms")
    picture.paste(colours.NIGHT, (middle - 65, fold + 16), emblem(part, 130))
    draw.text((middle, bottom - 26), label, colours.NIGHT, look.font(52), "ms")


def _player(picture: Image.Image, top: int, name: str, parts: list[str]) -> None:
    draw, middle = ImageDraw.Draw(picture), top + LINE // 2
    outline = colours.GOLD if set(parts) == set(PARTS) else None
    draw.rounded_rectangle((MARGIN, top, WIDTH - MARGIN, top + LINE), 40, colours.DUSK, outline, 8)
    faces = [look.font(size) for size in range(76, 20, -4)]
    face = next((each for each in faces if writing.length(name, each) <= NAME_WIDTH), faces[-1])
    writing.write(picture, (MARGIN + 50, middle), name, colours.PAPER, face, on_dark=True)
    for place, part in enumerate(PARTS):
        left, count = WIDTH - MARGIN - (len(PARTS) - place) * SLOT, parts.count(part)
        picture.paste(COLOURS[part] if count else EMPTY, (left, middle - 62), emblem(part, 124))
        if count > 1:
            badge = (left + 118, middle + 40)
            draw.circle(badge, 36, colours.PAPER, colours.DUSK, 6)
            draw.text(badge, str(count), colours.NIGHT, look.font(44, look.BLACK), "mm")
