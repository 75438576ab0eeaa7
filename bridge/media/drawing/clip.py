"""A stored clip, played at any size and pace."""

from collections.abc import Iterator
from io import BytesIO
from itertools import cycle, repeat

from av.container import InputContainer
from av.video.reformatter import VideoReformatter
from PIL import Image

from bridge.media.codecs.encode import Model, Pixels, pixels_of, planes, planes_of
from bridge.media.codecs.frames import Size
from bridge.media.codecs.sniff import Kind, sniff
from bridge.media.codecs.videos import open_video

SCALING = "BICUBLIN"  # bicubic for brightness, which is what makes a caption sharp


def ticks(seconds: float, delay: float) -> int:
    return max(1, round(seconds / delay))


class Clip:
    """What `prepare` made: an H.264 MP4 or a JPEG."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.moving = sniff(data) is Kind.MP4
        if self.moving:
            with self._open() as container:
                stream = container.streams.video[0]
                self.size, self.frames = (stream.width, stream.height), stream.frames
                self.seconds = float((stream.duration or 0) * (stream.time_base or 0))
        else:
            self.size, self.seconds, self.frames = self.still().size, 0, 1

    def _open(self) -> InputContainer:
        return open_video(self._data, Kind.MP4, probe=False)

    def still(self) -> Image.Image:
        return Image.open(BytesIO(self._data), formats=[Kind.JPEG.value])

    def play(self, size: Size, delay: float, model: Model, loops: bool) -> Iterator[list[Pixels]]:
        """The planes of a picture every `delay` seconds. If it loops, they are kept, not remade."""
        if not self.moving:
            still = self.still().resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
            return repeat(planes(pixels_of(still, model)))
        once = self._once(size, delay, model)
        return cycle(once) if loops else once

    def _once(self, size: Size, delay: float, model: Model) -> Iterator[list[Pixels]]:
        scaler = VideoReformatter()
        with self._open() as container:
            stream = container.streams.video[0]
            sparse = stream.frames * delay >= 1.9 * self.seconds  # every other frame goes unseen
            skipped = "noref" if sparse else "default"
            stream.codec_context.options = {"threads": "1", "skip_frame": skipped}
            frames = container.decode(stream)
            following, picture = next(frames, None), []
            began = following.time if following else 0
            for tick in range(ticks(self.seconds, delay)):
                due = None
                while following and following.time - began <= (tick + 0.25) * delay:
                    due, following = following, next(frames, None)
                if due:
                    scaled = scaler.reformat(due, *size, model, interpolation=SCALING, threads=1)
                    picture = planes_of(scaled)
                yield picture
