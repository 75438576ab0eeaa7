"""Where our own eyes and mouth go on an emoji. Light enough for a web process to import."""

import emoji

from engine.models import Value


class Face(Value):
    """In the 72 units of OpenMoji's square."""

    x: float
    y: float
    gap: float  # from the middle to each eye
    radius: float
    mouth: float = 0  # its height; 0 leaves the emoji's own


PERSON = Face(36, 28, 5.6, 5.6, 39)
FACES = {
    "😶": Face(36, 31, 9, 8, 48),
    "🐶": Face(36, 27, 8.4, 7.6, 54),
    "🐱": Face(36, 36, 8.4, 7.8),
    "🐭": Face(36, 37, 9.4, 8),
    "🐹": Face(36, 31, 9, 8),
    "🐰": Face(36, 39, 8.6, 7.4),
    "🦊": Face(36, 38, 9, 7.8),
    "🐻": Face(36, 33, 8, 7.2, 53),
    "🐼": Face(36, 38, 8.8, 8.2),
    "🐨": Face(27, 17, 5, 5),
    "🐯": Face(36, 34, 8.5, 7.5),
    "🦁": Face(36, 32, 8, 7),
    "🐮": Face(36, 32, 8, 7),
    "🐷": Face(36, 33, 9, 7.6),
    "🐸": Face(36, 24, 12.5, 9, 50),
    "🐵": Face(36, 28, 7.4, 7.2, 52),
    "🦝": Face(56, 31, 5, 5),
    "🐺": Face(36, 37, 8, 7.2),
    "🐴": Face(23, 25, 5.6, 6),
    "🦄": Face(24, 27, 5.6, 6),
    "🐔": Face(36, 36, 8.5, 7.6),
    "🐧": Face(38, 13, 5.4, 5.4),
    "🐦": Face(49, 19, 5.4, 5.4),
    "🐥": Face(36, 21, 5.6, 5.6),
    "🦆": Face(28, 14, 5.6, 5.6),
    "🪿": Face(31, 13, 5.2, 5.2),
    "🦉": Face(39, 19, 6.4, 6.4),
    "🦜": Face(35, 14, 5.2, 5.2),
    "🐓": Face(23, 22, 5, 5),
    "🐢": Face(13, 19, 5.4, 5.4),
    "🐟": Face(49, 29, 6.4, 6.4),
    "🦈": Face(56, 33, 5.2, 5.2),
    "🐙": Face(36, 23, 6.8, 6.8),
    "🦖": Face(50, 21, 5.8, 5.8),
    "🐉": Face(37, 14, 5, 5),
    "🐿": Face(21, 23, 5.6, 5.6),
    "🦥": Face(53, 26, 5, 5),
    "🐝": Face(48, 29, 5.4, 5.4),
    "🕷": Face(36, 41, 5.6, 5.6),
    "🐍": Face(43, 17, 5.4, 5.4),
    "🐌": Face(58, 27, 5.4, 5.4),
    "🐐": Face(16, 19, 5, 5),
    "🐑": Face(14, 20, 5, 5),
    "🦙": Face(19, 14, 5, 5),
    "👶": Face(36, 25, 7, 6.6, 37),
    "👻": Face(36, 22, 6, 6, 35),
    "👽": Face(36, 39, 9, 8.6, 55),
    "🤖": Face(36, 28, 8.5, 7.6),
    "⛄": Face(36, 23, 5, 5),
    "🎃": Face(36, 36, 9.5, 8.5),
    "💀": Face(36, 40, 8.6, 8.2),
    "🎅": Face(36, 28, 5.2, 5.2),
    **dict.fromkeys("👨👩🧑👵👴🧓🧒👦👧🧛🧙👮👷🤴👸🦸🦹", PERSON),
}
# Smileys, animals and the like, which have a face somewhere that is not listed above.
CREATURES = (
    (0x2639, 0x263A),
    (0x1F400, 0x1F450),
    (0x1F464, 0x1F487),
    (0x1F4A9, 0x1F4A9),
    (0x1F5FF, 0x1F64F),
    (0x1F910, 0x1F93E),
    (0x1F970, 0x1F97A),
    (0x1F980, 0x1F9AE),
    (0x1F9CC, 0x1F9DF),
    (0x1FAB0, 0x1FAB3),
    (0x1FACE, 0x1FACF),
    (0x1FAE0, 0x1FAEF),
)


def known_face(sequence: str) -> Face | None:
    first = sequence[0]
    if FACES.get(first) is PERSON:  # with any skin tone or trade, but not a couple or a family
        alone = sum(FACES.get(part) is PERSON for part in sequence) == 1
        return PERSON if alone else None
    return FACES.get(sequence.replace("\ufe0f", ""))


def is_alive(sequence: str) -> bool:
    point = ord(sequence[0])
    human = emoji.is_emoji(sequence[0] + "\N{EMOJI MODIFIER FITZPATRICK TYPE-4}")
    return human or sequence[0] in FACES or any(low <= point <= high for low, high in CREATURES)


def takes_expression(sequence: str) -> bool:
    """True of a known face, and of a lifeless thing, which gets a face on its widest part."""
    return bool(known_face(sequence)) or not is_alive(sequence)
