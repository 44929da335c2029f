"""Reads and writes files on the boot partition, byte for byte."""

import os
from contextlib import suppress
from pathlib import Path

from kakerlak import places
from kakerlak.errors import FixableError

SIZE_LIMIT = 256 * 1024
BOM = "\xef\xbb\xbf"
"""UTF-8's byte order mark, as `read` returns it."""


class BootFileError(FixableError):
    """A file on the boot partition cannot be read or written."""

    def __init__(self, path: Path, cause: str, fix: str) -> None:
        super().__init__(f"{path} {cause}", fix)
        self.path = path


def find(boot: Path, name: str) -> Path:
    """Returns the file of that name in any letter case, as the Pi would find it."""
    path = boot
    for part in name.replace("\0", "").strip("/").split("/"):
        others: list[Path] = []
        if not os.path.lexists(path / part):
            with suppress(OSError):
                others = [each for each in path.iterdir() if each.name.lower() == part.lower()]
        path = min(others, default=path / part)
    return path


def config_file(boot: Path) -> Path:
    return find(boot, places.CONFIG_FILE.name)


def is_card(boot: Path) -> bool:
    return os.path.lexists(find(boot, "config.txt"))


def read(path: Path) -> str:
    """Returns a file as Latin-1, which hands back every byte as it came."""
    try:
        if not path.is_file():
            raise BootFileError(path, "is missing", "check its name")
        with path.open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise BootFileError(path, f"cannot be read ({error.strerror})", "check the card") from None
    if len(data) > SIZE_LIMIT:
        raise BootFileError(path, f"is over {SIZE_LIMIT:,} bytes", "put the right file back")
    if b"\0" in data:
        cause = "is UTF-16 or not text, which a Pi cannot read"
        raise BootFileError(path, cause, "save it as plain text, in UTF-8")
    return data.decode("latin-1")


def write(path: Path, data: bytes) -> None:
    """Replaces a file in one step, since a Pi with half a config.txt does not boot."""
    draft = path.with_name(f"{path.name}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        cause = f"cannot be written ({error.strerror})"
        raise BootFileError(path, cause, "check that the card has room and is writable") from None
