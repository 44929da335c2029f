"""Reads a script a line at a time, so that it can come over a pipe."""

import io
from collections.abc import Iterator

from kakerlak.textfile import best_reading
from kakerlak_sim.errors import SimError

LONGEST_LINE = 2_000_000
"""Characters. A replay's `set` line holds every shuffle of its match."""

# Joined files have byte order marks inside, and old editors end with Ctrl-Z.
_INVISIBLE = "\ufeff\x1a"


def read_lines(source: io.BufferedReader) -> Iterator[str]:
    """Yields stripped lines, with any line ending and in any encoding that Windows writes."""
    encoding = best_reading(source.peek()).encoding
    # The first bytes of a narrow encoding may all be ASCII, so each line then speaks for itself.
    is_wide = encoding.startswith(("utf_16", "utf_32"))
    with io.TextIOWrapper(source, encoding if is_wide else "latin_1", "replace") as text:
        while line := text.readline(LONGEST_LINE + 1):
            if len(line.removesuffix("\n")) > LONGEST_LINE:
                raise SimError(f"the line is longer than {LONGEST_LINE:,} characters")
            if not (is_wide or line.isascii()):
                line = str(best_reading(line.encode("latin_1")))
            yield line.strip().strip(_INVISIBLE).strip()
