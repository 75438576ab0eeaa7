"""Segments and list prices, worked out apart from the product's own so as to check them."""

from partyline.sandbox.standins.twilio.records import Encoding

SEGMENT, MMS_OUT, MMS_IN = 8_300, 22_000, 16_500

# The GSM 03.38 tables, in code order.
_ESCAPE = 0x1B
_BASIC = (
    "@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞ\x1bÆæßÉ !\"#¤%&'()*+,-./0123456789:;<=>?"
    "¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà"
)
_EXTENDED = dict(zip("\f^{}\\[~]|€", b"\x0a\x14\x28\x29\x2f\x3c\x3d\x3e\x40\x65", strict=True))
_SEPTETS = {char: bytes([code]) for code, char in enumerate(_BASIC) if code != _ESCAPE} | {
    char: bytes([_ESCAPE, code]) for char, code in _EXTENDED.items()
}


def measure(body: str) -> tuple[int, Encoding]:
    """Encode the body and cut it up, never after the first half of a pair."""
    try:
        septets = b"".join(_SEPTETS[char] for char in body)
    except KeyError:
        high_bytes = body.encode("utf-16-be", "replace")[::2]
        return _parts(high_bytes, 70, 67, range(0xD8, 0xDC)), "UCS-2"
    return _parts(septets, 160, 153, range(_ESCAPE, _ESCAPE + 1)), "GSM-7"


def _parts(units: bytes, single: int, each: int, first_halves: range) -> int:
    if len(units) <= single:
        return 1
    parts = 0
    while units:
        cut = each - 1 if units[:each][-1] in first_halves else each
        parts, units = parts + 1, units[cut:]
    return parts
