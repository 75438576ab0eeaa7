"""Players' words on a picture: letters from our font, with emoji among them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, product

from PIL import Image, ImageDraw, ImageFont

from bridge.media.colours import MUTED, PAPER
from bridge.media.drawing import look
from bridge.media.drawing.emoji import draw_emoji, has_emoji
from bridge.media.refusals import Undrawable

Face = ImageFont.FreeTypeFont

LEADING = 1.17
EMOJI_SIDE, EMOJI_WIDTH = 1.36, 1.16  # in type sizes; the artwork has a clear margin
EMOJI_CREDIT = "OpenMoji CC BY-SA 4.0"  # on the picture itself, since that is forwarded on its own
UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
BETWEEN_EMOJI = "\u200d\ufe0e\ufe0f"  # left over from a sequence that we draw in parts


def plain(text: str) -> str:
    """On one line, and without what takes no room."""
    return " ".join(unicodedata.normalize("NFC", text).translate(UNSEEN).split())


@lru_cache(maxsize=256)
def signs(text: str) -> tuple[str, ...]:
    """Each character, or each emoji however many characters it has."""
    if look.can_draw(text):
        return tuple(text)
    from emoji import emoji_list  # slow to load, and most cards have none

    found: list[str] = []
    at = 0
    for match in emoji_list(text):
        whole = match["emoji"]
        found += filter(_shows, text[at : match["match_start"]])
        found += [whole] if has_emoji(whole) else filter(_shows, whole)
        at = match["match_end"]
    return (*found, *filter(_shows, text[at:]))


def _shows(character: str) -> bool:
    return character not in BETWEEN_EMOJI


def is_emoji(sign: str) -> bool:
    """The font's own © or ™ is used, unless the emoji was asked for."""
    return not look.can_draw(sign) and has_emoji(sign)


def can_write(text: str) -> bool:
    return all(look.can_draw(sign) or has_emoji(sign) for sign in signs(text))


def with_emoji(text: str) -> bool:
    return any(map(is_emoji, signs(text)))


@lru_cache(maxsize=256)
def _runs(text: str) -> tuple[tuple[str, bool], ...]:
    """Each emoji, and the letters between them in one piece so that they are kerned."""
    return tuple(
        (run, pictured)
        for pictured, group in groupby(signs(text), is_emoji)
        for run in (group if pictured else ["".join(group)])
    )


@lru_cache(maxsize=256)
def length(text: str, face: Face) -> float:
    widths = (EMOJI_WIDTH * face.size if one else face.getlength(run) for run, one in _runs(text))
    return sum(widths)


def write(
    picture: Image.Image,
    start: tuple[float, float],
    text: str,
    colour: str,
    face: Face,
    *,
    on_dark: bool = False,
) -> None:
    """One line, from the middle of its left edge. On dark, emoji's black outlines need a rim."""
    draw, (x, y), side = ImageDraw.Draw(picture), start, round(EMOJI_SIDE * face.size)
    rim = max(1, side // 36)
    for run, pictured in _runs(text):
        width = length(run, face)
        if pictured:
            art = draw_emoji(run, side)
            left, top = round(x + (width - side) / 2), round(y - side / 2)
            for across, down in product((-rim, 0, rim), repeat=2) if on_dark else ():
                picture.paste(PAPER, (left + across, top + down), art)
            picture.paste(art, (left, top), art)
        else:
            draw.text((x, y), run, colour, face, "lm")
        x += width


def write_centred(
    picture: Image.Image,
    middle: tuple[float, float],
    lines: list[str],
    colour: str,
    face: Face,
    *,
    on_dark: bool = False,
) -> None:
    for row, line in enumerate(lines):
        y = middle[1] + (row - (len(lines) - 1) / 2) * face.size * LEADING
        write(picture, (middle[0] - length(line, face) / 2, y), line, colour, face, on_dark=on_dark)


def credit(picture: Image.Image, end: tuple[float, float], size: int, text: str) -> None:
    """If the text has emoji, name their source, up to the middle of its right edge."""
    if with_emoji(text):
        ImageDraw.Draw(picture).text(end, EMOJI_CREDIT, MUTED, look.font(size, look.MEDIUM), "rm")


def typeset(
    text: str, box: tuple[int, int], sizes: Iterable[int], breaking: int, weight: int = look.BOLD
) -> tuple[Face, list[str]]:
    """The first of the sizes in which the text fits, in lines of about equal length.

    From the `breaking` size down, a long word is broken. Raises Undrawable.
    """
    text = plain(text)
    if not "".join(signs(text)).strip() or not can_write(text):
        raise Undrawable
    words, (width, height) = re.findall(r"[^ ]*?\w[-/—](?=\w)|[^ ]+ ?", text), box
    for size in sizes:
        face = look.font(size, weight)
        if length("".join(map(str.rstrip, words)), face) * size * LEADING > width * height:
            continue
        widest = max(length(word.rstrip(), face) for word in words)
        if widest > width and size > breaking:
            continue
        lines = _wrap(words, face, width)
        if len(lines) * size * LEADING > height:
            continue
        for less in range(width - width // 20, int(widest), -(width // 20)):
            narrower = _wrap(words, face, less)
            if len(narrower) > len(lines):
                break
            lines = narrower
        return face, lines
    raise Undrawable


def _wrap(words: list[str], face: Face, width: int) -> list[str]:
    lines = [""]
    for word in words:
        for piece in signs(word) if length(word.rstrip(), face) > width else [word]:
            if length((lines[-1] + piece).rstrip(), face) > width:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]
