"""A GIF's frames, for FFmpeg's decoder. Its demuxer is slow, and overlooks some in old GIFs."""

import struct
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any

import av

from bridge.media.codecs.frames import MOST_ANIMATED_PIXELS, Frame, as_in_a_browser, check_size
from bridge.media.codecs.sniff import Kind
from bridge.media.codecs.videos import MAX_FRAMES, decoded, new_decoder
from bridge.media.formats import MAX_SECONDS

SCREEN = struct.Struct("<6xHH2xB")  # width, height, and the shape of a pixel
EXTENSION, CONTROL, PICTURE = b"!", b"!\xf9", b","
HUNDREDTH = 0.01


def gif_frames(data: bytes, kind: Kind) -> Iterator[Frame]:
    width, height, aspect = SCREEN.unpack_from(data)
    packets = list(islice(_packets(data), MAX_FRAMES))
    check_size((width, height), len(packets), MOST_ANIMATED_PIXELS)
    stretch = (aspect + 15) / 64 if aspect else 1
    return decoded(new_decoder(kind.value), packets, HUNDREDTH, stretch)


def _packets(gif: bytes) -> Iterator["av.Packet[Any]"]:
    """Each picture of the first MAX_SECONDS, with the blocks before it."""
    taken = time = delay = 0
    for start, end in pairwise(gif_blocks(gif)):
        if gif.startswith(CONTROL, start):
            delay = int.from_bytes(gif[start + 4 : start + 6], "little")
        elif gif.startswith(PICTURE, start) and time * HUNDREDTH < MAX_SECONDS:
            packet, shown = av.Packet(gif[taken:end]), round(100 * as_in_a_browser(delay / 100))
            packet.pts, packet.duration = time, shown
            yield packet
            taken, time, delay = end, time + shown, 0


def gif_blocks(gif: bytes) -> list[int]:
    """Where each begins, and then where the last ends. IndexError if that one is cut short."""

    def palette(flags: int) -> int:
        return 6 << (flags & 7) if flags & 0x80 else 0

    blocks = [at := 13 + palette(gif[10])]
    while gif.startswith((EXTENSION, PICTURE), at):
        at += 2 if gif.startswith(EXTENSION, at) else 11 + palette(gif[at + 9])
        while length := gif[at]:
            at += length + 1
        blocks.append(at := at + 1)
    return blocks
