"""Read any accepted file as a run of pictures with their times."""

from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from itertools import chain, islice

from bridge.media.codecs.frames import Frame
from bridge.media.codecs.gif_frames import gif_frames
from bridge.media.codecs.images import DECODER_ERRORS, image_frames
from bridge.media.codecs.sequences import sequence_frames
from bridge.media.codecs.sniff import Kind, sniff
from bridge.media.codecs.stickers import sticker_frames
from bridge.media.codecs.videos import MAX_FRAMES, video_frames
from bridge.media.formats import MAX_SECONDS
from bridge.media.refusals import DamagedFile

Reader = Callable[[bytes, Kind], Iterator[Frame]]

SEQUENCE_BRANDS = (b"msf1", b"hevc", b"hevx", b"hevm", b"hevs")


def read_frames(data: bytes) -> Generator[Frame, None, None]:
    """Yield the first MAX_SECONDS: at least one frame, and exactly one for a still."""
    try:
        for frame in islice(_opened(data), MAX_FRAMES):
            yield frame
            if frame.end >= MAX_SECONDS:
                break
    except DECODER_ERRORS as error:
        raise DamagedFile from error


def _opened(data: bytes) -> Iterator[Frame]:
    """By the first reader that finds a picture."""
    kind = sniff(data)
    for read in _readers(data, kind):
        with suppress(*DECODER_ERRORS, StopIteration):
            frames = read(data, kind)
            return chain([next(frames)], frames)
    raise DamagedFile


def _readers(data: bytes, kind: Kind) -> list[Reader]:
    if kind is Kind.GIF:
        return [gif_frames]
    if kind in (Kind.MP4, Kind.WEBM):
        return [video_frames]
    if kind is Kind.TGS:
        return [sticker_frames]
    if kind is Kind.HEIC and data[8:12] in SEQUENCE_BRANDS:
        return [sequence_frames, image_frames]
    return [image_frames, sequence_frames] if kind is Kind.AVIF else [image_frames]
