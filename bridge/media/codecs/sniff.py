"""What a file really is, and whether all of it arrived. Names and declared types are ignored."""

import re
import struct
from enum import Enum

from bridge.media import refusals
from bridge.media.formats import MAX_MEDIA_BYTES


class Kind(Enum):
    """Each value names the FFmpeg demuxer or decoder, Pillow plugin or library that reads it."""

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
    """FFmpeg's demuxers play what there is and say nothing. The other readers notice."""
    try:
        if kind is Kind.WEBM:
            return _webm_length(data) > len(data)
        return kind in (Kind.MP4, Kind.HEIC, Kind.AVIF) and _mp4_length(data) > len(data)
    except (IndexError, struct.error):
        return True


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
