"""Why `sim` stops early, and how it says so."""

from kakerlak.commands import output
from kakerlak.errors import FixableError

_LONGEST_QUOTE = 60


class SimError(FixableError):
    """A bad option, file or script line. Its text is the one message."""


class NeverHappenedError(SimError):
    """An awaited event did not come."""


def say(message: object) -> None:
    output.say("sim", message)


def quoted(text: str) -> str:
    """Quotes a user's words for a message: short, on one line and free of control characters."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def cannot_write(path: object, error: OSError | ValueError) -> str:
    return f"cannot write {path}: {getattr(error, 'strerror', None) or error}"
