"""Reads the text files that people write, however their editor saved them."""

import codecs
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from kakerlak.errors import FixableError

# Latin-1 takes any byte, so that a comment in another code page spoils only itself.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
# `copy` on Windows appends it to the files that it joins, as one byte even in UTF-16.
_CTRL_Z = b"\x1a"


class TextFileError(FixableError, ValueError):
    """A file that cannot be read as text. The `reason` attribute leaves out the file's name."""

    def __init__(self, reason: str, path: Path | None = None, fix: str = "") -> None:
        self.reason = f"{reason}; {fix}" if fix else reason
        super().__init__(reason, fix, message=f"{path}: {self.reason}" if path else None)


def read_text(path: Path, *, limit: int) -> str:
    """Returns the decoded file, which may be `limit` bytes long at most."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise _unreadable(error, path) from None
    if len(data) > limit:
        cause = f"it is over the limit of {limit:,} bytes"
        raise TextFileError(cause, path, "is it the right file?")
    try:
        return decode(data)
    except TextFileError as error:
        raise TextFileError(error.cause, path, error.fix) from None


def decode(data: bytes) -> str:
    """Decodes UTF-8, UTF-16, UTF-32 or Windows-1252, with LF line ends and no byte order marks."""
    text = str(best_reading(data)).replace("\ufeff", "")
    if "\0" in text or text.startswith("{\\rtf"):
        raise TextFileError("it is not plain text", fix="save it as plain text, in UTF-8")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def best_reading(data: bytes) -> CharsetMatch:
    """Returns the likeliest way to read these bytes.

    Commands and keys are ASCII, so that is the one with most of it. The library's own favourite
    is chosen for prose, and garbles a short UTF-8 file that has a € in it.
    """
    data = data.removeprefix(codecs.BOM_UTF8)
    if len(data) % 2:
        data = data.removesuffix(_CTRL_Z)
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    return max(readings, key=lambda each: (_ascii_share(str(each)), each.encoding != "latin_1"))


def _ascii_share(text: str) -> float:
    return len(text.encode("ascii", "ignore").replace(b"\0", b"")) / (len(text) or 1)


def _unreadable(error: OSError, path: Path) -> TextFileError:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return TextFileError("there is no such file", path, "check its name")
    if isinstance(error, IsADirectoryError):
        return TextFileError("it is a folder", path, "name a file")
    cause = f"it cannot be read ({error.strerror})"
    return TextFileError(cause, path, "check its name and permissions")
