"""Ends a command without a traceback: after bad input, failed output or Ctrl-C."""

import errno
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TextIO, cast

from kakerlak.errors import FixableError

LONGEST_MESSAGE = 600
"""Characters. A longer message quotes its input, and loses its middle."""

_LONG_WORD = re.compile(r"(\S{120})\S{4,}(\S{60})")
_REFUSED = 2
# As a shell reports SIGINT.
_INTERRUPTED = 130


class _OutputError(Exception):
    """Writing to stdout failed. It is no OSError, so no command takes it for a file's."""

    def __init__(self, error: OSError) -> None:
        self.error = error


class _Stdout:
    """Stands in for stdout, to tell its errors from those of other files."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, text: str) -> int:
        with _as_output_error():
            if self._stream is None:
                raise OSError(errno.EBADF, "it is closed")
            try:
                return self._stream.write(text)
            except UnicodeEncodeError as error:
                plain = text.encode(error.encoding, "backslashreplace")
                return self._stream.write(plain.decode(error.encoding))

    def flush(self) -> None:
        if self._stream is not None:
            with _as_output_error():
                self._stream.flush()


def guarded(program: str, command: Callable[[], int]) -> int:
    """Runs a command, and returns its exit status.

    That is 0 if the reader closed the pipe, and 130 after Ctrl-C. A FixableError, or output that
    cannot be written, gives one line on stderr and 2.
    """
    stdout = _Stdout(sys.stdout)
    try:
        with redirect_stdout(cast(TextIO, stdout)):
            try:
                return command()
            finally:
                stdout.flush()
    except FixableError as error:
        say(program, error)
        return _REFUSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except _OutputError as failure:
        _discard(sys.stdout)
        if isinstance(failure.error, BrokenPipeError):
            return 0
        say(program, f"cannot write the output: {failure.error.strerror}")
        return _REFUSED


def say(program: str, message: object) -> None:
    """Prints a message on stderr. A stderr that fails changes nothing."""
    if sys.stderr is not None:
        try:
            print(f"{program}: {one_line(str(message))}", file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def one_line(text: str) -> str:
    """Cuts the middle out of a long text, and removes control characters."""
    if len(text) > LONGEST_MESSAGE:
        half = LONGEST_MESSAGE // 2
        text = f"{text[:half]}...{text[-half:]}"
    text = _LONG_WORD.sub(r"\1...\2", text)
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def _discard(stream: TextIO | None) -> None:
    """Points a failed stream at the null device, or Python would fail again as it exits."""
    if stream is not None:
        with suppress(OSError, ValueError), open(os.devnull, "w") as null:  # noqa: PTH123
            os.dup2(null.fileno(), stream.fileno())


@contextmanager
def _as_output_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _OutputError(error) from None
