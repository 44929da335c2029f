"""Builds the Debian package, and prints its path. One checkout always gives the same bytes.

It needs only Python, so it also runs on a Pi, a Mac or Windows.
"""

import argparse
import configparser
import gzip
import hashlib
import io
import lzma
import os
import re
import sys
import tarfile
from collections.abc import Mapping
from email.utils import formatdate
from pathlib import Path, PurePosixPath

from wheels import PINS, DownloadError, carried_files

CHECKOUT = Path(__file__).resolve().parents[1]
HOME = "usr/share/kakerlak"
MAINTAINER = "The kakerlak project <kakerlak@kakerlak.invalid>"
# Every file bears this date, unless SOURCE_DATE_EPOCH gives another.
EPOCH = 1_767_225_600

_DEBIAN = CHECKOUT / "packaging/debian"
_SCRIPTS = ("postinst", "prerm", "postrm")
_PLACES = {
    "usr/bin/kakerlak": "packaging/debian/launcher",
    "usr/share/python3/runtime.d/kakerlak.rtupdate": "packaging/debian/rtupdate",
    "usr/lib/systemd/system/kakerlak.service": "systemd/kakerlak.service",
    "usr/share/lintian/overrides/kakerlak": "packaging/debian/lintian-overrides",
    "usr/lib/sysusers.d/kakerlak.conf": "systemd/kakerlak.sysusers",
    "usr/lib/udev/rules.d/70-kakerlak.rules": "systemd/kakerlak.rules",
}
_NOT_RUN = (".pyc", ".po", ".pot")

Files = Mapping[str, bytes]


def version() -> str:
    source = (CHECKOUT / "firmware/kakerlak/__init__.py").read_text("utf-8")
    return str(re.findall(r'^__version__ = "(.+)"', source, re.M)[0])


def own_files() -> dict[str, bytes]:
    """Returns what the package takes from the checkout, by installed path."""
    files = {place: _text(CHECKOUT / source) for place, source in _PLACES.items()}
    firmware = CHECKOUT / "firmware"
    for path in (firmware / "kakerlak").rglob("*"):
        if path.is_file() and path.suffix not in _NOT_RUN and not path.name.startswith("."):
            files[f"{HOME}/{path.relative_to(firmware).as_posix()}"] = path.read_bytes()
    return files | _metadata()


def _metadata() -> dict[str, bytes]:
    """Returns the files in which Python looks for entry points, and so for the built-in games."""
    setup = configparser.ConfigParser(interpolation=None)
    setup.read(CHECKOUT / "setup.cfg", "utf-8")
    games = setup["options.entry_points"]["kakerlak.games"]
    texts = {
        "METADATA": f"Metadata-Version: 2.1\nName: kakerlak\nVersion: {version()}\n",
        "entry_points.txt": f"[kakerlak.games]{games}\n",
    }
    return {f"{HOME}/kakerlak.dist-info/{name}": text.encode() for name, text in texts.items()}


def source_digest() -> str:
    """Tells one checkout's package from another's, without building it."""
    recipe = [Path(__file__), PINS, *_DEBIAN.iterdir()]
    files = own_files() | {path.name: path.read_bytes() for path in recipe}
    return hashlib.sha256(_checksums(files)).hexdigest()


def build(carried: Files, licences: Files, *, compress: bool = True) -> bytes:
    """Returns the package. `carried` has the libraries' files, and `licences` their terms."""
    epoch = int(os.environ.get("SOURCE_DATE_EPOCH") or EPOCH)
    fields = {"VERSION": version(), "MAINTAINER": MAINTAINER}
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
        members |= {f"{name}.xz": lzma.compress(archive)} if compress else {name: archive}
    return _ar(members, epoch)


def _text(path: Path) -> bytes:
    # Git on Windows may have changed the line ends, which a shell does not forgive.
    return path.read_bytes().replace(b"\r\n", b"\n")


def _filled(name: str, fields: Mapping[str, str]) -> bytes:
    template = _text(_DEBIAN / name).decode().replace(",\n ", ", ")
    return re.sub("@([A-Z]+)@", lambda found: fields[found[1]], template).encode()


def _copyright(licences: Files) -> bytes:
    parts = [_text(CHECKOUT / "LICENSE")]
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dist", metavar="DIR")
    parser.add_argument("--wheels", type=Path, default=CHECKOUT / "build/wheels", metavar="DIR")
    parser.add_argument("--uncompressed", action="store_true", help="bigger, and much quicker")
    parser.add_argument("--digest", action="store_true", help="only print the sources' digest")
    options = parser.parse_args()
    if options.digest:
        print(source_digest())
        return
    try:
        package = build(*carried_files(options.wheels), compress=not options.uncompressed)
        options.out.mkdir(parents=True, exist_ok=True)
        # `apt install ./kakerlak_*.deb` must find only one.
        for older in options.out.glob("kakerlak_*_all.deb"):
            older.unlink()
        path = options.out / f"kakerlak_{version()}_all.deb"
        path.write_bytes(package)
    except (DownloadError, OSError) as error:
        sys.exit(f"The package cannot be built: {error}")
    print(path)


if __name__ == "__main__":
    main()
