"""Turn a file's bytes into text, or say what kind of file it is instead."""

import codecs
import re

from bridge.decks.cards import FORMATS, UnreadableDeck

_AS_TEXT = "Save the cards as plain text (.txt), one a line, and send that."
_NOT_DECKS = [
    (rb"\s*%PDF-", f"That is a PDF. {_AS_TEXT}"),
    (rb"\{\\rtf", f"That is a rich text (RTF) document. {_AS_TEXT}"),
    (
        rb"\xd0\xcf\x11\xe0",
        "That is an old Excel or Word file (.xls, .doc), or one locked with a password. "
        "Save it as .xlsx, CSV or plain text, with no password.",
    ),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|BM....\x00{4}"
        rb"|\x00...ftyp(?:hei|mif|avif)",
        f"That is a picture, and I can't read cards from pictures. {_AS_TEXT}",
    ),
    (rb"\x00...ftyp|\x1a\x45\xdf\xa3", f"That is a video, not a deck. Send {FORMATS}."),
    (
        rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY",
        "That is a compressed archive. Unpack it and send the deck file inside.",
    ),
]
_BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins like the UTF-16 mark, so it comes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_CODE_FENCE = re.compile(r"```\w*\n(.*)```", re.S)
_MARKUP = re.compile(r"\s*<(?:!doctype|html|\?xml|table)\b", re.I)
# Other code pages, read as Windows-1252: runs of accents, or a Mac's apostrophe and e-acute.
_GARBLED = re.compile("[\xc0-\xff]{5}|[a-z][ÕŽ]|\ufffd")


def decode(data: bytes) -> str:
    """The file as text with Unix line ends."""
    for signature, message in _NOT_DECKS:
        if re.match(signature, data, re.S):
            raise UnreadableDeck(message)
    text = _decode_wide(data) or _decode_narrow(data)
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if _is_binary(text):
        raise UnreadableDeck(f"That file is not text or a spreadsheet. Send {FORMATS}.")
    if _MARKUP.match(text):
        raise UnreadableDeck(f"That is a web page or XML, not a deck. {_AS_TEXT}")
    text = re.sub("\r{1,2}\n|[\r\u2029]", "\n", text)
    fenced = _CODE_FENCE.fullmatch(text.strip())  # as copied out of a chat
    return fenced[1] if fenced else text


def _is_binary(text: str) -> bool:
    return len(_CONTROL.findall(text)) > max(1, len(text) // 50)


def _decode_wide(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError:
                raise _cut_short() from None
    # With no mark, UTF-16 shows by its spaces and line ends, each beside a zero byte.
    zeros = data.rstrip(b"\x00").count(0)
    if zeros == 0 or (zeros == 1 and len(data) % 2):
        return None
    readings = [data.decode(encoding, "replace") for encoding in ("utf-16-le", "utf-16-be")]
    text = max(readings, key=_ascii_count)
    if _ascii_count(text) * 2 < zeros or "\ufffd" in text[:-1]:
        return None
    if text.endswith("\ufffd"):
        raise _cut_short()
    # A stray zero in ordinary text must not turn the whole file into Chinese.
    narrow_breaks = data.count(b"\n") + data.count(b" ")
    wide_breaks = text.count("\n") + text.count(" ")
    return text if zeros * 4 > len(data) or wide_breaks * 4 >= narrow_breaks else None


def _ascii_count(text: str) -> int:
    return len(text.encode("ascii", "ignore"))


def _decode_narrow(data: bytes) -> str:
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data" and not data[: error.start].isascii():
            raise _cut_short() from None
    if _is_binary(text := data.decode("latin-1")):
        return text
    # Line by line, since a deck pasted together from two files may hold both encodings.
    lines = data.splitlines(keepends=True)
    return "".join(_decode_line(line, number) for number, line in enumerate(lines, 1))


def _decode_line(line: bytes, number: int) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        text = line.decode("cp1252", "replace")
    if _GARBLED.search(text):
        raise UnreadableDeck(
            f"Line {number} is in a text encoding that I can't tell for sure. "
            'Save the file as UTF-8 (in Excel, "CSV UTF-8") and send it again.'
        )
    return text


def _cut_short() -> UnreadableDeck:
    return UnreadableDeck("That file is cut short or damaged. Save it again and resend it.")
