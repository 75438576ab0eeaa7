"""HEIF and AVIF as FFmpeg reads them: it plays their sequences, and forgives more than libavif."""

from collections.abc import Iterator
from dataclasses import replace

import av
import numpy as np
from av.stream import Disposition
from av.video.reformatter import ColorRange

from bridge.media.codecs.frames import Frame
from bridge.media.codecs.sniff import Kind
from bridge.media.codecs.videos import open_video, video_frames


def sequence_frames(data: bytes, kind: Kind) -> Iterator[Frame]:
    """Transparency is a second, grey stream of the same length."""
    with open_video(data, Kind.MP4) as container:
        streams = [each for each in container.streams.video if each.codec_context is not None]
        # Neither the tiles of a large picture nor thumbnails are marked so.
        wholes = [each for each in streams if each.disposition & Disposition.default]
        if not wholes:
            return
        main = max(wholes, key=lambda each: each.frames)
        colours = video_frames(data, Kind.MP4, main.index)
        masks = [each.index for each in streams if _is_mask(each, main)]
    if masks:
        yield from map(_masked, colours, video_frames(data, Kind.MP4, masks[0]))
    else:
        yield from colours


def _is_mask(stream: av.VideoStream, main: av.VideoStream) -> bool:
    alike = (stream.frames, stream.width, stream.height) == (main.frames, main.width, main.height)
    return alike and stream.index != main.index and (stream.pix_fmt or "").startswith("gray")


def _masked(frame: Frame, mask: Frame) -> Frame:
    pixels, grey = (
        each.image.reformat(format="rgba", threads=1).to_ndarray() for each in (frame, mask)
    )
    if mask.image.color_range == ColorRange.MPEG:  # FFmpeg takes all grey for full range
        grey = np.interp(grey[..., :1], (16, 235), (0, 255)).astype(np.uint8)
    pixels[..., 3] = grey[..., 0]
    return replace(frame, image=av.VideoFrame.from_ndarray(pixels, "rgba"))
