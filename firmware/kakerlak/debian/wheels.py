"""Fetches the libraries that the package carries, each pinned by its hash in carried.txt."""

import hashlib
import re
import subprocess
import sys
import sysconfig
import zipfile
from importlib.util import find_spec
from pathlib import Path

from kakerlak.errors import FixableError

PINS = Path(__file__).with_name("carried.txt")
PIP_WHEELS = (
    Path("/usr/share/python-wheels"),
    Path(sysconfig.get_path("stdlib"), "ensurepip/_bundled"),
)

_PACKAGES = ("gpiozero/", "luma/")


class DownloadError(FixableError):
    """A wheel cannot be had, or is not the one that is pinned."""


def carried_files(cache: Path) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Returns the libraries' files by path, and their licences by library."""
    files, licences = {}, {}
    for name, version, digest in re.findall(r"^(\w+)==(\S+) \S+:(\w+)", PINS.read_text(), re.M):
        with zipfile.ZipFile(_wheel(cache, name, version, digest)) as wheel:
            for path in wheel.namelist():
                if path.startswith(_PACKAGES):
                    files[path] = wheel.read(path)
                elif path.endswith("/LICENSE.rst"):
                    licences[f"{name} {version}"] = wheel.read(path)
    # Without this, a luma.core from apt or pip would be mixed with ours.
    files["luma/__init__.py"] = b""
    return files, licences


def _wheel(cache: Path, name: str, version: str, digest: str) -> Path:
    path = cache / f"{name}-{version}-py3-none-any.whl"
    if not _is_whole(path, digest):
        cache.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        download(name, cache, f"{name}=={version}")
    if not _is_whole(path, digest):
        raise DownloadError(f"{path} does not have the hash in {PINS.name}")
    return path


def _is_whole(path: Path, digest: str) -> bool:
    return path.exists() and hashlib.sha256(path.read_bytes()).hexdigest() == digest


def download(name: str, folder: Path, *wanted: str) -> None:
    """Has pip fetch a library's wheel. `wanted` is what pip is told about it."""
    options = ("--no-deps", "--only-binary=:all:", "--dest", str(folder))
    command = [sys.executable, *_pip(), "download", *options, *wanted]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        reason = done.stderr.strip().rpartition("\n")[2]
        raise DownloadError(f"{name} cannot be fetched ({reason})", "check the network")


def _pip() -> list[str]:
    """Returns how to run pip. Raspberry Pi OS Lite has only its wheel, which runs as it is."""
    if find_spec("pip"):
        return ["-m", "pip"]
    if wheel := max((w for folder in PIP_WHEELS for w in folder.glob("pip-*.whl")), default=None):
        return [str(wheel / "pip")]
    raise DownloadError("pip is needed for the download", "run: sudo apt install python3-pip-whl")
