"""Builds the Debian package. A checkout and a wheel of it always give the same bytes.

It needs only Python, so it also runs on a Pi, a Mac or Windows.
"""

import configparser
import gzip
import hashlib
import io
import lzma
import os
import re
import tarfile
from collections.abc import Mapping
from email.utils import formatdate
from importlib import metadata
from pathlib import Path, PurePosixPath

from kakerlak import __version__
from kakerlak.debian.wheels import carried_files
from kakerlak.errors import FixableError

HOME = "usr/share/kakerlak"
MAINTAINER = "The kakerlak project <kakerlak@kakerlak.invalid>"
# Every file bears this date, unless SOURCE_DATE_EPOCH gives another.
EPOCH = 1_767_225_600

_DEBIAN = Path(__file__).parent
_CHECKOUT = _DEBIAN.parents[2]
_SCRIPTS = ("postinst", "prerm", "postrm")
_PLACES = {
    "usr/bin/kakerlak": "launcher",
    "usr/share/python3/runtime.d/kakerlak.rtupdate": "rtupdate",
    "usr/share/lintian/overrides/kakerlak": "lintian-overrides",
}
_SYSTEMD_PLACES = {
    "usr/lib/systemd/system/kakerlak.service": "kakerlak.service",
    "usr/lib/sysusers.d/kakerlak.conf": "kakerlak.sysusers",
    "usr/lib/udev/rules.d/70-kakerlak.rules": "kakerlak.rules",
}
_NOT_RUN = (".pyc", ".po", ".pot")
_XZ_PRESET = 2
"""The default of 6 takes over four times as long, for a package that is 5% smaller."""

Files = Mapping[str, bytes]


def package(wheels: Path) -> bytes:
    """Returns the package. The libraries that it carries are fetched into `wheels`."""
    if not (_DEBIAN / "control").exists():
        raise FixableError(
            "the installed console cannot build a package", "name one with --package"
        )
    return build(*carried_files(wheels))


def own_files() -> dict[str, bytes]:
    """Returns what the package takes from this project, by installed path."""
    systemd, _, games = _project()
    files = {place: _text(_DEBIAN / name) for place, name in _PLACES.items()}
    files |= {place: _text(systemd / name) for place, name in _SYSTEMD_PLACES.items()}
    program = _DEBIAN.parent
    for path in program.rglob("*"):
        is_recipe = _DEBIAN in path.parents and path.suffix != ".py"
        if path.is_file() and not (is_recipe or path.suffix in _NOT_RUN or path.name[0] == "."):
            files[f"{HOME}/kakerlak/{path.relative_to(program).as_posix()}"] = path.read_bytes()
    # Python finds the built-in games through these.
    texts = {
        "METADATA": ["Metadata-Version: 2.1", "Name: kakerlak", f"Version: {__version__}"],
        "entry_points.txt": ["[kakerlak.games]", *sorted(games)],
    }
    for name, lines in texts.items():
        files[f"{HOME}/kakerlak.dist-info/{name}"] = "\n".join([*lines, ""]).encode()
    return files


def _project() -> tuple[Path, bytes, list[str]]:
    """Returns systemd's folder, the licence and the entry points, of a wheel or a checkout."""
    if (_DEBIAN / "systemd").is_dir():
        wheel = metadata.distribution("kakerlak")
        licence = next(file for file in wheel.files or () if file.name == "LICENSE")
        games = wheel.entry_points.select(group="kakerlak.games")
        lines = [f"{game.name} = {game.value}" for game in games]
        return _DEBIAN / "systemd", _text(Path(licence.locate())), lines
    setup = configparser.ConfigParser(interpolation=None)
    setup.read(_CHECKOUT / "setup.cfg", "utf-8")
    lines = setup["options.entry_points"]["kakerlak.games"].strip().splitlines()
    return _CHECKOUT / "systemd", _text(_CHECKOUT / "LICENSE"), lines


def source_digest() -> str:
    """Tells one checkout's package from another's, without building it."""
    recipe = filter(Path.is_file, _DEBIAN.iterdir())
    files = own_files() | {path.name: path.read_bytes() for path in recipe}
    return hashlib.sha256(_checksums(files)).hexdigest()


def build(carried: Files, licences: Files) -> bytes:
    """Returns the package. `carried` has the libraries' files, and `licences` their terms."""
    epoch = int(os.environ.get("SOURCE_DATE_EPOCH") or EPOCH)
    fields = {"VERSION": __version__, "MAINTAINER": MAINTAINER}
    fields["DATE"] = formatdate(epoch).replace("-0000", "+0000")
    data = own_files() | {f"{HOME}/{name}": content for name, content in carried.items()}
    data |= {
        f"{HOME}/digest": f"{source_digest()}\n".encode(),
        "usr/lib/modules-load.d/kakerlak.conf": b"i2c-dev\n",
        "usr/share/doc/kakerlak/changelog.gz": _gzip(_filled("changelog", fields)),
        "usr/share/doc/kakerlak/copyright": _copyright(licences),
        "usr/share/man/man1/kakerlak.1.gz": _gzip(_text(_DEBIAN / "kakerlak.1")),
    }
    fields["SIZE"] = str(sum(-(-len(content) // 1024) for content in data.values()))
    control = {name: _text(_DEBIAN / name) for name in _SCRIPTS}
    control |= {"control": _filled("control", fields), "md5sums": _checksums(data)}
    members = {"debian-binary": b"2.0\n"}
    for name, files in (("control.tar", control), ("data.tar", data)):
        archive = _tar(files, epoch)
        members[f"{name}.xz"] = lzma.compress(archive, preset=_XZ_PRESET)
    return _ar(members, epoch)


def _text(path: Path) -> bytes:
    # Git on Windows may have changed the line ends, which a shell does not forgive.
    return path.read_bytes().replace(b"\r\n", b"\n")


def _filled(name: str, fields: Mapping[str, str]) -> bytes:
    template = _text(_DEBIAN / name).decode().replace(",\n ", ", ")
    return re.sub("@([A-Z]+)@", lambda found: fields[found[1]], template).encode()


def _copyright(licences: Files) -> bytes:
    parts = [_project()[1]]
    for name, terms in sorted(licences.items()):
        parts.append(f"{name}, carried in /{HOME}:\n\n".encode() + terms.replace(b"\r", b""))
    return b"\n\n".join(parts)


def _checksums(files: Files) -> bytes:
    sums = ((hashlib.md5(files[name]).hexdigest(), name) for name in sorted(files))
    return "".join(f"{checksum}  {name}\n" for checksum, name in sums).encode()


def _gzip(content: bytes) -> bytes:
    # Unlike gzip.compress, this writes the same header on every system and Python.
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", mtime=0) as file:
        file.write(content)
    return packed.getvalue()


def _tar(files: Files, epoch: int) -> bytes:
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents}
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for name in sorted(folders | set(files)):
            content = files.get(name, b"")
            entry = tarfile.TarInfo(name if name == "." else f"./{name}")
            entry.type = tarfile.DIRTYPE if name in folders else tarfile.REGTYPE
            entry.mode = 0o755 if name in folders or content.startswith(b"#!") else 0o644
            entry.size, entry.mtime = len(content), epoch
            entry.uname = entry.gname = "root"
            archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


def _ar(members: Files, epoch: int) -> bytes:
    parts = [b"!<arch>\n"]
    for name, content in members.items():
        header = f"{name:16}{epoch:<12}{0:<6}{0:<6}{100644:<8}{len(content):<10}`\n"
        parts += [header.encode(), content, b"\n" * (len(content) % 2)]
    return b"".join(parts)
