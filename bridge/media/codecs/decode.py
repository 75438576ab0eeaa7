"""Read any accepted file as a run of upright, opaque pictures with their times."""

import struct
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from itertools import chain, islice
from typing import cast

import av
import pillow_heif
from av.container import InputContainer
from av.stream import Disposition
from av.video.reformatter import ColorRange, VideoReformatter
from PIL import Image, ImageCms, ImageOps, ImageSequence

from bridge.media.codecs.sniff import Kind, sniff
from bridge.media.formats import MAX_PHOTO_PIXELS, MAX_SECONDS, MAX_SIDE
from bridge.media.refusals import DamagedFile, SoundOnly, TooManyPixels

Size = tuple[int, int]

PHOTO_SIDE = 1280
MAX_FRAMES = 240 * MAX_SECONDS
USUAL_DELAY = 0.1
DECODER_ERRORS = (
    av.FFmpegError,
    OSError,
    ValueError,
    EOFError,
    SyntaxError,
    RuntimeError,
    IndexError,
    struct.error,
)
CODECS = "gif,h264,hevc,h263,mpeg4,mjpeg,prores,vp8,vp9,libvpx,libvpx-vp9,libdav1d"
# FFmpeg's own VP8 and VP9 decoders drop a sticker's transparency.
ALPHA_DECODERS = {"vp8": "libvpx", "vp9": "libvpx-vp9"}
BT601_OR_UNSAID = (2, 5, 6)  # FFmpeg's numbers for a colour matrix
DECODER_LIMITS = {"max_pixels": str((MAX_SIDE + 64) ** 2), "threads": "1"}

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, decode_threads=1)
Image.MAX_IMAGE_PIXELS = None  # the limits here are tighter, and refuse instead of warning


@dataclass(frozen=True)
class Frame:
    """Scaling costs more than decoding, so a frame is drawn only if asked, at the size asked."""

    start: float
    end: float
    size: Size
    scaled: Callable[[Size], Image.Image]
    plain: av.VideoFrame | None = None  # the decoded frame, if it is as we store ours

    def picture(self, size: Size, backdrop: str = "white") -> Image.Image:
        picture = self.scaled(size)
        if picture.mode == "RGB":
            return picture
        flat = Image.new("RGB", size, backdrop)
        flat.paste(picture, mask=picture)
        return flat


def fit(size: Size, box: Size) -> Size:
    """The largest size of this shape inside the box, in the even numbers that H.264 needs."""
    scale = min(box[0] / size[0], box[1] / size[1])
    width, height = (max(2, round(side * scale / 2) * 2) for side in size)
    return width, height


def read_frames(data: bytes) -> Iterator[Frame]:
    """Yield the first MAX_SECONDS: at least one frame, and exactly one for a still."""
    kind = sniff(data)
    read = _video_frames if kind in (Kind.GIF, Kind.MP4, Kind.WEBM) else _image_frames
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


