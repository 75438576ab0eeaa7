"""A stored clip, played at any size and pace."""

from collections.abc import Iterator
from io import BytesIO
from itertools import chain, cycle, repeat

import av
from av.video.reformatter import Interpolation, VideoReformatter
from PIL import Image

from bridge.media.codecs.encode import Model, Pixels, in_batches, pixels_of, planes, planes_of
from bridge.media.codecs.frames import Size
from bridge.media.codecs.sniff import Kind, sniff
from bridge.media.codecs.videos import UNSMOOTHED, new_decoder, open_video

SCALING = Interpolation.BICUBLIN  # bicubic for brightness, which is what makes a caption sharp
MUCH_REDUCED = 0.75


def ticks(seconds: float, delay: float) -> int:
    return max(1, round(seconds / delay))


class Clip:
    """What `prepare` made: an H.264 MP4 or a JPEG."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.moving = sniff(data) is Kind.MP4
        if self.moving:
            with open_video(data, Kind.MP4, probe=False) as container:
                stream = container.streams.video[0]
                self.size, self.frames = (stream.width, stream.height), stream.frames
                self._tick = float(stream.time_base or 0)
                self.seconds = float((stream.duration or 0) * (stream.time_base or 0))
                self._header = stream.codec_context.extradata
                self._reordering = stream.codec_context.reorder_depth
                self._packets = list(container.demux(stream))
        else:
            self.size, self.seconds, self.frames = self.still().size, 0, 1

    def still(self) -> Image.Image:
        return Image.open(BytesIO(self._data), formats=[Kind.JPEG.value])

    def play(self, size: Size, delay: float, model: Model, loops: bool) -> Iterator[list[Pixels]]:
        """The planes of a picture every `delay` seconds. If it loops, they are kept, not remade."""
        if not self.moving:
            still = self.still().resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
            return repeat(planes(pixels_of(still, model)))
        once = in_batches(self._once(size, delay, model))
        return cycle(once) if loops else once

    def _once(self, size: Size, delay: float, model: Model) -> Iterator[list[Pixels]]:
        scaler, frames = VideoReformatter(), self._decoded(size, delay)
        following, picture = next(frames, None), []
        began = (following.pts or 0) if following else 0
        for tick in range(ticks(self.seconds, delay)):
            due, until = None, began + (tick + 0.25) * delay / self._tick
            while following and (following.pts or 0) <= until:
                due, following = following, next(frames, None)
            if due:
                scaled = scaler.reformat(due, *size, model, interpolation=SCALING, threads=1)
                picture = planes_of(scaled)
            yield picture

    def _decoded(self, size: Size, delay: float) -> Iterator[av.VideoFrame]:
        """With no more care than will show at that size and pace."""
        decoder = new_decoder("h264")
        decoder.extradata, decoder.reorder_depth = self._header, self._reordering
        if self.frames * delay >= 1.9 * self.seconds:  # every other frame goes unseen
            decoder.options["skip_frame"] = "noref"
        if size[0] <= MUCH_REDUCED * self.size[0]:
            decoder.options.update(UNSMOOTHED)
        return chain.from_iterable(map(decoder.decode, self._packets))
