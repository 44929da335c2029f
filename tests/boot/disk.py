"""A Debian root file system that stands in for a fresh Raspberry Pi OS Lite."""

import shlex
import shutil
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tests.boot.host import GUEST, cached, debian_mirror, run
from tests.boot.kernel import build_kernel

_PYTHON = "3.11"
_SYSTEM = ("systemd", "systemd-sysv", "udev", "dbus", "kmod", "passwd", "sudo")
# What the package depends on. Unpacking it under emulation would take minutes.
_LIBRARIES = (
    *(
        "python3-alsaaudio",
        "python3-cbor2",
        "python3-charset-normalizer",
        "python3-colorzero",
        "python3-evdev",
    ),
    *("python3-pil", "python3-smbus2", "python3-spidev", "libsndfile1"),
)
# Raspberry Pi OS has these from its own archive, at these versions.
_RPI_LGPIO = "rpi-lgpio==0.6"
_LGPIO = "0.2.2.0"

_FINISH = """
for group in gpio i2c spi; do groupadd --system $group; done
useradd --create-home --groups gpio,i2c,spi pi
chmod 700 /home/pi
mkdir -p /boot/firmware
echo raspberrypi >/etc/hostname
echo '127.0.0.1 localhost raspberrypi' >/etc/hosts
echo 'deb [trusted=yes] file:/srv/debs ./' >/etc/apt/sources.list
systemctl mask getty-static.service serial-getty@ttyS0.service apt-daily.timer \
    apt-daily-upgrade.timer systemd-binfmt.service proc-sys-fs-binfmt_misc.automount \
    dpkg-db-backup.timer e2scrub_all.timer e2scrub_reap.service fstrim.timer \
    systemd-tmpfiles-clean.timer ldconfig.service systemd-journal-catalog-update.service
python3 -m compileall -q /usr/lib/python3/dist-packages
"""


def build_root(suite):
    """Returns a tar file. It holds nothing of the checkout, so it outlives changes to that."""
    build = partial(_build_root, suite)
    return cached(f"root-{suite}", build, Path(__file__), GUEST / "image") / "root.tar"


def build_disk():
    """Returns the kernel's folder, and a disk image of Bookworm with that kernel's modules."""
    with ThreadPoolExecutor() as pool:
        building = pool.submit(build_kernel), pool.submit(build_root, "bookworm")
    kernel, root = (job.result() for job in building)
    folder = cached("disk", partial(_build_disk, kernel, root), kernel.name, root.parent.name)
    return kernel, folder / "root.img"


def _build_root(suite, folder):
    work = folder / "work"
    extras = shutil.copytree(GUEST / "image", work / "extras")
    _unpack_wheels(extras, work / "preinstalled", _RPI_LGPIO)
    _publish_lgpio(extras / "srv/debs", work / "lgpio")
    run("tar", "-cf", "extras.tar", "--owner=0", "--group=0", "--mode=go=rX", "-C", extras, ".",
        cwd=work)  # fmt: skip
    run(
        "mmdebstrap",
        "--variant=apt",
        '--aptopt=Acquire::Retries "5"',
        f"--include={','.join((*_SYSTEM, *_LIBRARIES))}",
        "--customize-hook=tar-in extras.tar /",
        f'--customize-hook=chroot "$1" sh -ec {shlex.quote(_FINISH)}',
        *(suite, "../root.tar", f"deb {debian_mirror()} {suite} main"),
        cwd=work,
    )
    shutil.rmtree(work)


def _build_disk(kernel, root, folder):
    script = 'tar -xf "$1" -C root && cp -R "$2" root/usr && mke2fs -t ext4 -d root root.img 2G'
    (folder / "root").mkdir()
    run("fakeroot", "sh", "-c", script, "sh", root, kernel / "modules/lib", cwd=folder)
    shutil.rmtree(folder / "root")


def _download(folder, *arguments):
    for_guest = ("--only-binary=:all:", f"--python-version={_PYTHON}")
    run(sys.executable, "-m", "pip", "download", "--dest", folder, *for_guest, *arguments)


def _unpack_wheels(root, work, *requirements):
    _download(work, "--no-deps", *requirements)
    for wheel in work.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(root / "usr/lib/python3/dist-packages")


def _publish_lgpio(archive, work):
    """Debian has no python3-lgpio, so the guest gets a one-package archive made of the wheel."""
    tree = work / "tree"
    _unpack_wheels(tree, work, f"lgpio=={_LGPIO}")
    control = (
        f"Package: python3-lgpio\nVersion: {_LGPIO}\nArchitecture: amd64\n"
        "Depends: python3\nMaintainer: kakerlak\nDescription: lgpio, from its wheel\n"
    )
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/control").write_text(control)
    # As in Debian's own Python packages. The service may not write bytecode, and would lose 60 ms.
    (tree / "DEBIAN/postinst").write_text("#!/bin/sh\npy3compile -p python3-lgpio\n")
    (tree / "DEBIAN/postinst").chmod(0o755)
    archive.mkdir(parents=True)
    package = archive / "python3-lgpio.deb"
    run("dpkg-deb", "--root-owner-group", "--build", tree, package)
    checksum = run("sha256sum", package).split()[0]
    listing = f"Filename: ./{package.name}\nSize: {package.stat().st_size}\nSHA256: {checksum}\n"
    (archive / "Packages").write_text(control + listing)