def _check_sides(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise TooManyPixels


def _video_frames(data: bytes, kind: Kind) -> Iterator[Frame]:
    if kind is Kind.GIF:
        _check_sides(*struct.unpack_from("<HH", data, 6))
    # With the demuxer named and no protocol allowed, a file cannot make FFmpeg open another.
    with av.open(
        BytesIO(data),
        "r",
        format=kind.value,
        options=DECODER_LIMITS,
        container_options={"protocol_whitelist": "none", "codec_whitelist": CODECS},
        metadata_errors="ignore",
    ) as container:
        stream = _picture_stream(container)
        # H.263 has no way to say that its pixels are square, and they usually are.
        stretch = 1.0 if stream.name == "h263" else float(stream.sample_aspect_ratio or 1)
        scalers: dict[Size, VideoReformatter] = defaultdict(VideoReformatter)  # slow to set up
        for start, end, frame in _timed(_decode(container, stream), stream):
            _check_sides(frame.width, frame.height)
            width, height = max(1, round(frame.width * stretch)), frame.height
            size = (height, width) if frame.rotation % 180 == 90 else (width, height)
            plain = frame if _is_plain(frame) else None
            yield Frame(start, end, size, partial(_scale_video, scalers, frame), plain)


def _is_plain(frame: av.VideoFrame) -> bool:
    usual_colours = frame.colorspace in BT601_OR_UNSAID and frame.color_range != ColorRange.JPEG
    return frame.format.name == "yuv420p" and usual_colours and not frame.rotation


def _picture_stream(container: InputContainer) -> av.VideoStream:
    for stream in container.streams.video:
        cover_art = stream.disposition & Disposition.attached_pic
        if stream.codec_context is not None and not cover_art:
            return stream
    raise SoundOnly if container.streams.audio else DamagedFile


def _decode(container: InputContainer, stream: av.VideoStream) -> Iterator[av.VideoFrame]:
    decoder = stream.codec_context
    _check_sides(decoder.width, decoder.height)
    tags = {name.lower(): value for name, value in stream.metadata.items()}
    if tags.get("alpha_mode") == "1" and decoder.name in ALPHA_DECODERS:
        with_alpha = av.CodecContext.create(ALPHA_DECODERS[decoder.name], "r")
        decoder = cast(av.VideoCodecContext, with_alpha)
    decoder.options = {**DECODER_LIMITS, "codec_whitelist": CODECS}
    for packet in container.demux(stream):
        yield from decoder.decode(packet)


def _timed(
    frames: Iterator[av.VideoFrame], stream: av.VideoStream
) -> Iterator[tuple[float, float, av.VideoFrame]]:
    """Each frame lasts until the next begins, for declared durations are often missing."""
    tick = float(stream.time_base or 0)
    shown = next(frames, None)
    if shown is None:
        return
    start, delay = 0.0, USUAL_DELAY
    for frame in chain(frames, [None]):
        ticks = (frame.pts or 0) - (shown.pts or 0) if frame else shown.duration
        delay = ticks * tick if ticks > 0 else delay
        if stream.name == "gif":
            delay = _as_in_a_browser(delay)
        yield start, min(start + delay, MAX_SECONDS), shown
        shown, start = frame or shown, start + delay


def _as_in_a_browser(delay: float) -> float:
    return delay if delay > 0.01 else USUAL_DELAY


def _scale_video(
    scalers: dict[Size, VideoReformatter], frame: av.VideoFrame, size: Size
) -> Image.Image:
    scaler = scalers[size]
    turn = round(frame.rotation / 90) * 90
    width, height = size[::-1] if turn % 180 else size
    mode = "RGBA" if any(part.is_alpha for part in frame.format.components) else "RGB"
    layout = "rgba" if mode == "RGBA" else "rgb24"
    try:
        scaled = scaler.reformat(frame, width, height, layout, interpolation="BICUBIC", threads=1)
    except av.FFmpegError as error:
        raise DamagedFile from error
    plane = scaled.planes[0]
    picture = Image.frombytes(mode, (width, height), bytes(plane), "raw", mode, plane.line_size)
    return picture.rotate(turn, expand=True) if turn else picture


def _image_frames(data: bytes, kind: Kind) -> Iterator[Frame]:
    if kind is Kind.WEBP and data[12:16] == b"VP8X" and data[20] & 0x02:
        # An animation of opaque patches on a clear canvas often omits its transparency flag.
        data = data[:20] + bytes([data[20] | 0x10]) + data[21:]
    formats = [kind.value, Kind.AVIF.value] if kind is Kind.HEIC else [kind.value]
    with Image.open(BytesIO(data), formats=formats) as image:
        # Further pictures in a JPEG or HEIC are depth maps and bursts, not an animation.
        if kind in (Kind.JPEG, Kind.HEIC) or not getattr(image, "is_animated", False):
            photo = _photo(image)
            yield Frame(0, USUAL_DELAY, photo.size, partial(_scale_image, photo))
            return
        _check_sides(*image.size)
        start = 0.0
        for page in ImageSequence.Iterator(image):
            picture = page.convert("RGBA")
            delay = page.info.get("duration", 0) / 1000
            end = min(start + _as_in_a_browser(delay), MAX_SECONDS)
            yield Frame(start, end, picture.size, partial(_scale_image, picture))
            start = end


def _photo(image: Image.Image) -> Image.Image:
    if image.width * image.height > MAX_PHOTO_PIXELS:
        raise TooManyPixels
    image.draft(None, fit(image.size, (PHOTO_SIDE, PHOTO_SIDE)))
    image.load()
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
        image = image.point(lambda level: level / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    photo = image if image.mode == mode else image.convert(mode)
    photo.thumbnail((PHOTO_SIDE, PHOTO_SIDE), Image.Resampling.LANCZOS)
    # A picture is still worth showing when the notes attached to it are damaged.
    with suppress(*DECODER_ERRORS, TypeError):
        ImageOps.exif_transpose(photo, in_place=True)
    if profile := photo.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(photo, BytesIO(profile), srgb, inPlace=True)
    photo = photo.copy()
    photo.info = {}
    return photo


def _scale_image(picture: Image.Image, size: Size) -> Image.Image:
    return picture.resize(size, Image.Resampling.BICUBIC)
