"""Tells what kind of disk a folder is on, from Linux's table of mounts."""

from pathlib import Path
from typing import NamedTuple

MOUNTS = Path("/proc/self/mounts")


class Mount(NamedTuple):
    """A file system's kind, such as "ext4", and its options."""

    kind: str = ""
    options: tuple[str, ...] = ()


def mount_of(folder: Path, table: Path = MOUNTS) -> Mount:
    """Returns the mount that holds a folder, or an empty one where there is no table."""
    try:
        rows = [line.split(" ") for line in table.read_text(errors="replace").splitlines()]
    except OSError:
        return Mount()
    # A later mount hides an earlier one at the same place.
    mounts = {_path(row[1]): Mount(row[2], tuple(row[3].split(","))) for row in rows}
    return next((mounts[place] for place in (folder, *folder.parents) if place in mounts), Mount())


def is_memory(folder: Path, table: Path = MOUNTS) -> bool:
    """Tells whether what is written to a folder is lost with the power."""
    mount = mount_of(folder.resolve(), table)
    # Raspberry Pi OS's read-only overlay writes to a folder on another mount.
    for option in mount.options if mount.kind == "overlay" else ():
        if option.startswith("upperdir="):
            mount = mount_of(_path(option.removeprefix("upperdir=")), table)
    return mount.kind in ("tmpfs", "ramfs")


def _path(text: str) -> Path:
    return Path(text.replace("\\040", " "))
