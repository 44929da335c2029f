"""Raspberry Pi OS's pin libraries, which Debian lacks, made from their releases on PyPI."""

import sys
import tarfile
import zipfile

from tests.boot.apt import Apt, debian_mirror
from tests.boot.host import run

_RPI_LGPIO = "rpi-lgpio==0.6"
_LGPIO = "0.2.2.0"
_MODULES = "usr/lib/python3/dist-packages"


def unpack_rpi_lgpio(root, work):
    _download(work, _RPI_LGPIO)
    with zipfile.ZipFile(next(work.glob("*.whl"))) as wheel:
        wheel.extractall(root / _MODULES)


def build_lgpio(system, package, work):
    """Compiles it, as it has no wheel for Python 3.13 or for 32-bit ARM."""
    _download(work, "--no-binary=lgpio", f"lgpio=={_LGPIO}")
    with tarfile.open(next(work.glob("*.tar.gz"))) as archive:
        archive.extractall(work, filter="data")
    source, tree, headers = work / f"lgpio-{_LGPIO}", work / "tree", work / "headers"
    apt = Apt(work / "apt", system.processor, [f"{debian_mirror()} {system.suite}"])
    apt.unpack(headers, f"libpython{system.python}-dev")
    (tree / _MODULES).mkdir(parents=True)
    run("swig", "-python", "-outdir", tree / _MODULES, "lgpio.i", cwd=source)
    run(
        f"{system.processor.compiler}-gcc",
        *("-shared", "-fPIC", "-O2", "-pthread", "-w", "-o", tree / _MODULES / "_lgpio.so"),
        # Debian 13's 32-bit Python is built with these.
        *("-D_FILE_OFFSET_BITS=64", "-D_TIME_BITS=64"),
        *("-Isrc", f"-I{headers}/usr/include/python{system.python}", f"-I{headers}/usr/include"),
        *(*source.glob("src/lg*.c"), "src/rgpiod.c", "lgpio_wrap.c"),
        cwd=source,
    )
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/control").write_text(
        f"Package: python3-lgpio\nVersion: {_LGPIO}\nArchitecture: {system.processor.name}\n"
        "Depends: python3\nMaintainer: kakerlak\nDescription: lgpio, from its source\n"
    )
    # As in Debian's own Python packages. The service may not write bytecode.
    (tree / "DEBIAN/postinst").write_text("#!/bin/sh\npy3compile -p python3-lgpio\n")
    (tree / "DEBIAN/postinst").chmod(0o755)
    package.parent.mkdir(parents=True)
    run("dpkg-deb", "--root-owner-group", "--build", tree, package)


def _download(folder, *arguments):
    run(sys.executable, "-m", "pip", "download", "--no-deps", "--dest", folder, *arguments)
