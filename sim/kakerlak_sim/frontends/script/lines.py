"""Reads a script a line at a time, so that it can come over a pipe."""

import codecs
import io
from collections.abc import Iterator

from kakerlak_sim.errors import SimError

LONGEST_LINE = 2_000_000
"""Characters. A replay's `set` line holds every shuffle of its match."""

# UTF-32's marks start like UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Joined files have byte order marks inside, and old editors end with Ctrl-Z.
_INVISIBLE = "\ufeff\x1a"


def read_lines(source: io.BufferedReader) -> Iterator[str]:
    """Takes any line ending, and any encoding that a Windows editor or shell writes."""
    encoding = _encoding(source.peek(4)[:4])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    with io.TextIOWrapper(source, encoding, errors) as text:
        while line := text.readline(LONGEST_LINE + 1):
            if len(line.removesuffix("\n")) > LONGEST_LINE:
                raise SimError(f"the line is longer than {LONGEST_LINE:,} characters")
            yield _fix_ansi(line).strip().strip(_INVISIBLE).strip()


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if b"\0" in start[:2]:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8"


def _fix_ansi(line: str) -> str:
    try:
        line.encode()
    except UnicodeEncodeError:
        return line.encode(errors="surrogateescape").decode("cp1252", errors="replace")
    return line
