"""Small generated clips and photos: one scene for each seed, in any form."""

import colorsys
import math
import random
from functools import cache, partial
from io import BytesIO

import av
from av.video.reformatter import VideoReformatter
from PIL import Image, ImageDraw, ImageFont, ImageSequence

SIZE = (192, 144)
FPS = 10
FRAMES = 12


@cache
def clip(seed, form="gif", caption=""):
    """The same seed and caption are the same GIF in either form."""
    pictures = footage(seed, caption)
    return video(pictures) if form == "mp4" else animation(pictures)


@cache
def shrunk(seed, caption=""):
    """The clip as a carrier passes it on: smaller, half the frames, 64 colours."""
    pictures = [
        picture.resize((160, 120), Image.Resampling.BILINEAR).quantize(64)
        for picture in footage(seed, caption)[::2]
    ]
    return animation(pictures, duration=2000 // FPS)


@cache
def photo(seed):
    return still(footage(seed, size=(640, 480), frames=1)[0])


def footage(seed, caption="", *, size=SIZE, frames=FRAMES):
    """Balls that swing over a skyline."""
    chance = random.Random(seed)
    width, height = size
    hue = chance.random()

    def colour(turn, value):
        return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue + turn, 0.6, value))

    backdrop = Image.new("RGB", size, colour(0, 0.7))
    draw = ImageDraw.Draw(backdrop)
    for _ in range(9):
        left, top = chance.uniform(-0.1, 0.9) * width, chance.uniform(0.1, 0.9) * height
        shade = colour(chance.uniform(0, 0.2), chance.uniform(0.15, 0.6))
        draw.rectangle((left, top, left + width / 6, height), shade)
    balls = [[chance.uniform(0, math.tau) for _ in "xy"] for _ in range(3)]
    font = ImageFont.load_default(height // 7)

    pictures = []
    for index in range(frames):
        picture = backdrop.copy()
        draw = ImageDraw.Draw(picture)
        for number, (across, down) in enumerate(balls):
            x = width * (0.5 + 0.38 * math.sin(across + index / 4))
            y = height * (0.45 + 0.3 * math.sin(down + index / 3))
            draw.circle((x, y), height / (7 + 2 * number), colour(0.3 + number / 6, 1), "white")
        where = (width / 2, height * 0.95)
        draw.text(where, caption, "white", font, "ms", stroke_width=2, stroke_fill="black")
        pictures.append(picture)
    return pictures


def still(picture, kind="JPEG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def animation(pictures, kind="GIF", duration=1000 // FPS, **options):
    first, *rest = pictures
    return still(
        first, kind, save_all=True, append_images=rest, duration=duration, loop=0, **options
    )


def video(
    pictures, container="mp4", codec="libx264", *, fps=FPS, pixels="yuv420p", rotation=0, **options
):
    file = BytesIO()
    if codec == "libx264":
        options.setdefault("mbtree", "0")  # with it, AVX-512 makes a different file each time
    with av.open(file, "w", format=container) as output:
        stream = output.add_stream(codec, rate=fps, options={"threads": "1", **options})
        stream.width, stream.height = pictures[0].size
        stream.pix_fmt = pixels
        if rotation:
            stream.set_display_rotation(rotation)
        converter = VideoReformatter()
        for picture in pictures:
            frame = av.VideoFrame.from_bytes(picture.convert("RGBA").tobytes(), *picture.size)
            output.mux(stream.encode(converter.reformat(frame, format=pixels, threads=1)))
        output.mux(stream.encode())
    return file.getvalue()


def pictures_in(data):
    """Every frame of a video, a GIF or a still, as a viewer would show it."""
    if data.startswith((b"GIF", b"\xff\xd8", b"\x89PNG")):
        return [page.convert("RGB") for page in ImageSequence.Iterator(Image.open(BytesIO(data)))]
    with av.open(BytesIO(data)) as container:
        container.streams.video[0].thread_count = 1
        to_rgb = partial(VideoReformatter().reformat, format="rgb24", threads=1)
        return [Image.fromarray(to_rgb(frame).to_ndarray()) for frame in container.decode(video=0)]
