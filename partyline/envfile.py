"""Reading and writing `.env`, however an editor or a shell saved it."""

import re
from collections.abc import Iterator, Mapping
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from engine.text import decode
from partyline.files import replacing

# Begins a line that is kept for later but not in force.
OFF = "# off: "
HEADING = "# Partyline's settings. docs/reference.md lists them all."

# Pasting from a web page or a word processor brings these along.
UNSEEN = str.maketrans("\u00a0", " ", "\u200b\u200e\u200f\u202a\u202c\ufeff\x1a")
_CURLY = str.maketrans("“”‘’", "\"\"''")
_STRAIGHT_VALUE = re.compile(r"""[^=]*=\s*(?:(['"]).*\1\s*(?:#.*)?|[^\s'"“”‘’].*)\s*""")
_ASSIGNMENT = re.compile(
    r"""(?P<start>[^=]*=(?:[ \t]*(?=[^\s#]))?)"""
    r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|.*?(?=\s+#|\s*$))(?P<comment>.*?)\s*""",
    re.DOTALL,
)
BOM = "\ufeff"
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")


class _Entry(NamedTuple):
    name: str
    value: str
    lines: slice


def read_env_file(path: Path) -> dict[str, str]:
    """The values that are set, by upper-case name. A `ValueError` is worded for the operator."""
    return {each.name: each.value for each in _entries(path, _read(path)[1]) if each.value}


def read_switched_off(path: Path) -> dict[str, str]:
    lines = [line.removeprefix(OFF) for line in _read(path)[1] if _is_off(line)]
    return {each.name: each.value for each in _entries(path, lines) if each.value}


def write_env_file(path: Path, values: Mapping[str, str], *, off: bool = False) -> None:
    """Set these, and leave every other line as it is. Only its owner can read the new file."""
    data, lines = _read(path)
    ending = re.search(r"\r\n?|\n", "".join(lines))
    newline = ending[0] if ending else "\n"
    lines = lines or [HEADING + newline]
    for name, value in values.items():
        _set(path, lines, name, value, OFF if off else "", newline)
    marked = next((each for each in _MARKED if data.startswith(BOM.encode(each))), None)
    try:
        with replacing(path, marked or "utf-8") as file:
            file.writelines([BOM, *lines] if marked else lines)
    except OSError as error:
        raise ValueError(f"Cannot write {path}: {error.strerror}.") from None


def _read(path: Path) -> tuple[bytes, list[str]]:
    try:
        data = path.read_bytes()
    except (FileNotFoundError, IsADirectoryError):  # some people keep a virtual environment there
        return b"", []
    except OSError as error:
        raise ValueError(f"Cannot read {path}: {error.strerror}.") from None
    text = decode(data)
    if text is None or "\0" in text:
        raise ValueError(f"Cannot read {path} as text. Save it as plain text, in UTF-8.")
    return data, StringIO(text.removeprefix(BOM), newline="").readlines()


def _plain(line: str) -> str:
    """Curly quotes round a value are quotes. Within one, they are text."""
    line = line.translate(UNSEEN)
    return line if _STRAIGHT_VALUE.fullmatch(line) else line.translate(_CURLY)


def _entries(path: Path, lines: list[str]) -> Iterator[_Entry]:
    text = "".join(_plain(line.rstrip("\r\n")) + "\n" for line in lines)
    for binding in parse_stream(StringIO(text)):
        written, before = binding.original.string, binding.original.line - 1
        end = before + written.count("\n")
        start = end - written.lstrip().count("\n")
        if binding.error or (binding.key and binding.value is None):
            raise ValueError(
                f"Line {start + 1} of {path} is not NAME=value. Mend it, or put # first."
            )
        if binding.key:
            yield _Entry(binding.key.upper(), (binding.value or "").strip(), slice(start, end))


def _is_off(line: str, name: str = r"\w+") -> bool:
    return bool(re.match(rf"{OFF}\s*(export\s+)?{name}\s*=", line, re.IGNORECASE))


def _set(path: Path, lines: list[str], name: str, value: str, prefix: str, newline: str) -> None:
    lines[:] = [line.removeprefix(OFF) if _is_off(line, name) else line for line in lines]
    entries = [each for each in _entries(path, lines) if each.name == name]
    # Every line of that name changes, since other programs differ on which one counts.
    for entry in reversed(entries):
        line = "".join(lines[entry.lines])
        if entry.value != value and (old := _ASSIGNMENT.fullmatch(_plain(line))):
            line = old["start"] + _quoted(value) + old["comment"] + newline
        lines[entry.lines] = [prefix + line]
    if value and not entries:
        if not lines[-1].endswith(("\r", "\n")):
            lines[-1] += newline
        lines.append(f"{prefix}{name}={_quoted(value)}{newline}")


def _quoted(value: str) -> str:
    """As far as can be, so that a shell, systemd and Docker Compose read the same text."""
    if re.fullmatch(r"[\w@%+=:,./-]*", value, re.ASCII):
        return value
    if "'" in value and not set(value) & set('"$`\\'):
        return f'"{value}"'
    return "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'"
