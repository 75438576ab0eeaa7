"""Each Body Part's colour, in pictures and on the page."""

from bridge.media.colours import CORAL, MINT, ORANGE, PINK, SKY
from engine.games.gift.cards import PARTS

COLOURS: dict[str, str] = dict(zip(PARTS, (PINK, CORAL, SKY, ORANGE, MINT), strict=True))
