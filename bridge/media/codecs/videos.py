"""What FFmpeg decodes: MP4 and WebM, and the frames of a GIF."""

import math
from collections.abc import Iterator
from io import BytesIO
from itertools import chain, islice, takewhile
from typing import Any, cast

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video.reformatter import VideoReformatter

from bridge.media.codecs.frames import (
    CLIP_SIDE,
    PHOTO_SIDE,
    SHORTEST_FRAME,
    USUAL_DELAY,
    Frame,
    check_size,
    fit,
    worth_keeping,
)
from bridge.media.codecs.sniff import Kind
from bridge.media.formats import MAX_SECONDS, MAX_SIDE
from bridge.media.refusals import DamagedFile, SoundOnly

MAX_FRAMES = 240 * MAX_SECONDS
CODECS = "h264,hevc,h263,mpeg4,mjpeg,prores,vp8,vp9,libvpx,libvpx-vp9,libdav1d"
# FFmpeg's own VP8 and VP9 decoders drop a sticker's transparency.
ALPHA_DECODERS = {"vp8": "libvpx", "vp9": "libvpx-vp9"}
DECODER_LIMITS = {"max_pixels": str((MAX_SIDE + 64) ** 2), "threads": "1"}
UNSMOOTHED = {"skip_loop_filter": "all"}  # a fifth quicker, and scaling down hides the edges
LARGE_SIDE = 1600  # from here on, a clip shows under a tenth of the pixels
REORDERING = 2  # seconds by which a frame may be stored ahead of its time


def open_video(data: bytes, kind: Kind, *, probe: bool = True) -> InputContainer:
    """To probe is to decode some frames, for what the header may not say."""
    # With the demuxer named and no protocol allowed, a file cannot make FFmpeg open another.
    guards = {"protocol_whitelist": "none", "codec_whitelist": CODECS}
    return av.open(
        BytesIO(data),
        "r",
        format=kind.value,
        options={**DECODER_LIMITS, "skip_loop_filter" if probe else "skip_frame": "all"},
        container_options=guards if probe else {**guards, "probesize": "32"},
        metadata_errors="ignore",
    )


def picture_stream(container: InputContainer) -> av.VideoStream:
    for stream in container.streams.video:
        cover_art = stream.disposition & Disposition.attached_pic
        if stream.codec_context is not None and not cover_art:
            return stream
    raise SoundOnly if container.streams.audio else DamagedFile


def video_frames(data: bytes, kind: Kind, index: int | None = None) -> Iterator[Frame]:
    with open_video(data, kind) as container:
        stream = picture_stream(container) if index is None else container.streams[index]
        assert isinstance(stream, av.VideoStream)
        packets, tick = opening_packets(stream), float(stream.time_base or 0)
        end = _timestamp(stream, MAX_SECONDS)
        used = sum((packet.pts or 0) < end for packet in packets)
        check_size((stream.width, stream.height), min(used, MAX_FRAMES))
        # H.263 has no way to say that its pixels are square, and they usually are.
        stretch = 1.0 if stream.name == "h263" else float(stream.sample_aspect_ratio or 1)
        yield from decoded(_decoder(stream), packets, tick, stretch)


def opening_packets(stream: av.VideoStream) -> list["av.Packet[Any]"]:
    """All that the first MAX_SECONDS need, so that their cost is known before any is decoded."""
    filled = (each for each in cast(InputContainer, stream.container).demux(stream) if each.size)
    end = _timestamp(stream, MAX_SECONDS + REORDERING)
    return list(islice(takewhile(lambda packet: (packet.pts or 0) < end, filled), 2 * MAX_FRAMES))


def _timestamp(stream: av.VideoStream, seconds: int) -> float:
    return (stream.start_time or 0) + float(seconds / (stream.time_base or 1))


def new_decoder(codec: str) -> av.VideoCodecContext:
    decoder = cast(av.VideoCodecContext, av.CodecContext.create(codec, "r"))
    decoder.options = dict(DECODER_LIMITS)
    return decoder


def _decoder(stream: av.VideoStream) -> av.VideoCodecContext:
    decoder, options = stream.codec_context, {**DECODER_LIMITS, "codec_whitelist": CODECS}
    tags = {name.lower(): value for name, value in stream.metadata.items()}
    if tags.get("alpha_mode") == "1" and decoder.name in ALPHA_DECODERS:
        decoder = new_decoder(ALPHA_DECODERS[decoder.name])
    if max(stream.width, stream.height) >= LARGE_SIDE and decoder.name in ("h264", "hevc"):
        options |= UNSMOOTHED
        if (stream.average_rate or 0) > 1 / SHORTEST_FRAME:
            options["skip_frame"] = "noref"  # most of these would be dropped anyway
    decoder.options = options
    return decoder


def decoded(
    decoder: av.VideoCodecContext, packets: list["av.Packet[Any]"], tick: float, stretch: float
) -> Iterator[Frame]:
    """Times count in `tick` seconds, and a pixel is `stretch` times as wide as it is high.

    Each frame lasts until the next begins, for declared durations are often missing.
    """
    images = chain.from_iterable(map(decoder.decode, [*packets, None]))
    frames = _reduced(images, tick, stretch)
    shown, start, delay = next(frames, None), 0.0, USUAL_DELAY
    while shown:
        following = next(frames, None)
        declared = (following.start if following else shown.end) - shown.start
        delay = declared if declared > 0 else delay
        end = round(start + delay, 6)
        yield Frame(start, min(end, MAX_SECONDS), shown.size, shown.image, shown.turns)
        shown, start = following, end


def _reduced(images: Iterator[av.VideoFrame], tick: float, stretch: float) -> Iterator[Frame]:
    """With the times that the file declares. A large frame is reduced, or dropped, at once."""
    scaler, last_kept = VideoReformatter(), -math.inf
    for image in images:
        check_size(stored := (image.width, image.height))
        start, turns = (image.pts or 0) * tick, round(image.rotation / 90) % 4
        end = start + image.duration * tick
        if max(stored) >= LARGE_SIDE:
            if start > last_kept and not worth_keeping(start, end, last_kept):
                del image  # or it would be held while the next is decoded
                continue
            side = PHOTO_SIDE if last_kept == -math.inf else CLIP_SIDE
            size = fit(stored, (side, side))
            image = scaler.reformat(image, *size, interpolation="AREA", threads=1)
        last_kept = start
        width, height = max(1, round(stored[0] * stretch)), stored[1]
        yield Frame(start, end, (height, width) if turns % 2 else (width, height), image, turns)
