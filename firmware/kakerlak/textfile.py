"""Reads the text files that people write, however their editor saved them."""

import codecs
import json
from pathlib import Path

from charset_normalizer import from_bytes

from kakerlak.errors import FixableError

# Latin-1 takes any byte, so that a comment in another code page spoils only itself.
_NARROW = ["utf_8", "cp1252", "latin_1"]


class TextFileError(FixableError):
    """A file that cannot be read as text."""

    def __init__(self, path: Path, cause: str, fix: str) -> None:
        super().__init__(cause, fix, message=f"{path}: {cause}; {fix}")


def read_text(path: Path, *, limit: int) -> str:
    """Returns the file with LF line ends. It may be `limit` bytes long at most."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise TextFileError(path, "there is no such file", "check its name") from None
    except IsADirectoryError:
        raise TextFileError(path, "it is a folder", "name a file") from None
    except OSError as error:
        cause = f"it cannot be read ({error.strerror})"
        raise TextFileError(path, cause, "check its name and permissions") from None
    if len(data) > limit:
        cause = f"it is over the limit of {limit:,} bytes"
        raise TextFileError(path, cause, "is it the right file?")
    text = decode(data)
    if text is None or "\0" in text or text.startswith("{\\rtf"):
        raise TextFileError(path, "it is not plain text", "save it as plain text, in UTF-8")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def decode(data: bytes) -> str | None:
    """Decodes UTF-8, UTF-16, UTF-32 or Windows-1252, and drops any byte order marks."""
    data = data.removeprefix(codecs.BOM_UTF8)
    # `copy` on Windows ends the files that it joins with a Ctrl-Z, of one byte even in UTF-16.
    if len(data) % 2:
        data = data.removesuffix(b"\x1a")
    # With no chunk to judge, the library takes the first encoding that fits. Its judgement is
    # made for prose, and garbles a short UTF-8 file that has a € in it.
    reading = from_bytes(
        data, cp_isolation=encodings(data), steps=1, chunk_size=0, preemptive_behaviour=False
    ).best()
    return None if reading is None else str(reading).replace("\ufeff", "")


def encodings(start: bytes) -> list[str]:
    """Returns the encodings that a file which begins like this may have.

    Our files begin in ASCII, as JSON does, so its rule tells UTF-16 even without a mark.
    """
    unicode = json.detect_encoding(start)
    return _NARROW if unicode.startswith("utf-8") else [unicode]
