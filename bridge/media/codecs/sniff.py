"""What a file really is, and whether all of it arrived. Names and declared types are ignored."""

import re
import struct
from enum import Enum

from bridge.media import refusals
from bridge.media.formats import MAX_MEDIA_BYTES


class Kind(Enum):
    """Each value is the name of the FFmpeg demuxer, Pillow plugin or library that reads it."""

    GIF = "gif"
    MP4 = "mov"
    WEBM = "matroska"
    JPEG = "JPEG"
    PNG = "PNG"
    WEBP = "WEBP"
    HEIC = "HEIF"
    AVIF = "AVIF"
    TGS = "rlottie"


SIGNATURES = {
    rb"GIF8[79]a": Kind.GIF,
    rb"\x1f\x8b": Kind.TGS,
    rb"\xff\xd8\xff": Kind.JPEG,
    rb"\x89PNG": Kind.PNG,
    rb"RIFF....WEBP": Kind.WEBP,
    rb"\x1a\x45\xdf\xa3": Kind.WEBM,
    rb"....ftypavi[fs]": Kind.AVIF,
    rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)": Kind.HEIC,
    rb"....(ftyp|moov|mdat|wide\0|free\0)": Kind.MP4,
}
REFUSALS = {
    rb"(?i)(\xef\xbb\xbf)?\s*BEGIN:VCARD": refusals.ContactCard,
    rb"ID3|OggS|#!AMR|fLaC|caff|RIFF....WAVE|\xff[\xf1-\xfb]": refusals.SoundOnly,
}


def sniff(data: bytes) -> Kind:
    if not data:
        raise refusals.EmptyFile
    if len(data) > MAX_MEDIA_BYTES:
        raise refusals.FileTooLarge(MAX_MEDIA_BYTES >> 20)
    for signature, kind in SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            if _cut_short(data, kind):
                raise refusals.DamagedFile
            return kind
    for signature, refusal in REFUSALS.items():
        if re.match(signature, data, re.DOTALL):
            raise refusal
    raise refusals.UnknownFileType


def _cut_short(data: bytes, kind: Kind) -> bool:
    """Pillow notices a missing end by itself; FFmpeg plays what there is and says nothing."""
    measures = {Kind.GIF: lambda gif: gif_blocks(gif)[-1], Kind.WEBM: _webm_length}
    measure = _mp4_length if kind in (Kind.MP4, Kind.HEIC, Kind.AVIF) else measures.get(kind)
    try:
        return measure is not None and measure(data) > len(data)
    except (IndexError, struct.error):
        return True


def gif_blocks(data: bytes) -> list[int]:
    """Where each begins, and then where the last ends."""

    def palette(flags: int) -> int:
        return 6 << (flags & 7) if flags & 0x80 else 0

    blocks = [at := 13 + palette(data[10])]
    while data[at : at + 1] in (b"!", b","):  # an extension, or a frame
        at += 2 if data[at] == ord("!") else 11 + palette(data[at + 9])
        while data[at]:
            at += data[at] + 1
        blocks.append(at := at + 1)
    return blocks


def _mp4_length(data: bytes) -> int:
    """Where the last box that matters ends: some phones append notes of their own."""
    at = end = 0
    while at + 8 <= len(data):
        size, name = struct.unpack_from(">I4s", data, at)
        if size == 1:
            (size,) = struct.unpack_from(">Q", data, at + 8)
        if size < 8:
            break
        at += size
        if name in (b"moov", b"moof", b"mdat"):
            end = at
    return end


def _webm_length(data: bytes) -> int:
    at = 0
    for _element in ("header", "segment"):
        at += 4
        width = 9 - data[at].bit_length()
        unknown = (1 << 7 * width) - 1  # what a live recorder writes
        size = int.from_bytes(data[at : at + width]) & unknown
        at += width + (0 if size == unknown else size)
    return at
