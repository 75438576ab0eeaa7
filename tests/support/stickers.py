"""Small Lottie animations, and TGS stickers made of them."""

import gzip
import json

RED, WHITE = [1, 0, 0, 1], [1, 1, 1, 1]


def fixed(value):
    return {"a": 0, "k": value}


def layer(kind, frames=60, **fields):
    still = {"o": fixed(100), "p": fixed([0, 0]), "a": fixed([0, 0]), "s": fixed([100, 100])}
    return {"ty": kind, "ip": 0, "op": frames, "st": 0, "ks": still} | fields


def ball(colour=RED, opacity=100, frames=60, more=()):
    """It crosses the middle of the canvas from left to right."""
    even = {"i": {"x": 1, "y": 1}, "o": {"x": 0, "y": 0}}
    path = [{"t": 0, "s": [100, 256], **even}, {"t": frames, "s": [412, 256]}]
    shapes = [
        {"ty": "el", "p": {"a": 1, "k": path}, "s": fixed([160, 160])},
        {"ty": "fl", "c": fixed(colour), "o": fixed(opacity)},
    ]
    return layer(4, frames, shapes=[*shapes, *more])


def lottie(*layers, **fields):
    header = {"tgs": 1, "v": "5.5.2", "fr": 60, "ip": 0, "op": 60, "w": 512, "h": 512}
    return header | {"layers": list(layers or [ball()])} | fields


def tgs(*layers, **fields):
    return gzip.compress(json.dumps(lottie(*layers, **fields)).encode(), mtime=0)
