"""Reading `.env`, however an editor or a shell saved it."""

import re
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

from engine.text import decode

# Pasting from a web page or a word processor brings these along.
_PASTED = str.maketrans("“”‘’\u00a0", "\"\"'' ", "\u200b\u200e\u200f\u202a\u202c\ufeff\x1a")


def read_env_file(path: Path) -> dict[str, str]:
    """The values that are set, by upper-case name. A `ValueError` is worded for the operator."""
    try:
        text = decode(path.read_bytes())
    except (FileNotFoundError, IsADirectoryError):  # some people keep a virtual environment there
        return {}
    except OSError as error:
        raise ValueError(f"Cannot read {path}: {error.strerror}.") from None
    if text is None or "\0" in text:
        raise ValueError(f"Cannot read {path} as text. Save it as plain text, in UTF-8.")
    values = {}
    for binding in parse_stream(StringIO(text.translate(_PASTED), newline=None)):
        if binding.error or (binding.key and binding.value is None):
            skipped = re.match(r"\s*", binding.original.string)
            line = binding.original.line + (skipped[0].count("\n") if skipped else 0)
            raise ValueError(f"Line {line} of {path} is not NAME=value. Mend it, or put # first.")
        if binding.key and binding.value and binding.value.strip():
            values[binding.key.upper()] = binding.value.strip()
    return values
