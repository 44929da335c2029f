"""Reads a script a line at a time, so that it can come over a pipe."""

import io
from collections.abc import Iterator

from kakerlak.textfile import decode, encodings
from kakerlak_sim.errors import SimError

LONGEST_LINE = 2_000_000
"""Characters. A replay's `set` line holds every shuffle of its match."""

# Joined files have byte order marks inside, and old editors end with Ctrl-Z.
_INVISIBLE = "\ufeff\x1a"


def read_lines(source: io.BufferedReader) -> Iterator[str]:
    """Yields stripped lines, with any line ending and in any encoding that Windows writes."""
    # The last encoding takes any byte, so a narrow file's line can be decoded again by itself.
    encoding = encodings(source.peek())[-1]
    with io.TextIOWrapper(source, encoding, "replace") as text:
        while line := text.readline(LONGEST_LINE + 1):
            if len(line.removesuffix("\n")) > LONGEST_LINE:
                raise SimError(f"the line is longer than {LONGEST_LINE:,} characters")
            if encoding == "latin_1" and not line.isascii():
                line = decode(line.encode(encoding)) or line
            yield line.strip().strip(_INVISIBLE).strip()
