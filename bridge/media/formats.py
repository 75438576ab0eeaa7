"""What media work takes and gives. Light enough for a web process to import."""

from dataclasses import dataclass
from typing import Literal

# The container in which a channel wants moving pictures. Stills are JPEG or PNG on every channel.
VideoFormat = Literal["mp4", "gif"]

MAX_MEDIA_BYTES = 20 * 1024 * 1024
MAX_SIDE = 4096
MAX_PHOTO_PIXELS = 50_500_000  # a phone's "50 megapixels" is up to 8192 x 6144
MAX_SECONDS = 10
MAX_CLIP_BYTES = 2_000_000  # of what we keep of a file
EXTENSIONS = {"video/mp4": "mp4", "image/gif": "gif", "image/jpeg": "jpg", "image/png": "png"}


@dataclass(frozen=True)
class Rendered:
    data: bytes
    mime: str


@dataclass(frozen=True)
class Prepared:
    """A player's file, re-encoded, with the fingerprint of the file as it came."""

    clip: Rendered
    moving: bool
    fingerprint: bytes
