"""Reads the text files that people write, however their editor saved them."""

import codecs
from pathlib import Path

from kakerlak.errors import FixableError

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CTRL_Z = "\x1a"
_NOT_TEXT = "it is not plain text"
_SAVE_AS_TEXT = "save it as plain text, in UTF-8"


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
    text = _characters(data).replace("\ufeff", "")
    if "\0" in text or text.startswith("{\\rtf"):
        raise TextFileError(_NOT_TEXT, fix=_SAVE_AS_TEXT)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    body, _, rest = text.partition(_CTRL_Z)
    return text if rest.strip(_CTRL_Z + "\n") else body


def _characters(data: bytes) -> str:
    if encoding := wide_encoding(data):
        # `copy` on Windows appends a one-byte Ctrl-Z to any file.
        whole = data.removesuffix(_CTRL_Z.encode()) if len(data) % 2 else data
        try:
            return whole.decode(encoding)
        except UnicodeDecodeError:
            raise TextFileError(_NOT_TEXT, fix=_SAVE_AS_TEXT) from None
    return decode_narrow(data.removeprefix(codecs.BOM_UTF8))


def decode_narrow(data: bytes) -> str:
    """Decodes UTF-8, or else Windows-1252."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def wide_encoding(data: bytes) -> str | None:
    """Tells UTF-16 or UTF-32 from a file's first four bytes. None is UTF-8 or Windows-1252."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero beside the first character, which is ASCII.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(data.find(0, 0, 2))


def _unreadable(error: OSError, path: Path) -> TextFileError:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return TextFileError("there is no such file", path, "check its name")
    if isinstance(error, IsADirectoryError):
        return TextFileError("it is a folder", path, "name a file")
    cause = f"it cannot be read ({error.strerror})"
    return TextFileError(cause, path, "check its name and permissions")
