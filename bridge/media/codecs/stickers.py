"""What rlottie draws: Telegram's TGS stickers, which are Lottie animations in gzip."""

import gzip
import json
import math
import zlib
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import Any

import av
import numpy as np
from PIL import Image
from rlottie_python.rlottie_wrapper import LottieAnimation

from bridge.media.codecs.frames import SHORTEST_FRAME, Frame, check_size, fit
from bridge.media.codecs.sniff import Kind
from bridge.media.formats import MAX_SECONDS
from bridge.media.refusals import DamagedFile, TooHeavy, UnknownFileType, VectorSticker

Lottie = dict[str, Any]

SIDE = 400  # drawing is most of the cost, and few tiles are larger
MOST_UNPACKED = 2 * 1024 * 1024
MOST_PARTS = 50_000


def sticker_frames(data: bytes, kind: Kind) -> Iterator[Frame]:
    """Drawn at one size, and at the pace of the clip that we keep, whatever the file declares."""
    try:
        lottie = _vetted(json.loads(_unpacked(data)))
        rate, count = lottie["fr"], round(lottie["op"] - lottie["ip"])
        size = width, height = fit((lottie["w"], lottie["h"]), (SIDE, SIDE))
        step = math.ceil(rate * SHORTEST_FRAME)
        numbers = range(0, min(count, math.ceil(MAX_SECONDS * rate)), step)
    except (zlib.error, LookupError, TypeError, AttributeError, ArithmeticError) as error:
        raise DamagedFile from error
    with LottieAnimation.from_data(json.dumps(lottie, allow_nan=False)) as animation:
        if not animation.animation_p:
            raise DamagedFile
        blank = True
        for number in numbers:
            drawn = animation.lottie_animation_render(number, width=width, height=height)
            picture = Image.frombytes("RGBA", size, drawn, "raw", "BGRa")  # premultiplied
            blank = blank and not picture.getbbox()
            if blank and number == numbers[-1]:
                raise DamagedFile
            end = min(min(number + step, count) / rate, MAX_SECONDS)
            image = av.VideoFrame.from_numpy_buffer(np.asarray(picture), "rgba")
            yield Frame(number / rate, end, size, image)


def _unpacked(data: bytes) -> bytes:
    with gzip.open(BytesIO(data)) as file:
        text = file.read(MOST_UNPACKED + 1)
    if b"{" not in text[:16]:  # some other archive
        raise UnknownFileType
    if len(text) > MOST_UNPACKED:
        raise TooHeavy
    return text


def _vetted(given: Lottie) -> Lottie:
    """Only the keys that we name, for rlottie opens any image that an asset holds or names."""
    if "layers" not in given:
        raise UnknownFileType
    assets = given.get("assets") or []
    if any("layers" not in asset for asset in assets):  # an image, which Telegram forbids too
        raise VectorSticker
    lottie = {key: given[key] for key in ("v", "fr", "ip", "op", "layers")}
    lottie |= {"w": round(given["w"]), "h": round(given["h"])}
    lottie["assets"] = [{"id": asset["id"], "layers": asset["layers"]} for asset in assets]
    if min(lottie["w"], lottie["h"], lottie["fr"], lottie["op"] - lottie["ip"]) < 1:
        raise DamagedFile
    check_size((lottie["w"], lottie["h"]))
    if _parts(lottie) > MOST_PARTS:
        raise TooHeavy
    return lottie


def _parts(lottie: Lottie) -> float:
    """Layers and shapes, with every copy: a few lines can ask for millions.

    An asset that holds itself ends in RecursionError here, rather than in a crash of rlottie.
    """
    assets = {asset["id"]: asset["layers"] for asset in lottie["assets"]}

    @cache
    def in_asset(name: str | None) -> float:
        return among(assets.get(name, []))

    def among(parts: list[Lottie]) -> float:
        total = 0.0
        for part in parts:
            if part.get("ty") == "rp":  # repeats all that stands before it
                total *= max(1, _highest(part["c"]["k"]))
            total += (
                1 + in_asset(part.get("refId")) + among(part.get("shapes") or part.get("it", []))
            )
        return total

    return among(lottie["layers"])


def _highest(value: Any) -> float:
    """Of a number, or of keyframes with their start and end values."""
    if isinstance(value, dict):
        value = [value.get("s", 0), value.get("e", 0)]
    return max(map(_highest, value), default=0) if isinstance(value, list) else float(value)
