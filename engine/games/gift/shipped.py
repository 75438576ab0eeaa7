"""The files that scripts/build_gift_words.py makes."""

import gzip
from functools import cache
from importlib.resources import files


@cache
def lines(name: str) -> tuple[str, ...]:
    data = files("engine.games.gift").joinpath("data", name).read_bytes()
    return tuple((gzip.decompress(data) if name.endswith(".gz") else data).decode().splitlines())
