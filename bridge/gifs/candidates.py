"""One GIF that could be offered, whichever source it is from."""

from zlib import crc32

from bridge.gifs.giphy import GiphyGif
from bridge.gifs.library import LibraryGif
from bridge.media.animations.recipe import Animation

Candidate = LibraryGif | GiphyGif | Animation
OWN = "own:"  # begins the identity of an animation that we drew, which matches no other GIF
_SOURCES = {LibraryGif: "library:", GiphyGif: "giphy:", Animation: OWN}


def identity(candidate: Candidate) -> str:
    return f"{_SOURCES[type(candidate)]}{candidate.id}"


def short_identity(candidate: Candidate) -> str:
    """A table remembers one for each GIF that a round has offered."""
    return f"{crc32(identity(candidate).encode()):x}"
