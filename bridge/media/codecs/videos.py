"""What FFmpeg decodes: GIF, MP4 and WebM."""

import math
import struct
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from itertools import islice, pairwise, takewhile
from typing import Any, cast

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video.reformatter import VideoReformatter

from bridge.media.codecs import frames as sizes
from bridge.media.codecs.frames import Frame, check_size, fit, worth_keeping
from bridge.media.codecs.sniff import Kind, gif_blocks
from bridge.media.formats import MAX_SECONDS, MAX_SIDE
from bridge.media.refusals import DamagedFile, SoundOnly

MAX_FRAMES = 240 * MAX_SECONDS
CODECS = "gif,h264,hevc,h263,mpeg4,mjpeg,prores,vp8,vp9,libvpx,libvpx-vp9,libdav1d"
# FFmpeg's own VP8 and VP9 decoders drop a sticker's transparency.
ALPHA_DECODERS = {"vp8": "libvpx", "vp9": "libvpx-vp9"}
DECODER_LIMITS = {"max_pixels": str((MAX_SIDE + 64) ** 2), "threads": "1"}
LARGE_SIDE = 1600  # from here on, a clip shows under a tenth of the pixels
NO_DELAY = b"!\xf9\x04\0\0\0\0\0"  # a GIF's control block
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
    if kind is Kind.GIF:
        check_size(struct.unpack_from("<HH", data, 6))
        data = _with_delays(data)
    with open_video(data, kind, probe=kind is not Kind.GIF) as container:
        stream = picture_stream(container) if index is None else container.streams[index]
        assert isinstance(stream, av.VideoStream)
        packets = opening_packets(stream)
        used = sum(_time(packet, stream) < MAX_SECONDS for packet in packets)
        most = sizes.MOST_ANIMATED_PIXELS if kind is Kind.GIF else sizes.MOST_FILMED_PIXELS
        check_size((stream.width, stream.height), min(used, MAX_FRAMES), most)
        yield from _timed(_decode(stream, packets))


def _with_delays(gif: bytes) -> bytes:
    """FFmpeg overlooks a frame that directly follows another, as in the oldest GIFs."""
    blocks = gif_blocks(gif)
    bare = [
        at
        for before, at in pairwise(blocks)
        if gif[before : before + 1] == gif[at : at + 1] == b","
    ]
    return NO_DELAY.join(gif[start:end] for start, end in pairwise([0, *bare, len(gif)]))


def opening_packets(stream: av.VideoStream) -> list["av.Packet[Any]"]:
    """All that the first MAX_SECONDS need, so that their cost is known before any is decoded."""
    filled = (each for each in cast(InputContainer, stream.container).demux(stream) if each.size)
    timed = _as_in_a_browser(filled) if stream.name == "gif" else filled
    early = takewhile(lambda packet: _time(packet, stream) < MAX_SECONDS + REORDERING, timed)
    return list(islice(early, 2 * MAX_FRAMES))


def _as_in_a_browser(packets: Iterator["av.Packet[Any]"]) -> Iterator["av.Packet[Any]"]:
    start = 0  # a GIF counts in hundredths of a second
    for packet in packets:
        delay = round(100 * sizes.as_in_a_browser((packet.duration or 0) / 100))
        packet.pts, packet.dts, packet.duration = start, start, delay
        start += delay
        yield packet


def _time(part: "av.Packet[Any] | av.VideoFrame", stream: av.VideoStream) -> float:
    return ((part.pts or 0) - (stream.start_time or 0)) * float(stream.time_base or 0)


def _decoder(stream: av.VideoStream) -> av.VideoCodecContext:
    decoder, options = stream.codec_context, {**DECODER_LIMITS, "codec_whitelist": CODECS}
    tags = {name.lower(): value for name, value in stream.metadata.items()}
    if tags.get("alpha_mode") == "1" and decoder.name in ALPHA_DECODERS:
        with_alpha = av.CodecContext.create(ALPHA_DECODERS[decoder.name], "r")
        decoder = cast(av.VideoCodecContext, with_alpha)
    if max(stream.width, stream.height) >= LARGE_SIDE and decoder.name in ("h264", "hevc"):
        options["skip_loop_filter"] = "all"  # it smooths edges that scaling down will hide
        if (stream.average_rate or 0) > 1 / sizes.SHORTEST_FRAME:
            options["skip_frame"] = "noref"  # most of these would be dropped anyway
    decoder.options = options
    return decoder


def _decode(stream: av.VideoStream, packets: list["av.Packet[Any]"]) -> Iterator[Frame]:
    """With the times that the file declares. A large frame is reduced, or dropped, at once."""
    decoder, scaler, tick = _decoder(stream), VideoReformatter(), float(stream.time_base or 0)
    # H.263 has no way to say that its pixels are square, and they usually are.
    stretch = 1.0 if stream.name == "h263" else float(stream.sample_aspect_ratio or 1)
    last_kept = -math.inf

    def taken(image: av.VideoFrame) -> Frame | None:
        nonlocal last_kept
        check_size(stored := (image.width, image.height))
        start, turns = _time(image, stream), round(image.rotation / 90) % 4
        end = start + image.duration * tick
        if max(stored) >= LARGE_SIDE:
            if start > last_kept and not worth_keeping(start, end, last_kept):
                return None
            side = sizes.PHOTO_SIDE if last_kept == -math.inf else sizes.CLIP_SIDE
            image = scaler.reformat(
                image, *fit(stored, (side, side)), interpolation="AREA", threads=1
            )
        last_kept = start
        width, height = max(1, round(stored[0] * stretch)), stored[1]
        return Frame(start, end, (height, width) if turns % 2 else (width, height), image, turns)

    for packet in [*packets, None]:
        yield from filter(None, map(taken, decoder.decode(packet)))


def _timed(frames: Iterator[Frame]) -> Iterator[Frame]:
    """Each frame lasts until the next begins, for declared durations are often missing."""
    shown, start, delay = next(frames, None), 0.0, sizes.USUAL_DELAY
    while shown:
        following = next(frames, None)
        declared = (following.start if following else shown.end) - shown.start
        delay = declared if declared > 0 else delay
        end = round(start + delay, 6)
        yield replace(shown, start=start, end=min(end, MAX_SECONDS))
        shown, start = following, end
