"""A link as a QR code, for a page."""

from functools import lru_cache

import segno
from markupsafe import Markup

from bridge.media.colours import NIGHT


@lru_cache(maxsize=256)
def qr_code(link: str) -> Markup:
    code = segno.make_qr(link, error="m")
    return Markup(code.svg_inline(omitsize=True, dark=NIGHT, light="#fff"))
