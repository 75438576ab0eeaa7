"""Read any accepted file as a run of pictures with their times."""

from collections.abc import Iterator
from itertools import islice

from bridge.media.codecs.frames import Frame
from bridge.media.codecs.images import DECODER_ERRORS, image_frames
from bridge.media.codecs.sniff import Kind, sniff
from bridge.media.codecs.videos import MAX_FRAMES, video_frames
from bridge.media.formats import MAX_SECONDS
from bridge.media.refusals import DamagedFile


def read_frames(data: bytes) -> Iterator[Frame]:
    """Yield the first MAX_SECONDS: at least one frame, and exactly one for a still."""
    kind = sniff(data)
    read = video_frames if kind in (Kind.GIF, Kind.MP4, Kind.WEBM) else image_frames
    frame = None
    try:
        for frame in islice(read(data, kind), MAX_FRAMES):
            yield frame
            if frame.end >= MAX_SECONDS:
                break
    except DECODER_ERRORS as error:
        raise DamagedFile from error
    if frame is None:
        raise DamagedFile
