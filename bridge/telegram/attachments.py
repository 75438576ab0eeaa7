"""The file that a Telegram message carries."""

from pathlib import PurePosixPath
from typing import Literal

import telegram
from telegram import Animation, Document, PhotoSize, Sticker, Video, VideoNote

from bridge.channel.messages import Attachment

PICTURE_SUFFIXES = {
    *(".gif", ".jpg", ".jpeg", ".png", ".apng", ".webp", ".heic", ".heif", ".avif", ".bmp"),
    *(".mp4", ".m4v", ".mov", ".webm", ".mkv", ".3gp", ".tgs"),
}


def attachments_of(message: telegram.Message) -> tuple[Attachment, ...]:
    if message.animation:  # it comes as a document too
        return (_attach(message.animation, reusable=True),)
    if message.photo:
        largest = max(message.photo, key=lambda size: size.width * size.height)
        return (_attach(largest, reusable=True),)
    if clip := message.video or message.video_note or message.sticker:
        return (_attach(clip),)
    if document := message.document:
        return (_attach(document, "picture" if _looks_like_picture(document) else "document"),)
    if message.effective_attachment or message.checklist:
        return (Attachment(source="", kind="other"),)
    return ()


def _looks_like_picture(document: Document) -> bool:
    suffix = PurePosixPath(document.file_name or "").suffix.lower()
    return suffix in PICTURE_SUFFIXES or (document.mime_type or "").startswith(("image/", "video/"))


def _attach(
    file: Animation | Document | PhotoSize | Sticker | Video | VideoNote,
    kind: Literal["picture", "document", "other"] = "picture",
    *,
    reusable: bool = False,
) -> Attachment:
    return Attachment(
        source=file.file_id,
        kind=kind,
        name=getattr(file, "file_name", None) or "",
        size=file.file_size,
        identity=f"telegram:{file.file_unique_id}",
        handle=file.file_id if reusable else "",
    )
