"""Keep the frames of a small H.264 video as they are, and nothing else of its file."""

from collections.abc import Iterator
from io import BytesIO

import av
from av.bitstream import BitStreamFilterContext

from bridge.media.codecs.encode import create_mp4
from bridge.media.codecs.flatten import SMALLEST_SIDE, has_our_colours
from bridge.media.codecs.frames import Frame
from bridge.media.codecs.sniff import Kind
from bridge.media.codecs.videos import (
    DECODER_LIMITS,
    UNSMOOTHED,
    decoded,
    open_video,
    opening_packets,
    picture_stream,
)
from bridge.media.formats import MAX_CLIP_BYTES, MAX_SECONDS

# Every board decodes the clip again, so a larger or faster one is cheaper re-encoded.
LONGEST_SIDE = 640
MOST_PIXELS = 480 * 480
MOST_RATE = 34
# Slices and parameter sets. Every other kind of unit can hold notes, such as a location.
PICTURES_ONLY = "h264_mp4toannexb,filter_units=pass_types=1|5|7|8"


def is_plain(frame: Frame) -> bool:
    """Whether it is to be shown just as it is stored, and is small."""
    image, (width, height) = frame.image, frame.size
    small = SMALLEST_SIDE <= max(width, height) <= LONGEST_SIDE and width * height <= MOST_PIXELS
    as_stored = (image.width, image.height) == frame.size and not frame.turns
    return small and as_stored and has_our_colours(image) and not image.is_corrupt


def rough_frames(copy: bytes) -> Iterator[Frame]:
    """Every frame of what `remux` made: good enough to check and to sketch, but not to show."""
    with open_video(copy, Kind.MP4, probe=False) as container:
        stream = container.streams.video[0]
        stream.codec_context.options = DECODER_LIMITS | UNSMOOTHED
        packets = opening_packets(stream)
        yield from decoded(stream.codec_context, packets, float(stream.time_base or 0), 1)


def remux(data: bytes) -> tuple[bytes, int] | None:
    """The new MP4 and its number of frames, or None if the video needs re-encoding."""
    with open_video(data, Kind.MP4, probe=False) as container:
        stream = picture_stream(container)
        packets = opening_packets(stream)
        seconds = float(sum(packet.duration or 0 for packet in packets) * (stream.time_base or 0))
        brief = len(packets) / MOST_RATE <= seconds <= MAX_SECONDS
        # Trimming a video often only hides frames, and those must not travel on.
        whole = len(packets) == stream.frames and not any(each.is_discard for each in packets)
        if not (stream.name == "h264" and brief and whole):
            return None
        file, pictures_only = BytesIO(), BitStreamFilterContext(PICTURES_ONLY, stream)
        with create_mp4(file, len(packets)) as output:
            copy = output.add_mux_stream("h264", width=stream.width, height=stream.height)
            for packet in packets:
                for filtered in pictures_only.filter(packet):
                    bare = av.Packet(bytes(filtered))  # without its side data
                    bare.pts, bare.dts = filtered.pts, filtered.dts
                    bare.duration, bare.is_keyframe = filtered.duration, filtered.is_keyframe
                    bare.time_base, bare.stream = filtered.time_base, copy
                    output.mux(bare)
        return (file.getvalue(), len(packets)) if len(file.getvalue()) <= MAX_CLIP_BYTES else None
