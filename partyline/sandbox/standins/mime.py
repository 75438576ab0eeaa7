"""The type of a file, by its first bytes."""

UNKNOWN = "application/octet-stream"
_SIGNS = {
    b"GIF8": "image/gif",
    b"\x89PNG": "image/png",
    b"\xff\xd8": "image/jpeg",
    b"WEBP": "image/webp",
    b"\x1a\x45\xdf\xa3": "video/webm",
    b"ftyphei": "image/heic",
    b"ftyp": "video/mp4",
}


def mime_of(data: bytes) -> str:
    return next((mime for sign, mime in _SIGNS.items() if sign in data[:12]), UNKNOWN)
