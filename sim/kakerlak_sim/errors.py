"""Why `sim` stops early, and how it says so."""

import sys

from kakerlak.commands import output

_LONGEST_QUOTE = 60


class SimError(Exception):
    """A bad option, file or script line. Its text is the one message."""

    status = 2


class NeverHappenedError(SimError):
    """An awaited event did not come."""

    status = 1


def say(message: object) -> None:
    output.say("sim", message)


def print_line(line: str) -> None:
    """Prints and flushes a line, as a program may be waiting for it on a pipe."""
    try:
        print(line, flush=True)
    except OSError as error:
        output.discard(sys.stdout)
        if isinstance(error, BrokenPipeError):
            sys.exit(0)  # The reader has seen enough.
        raise SimError(cannot_write("the output", error)) from None


def quoted(text: str) -> str:
    """Quotes a user's words for a message: short, on one line and free of control characters."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def cannot_write(path: object, error: OSError | ValueError) -> str:
    return f"cannot write {path}: {getattr(error, 'strerror', None) or error}"
