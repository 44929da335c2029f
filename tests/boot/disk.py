"""A Debian root file system that stands in for a fresh Raspberry Pi OS Lite."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tests.boot import lgpio
from tests.boot.apt import Apt, debian_mirror
from tests.boot.host import CHECKOUT, GUEST, cached, run
from tests.boot.kernel import build_kernel, run_once
from tests.boot.systems import X86

LATE_ARCHIVE = "/srv/debs.late"
"""Where a fresh system's archive is, until a test moves it to /srv/debs."""

_SYSTEM = ("systemd", "systemd-sysv", "udev", "dbus", "kmod", "passwd", "sudo", "python3")
# The remote control makes its gamepads with this.
_FOR_THE_TESTS = ("python3-evdev",)
_FRESH = ("alsa-utils", "cloud-init")

# A foreign root cannot be entered on the host, so its packages are set up in its own machine.
_SET_UP_FOREIGN = """
export DEBIAN_FRONTEND=noninteractive
cp /usr/share/base-passwd/passwd.master /etc/passwd
cp /usr/share/base-passwd/group.master /etc/group
ln -sf mawk /usr/bin/awk
touch /var/lib/dpkg/status
cd /var/cache/apt/archives
install="dpkg --force-depends --force-unsafe-io --force-confold --install"
$install base-passwd_*.deb base-files_*.deb dpkg_*.deb libc6_*.deb debconf_*.deb
$install *.deb
sh /finish.sh
"""


def libraries():
    """Returns what the package depends on."""
    control = (CHECKOUT / "firmware/kakerlak/debian/control").read_text()
    depends = re.search(r"^Depends:(.*?)^\S", control, re.M | re.S)[1]
    return sorted(each.split()[0] for each in depends.split(","))


def build_root(system):
    """Returns a tar file. It holds nothing of the firmware, so it outlives changes to that."""
    inputs = Path(__file__), Path(lgpio.__file__), GUEST / "image", GUEST / "finish.sh"
    build = partial(_build_root, system)
    return cached(f"root-{system}", build, *inputs, *libraries()) / "root.tar"


def build_disk(system):
    """Returns the kernel's folder, and a disk image of the system with that kernel's modules."""
    with ThreadPoolExecutor() as pool:
        building = pool.submit(build_kernel, system.processor), pool.submit(build_root, system)
    kernel, root = (job.result() for job in building)
    build = partial(_build_disk, system, kernel, root)
    return kernel, cached(f"disk-{system}", build, kernel.name, root.parent.name) / "root.img"


def _build_root(system, folder):
    work = folder / "work"
    extras = shutil.copytree(GUEST / "image", work / "extras")
    shutil.copy(GUEST / "finish.sh", extras)
    lgpio.unpack_rpi_lgpio(extras, work / "rpi-lgpio")
    lgpio.build_lgpio(system, extras / "srv/debs/python3-lgpio.deb", work / "lgpio")
    run("tar", "-cf", "extras.tar", "--owner=0", "--group=0", "--mode=go=rX", "-C", extras, ".",
        cwd=work)  # fmt: skip
    packages = (*_SYSTEM, *_FOR_THE_TESTS, *(_FRESH if system.fresh else libraries()))
    (_install if system.processor == X86 else _unpack)(system, packages, work)
    shutil.rmtree(work)


def _install(system, packages, work):
    for_archive = " ".join(libraries()) if system.fresh else ""
    run(
        "mmdebstrap",
        "--variant=apt",
        '--aptopt=Acquire::Retries "5"',
        f"--include={','.join(packages)}",
        "--customize-hook=tar-in extras.tar /",
        f'--customize-hook=chroot "$1" sh /finish.sh {for_archive}',
        *(system.suite, "../root.tar", f"deb {debian_mirror()} {system.suite} main"),
        cwd=work,
    )


def _unpack(system, packages, work):
    apt = Apt(work / "apt", system.processor, [f"{debian_mirror()} {system.suite}"])
    apt.fetch_with_dependencies("?essential", "apt", "mawk", *packages)
    script = """
        mkdir -p root/var/cache/apt && cp -R "$1" root/var/cache/apt
        for package in "$1"/*.deb; do dpkg-deb -x "$package" root; done
        tar -xf extras.tar -C root && tar -cf ../root.tar -C root .
    """
    run("fakeroot", "sh", "-ec", script, "sh", apt.downloads, cwd=work)


def _build_disk(system, kernel, root, folder):
    steps = ['tar -xf "$1" -C root', 'cp -R "$2" root/usr']
    if system.fresh:
        steps.append(f"mv root/srv/debs root{LATE_ARCHIVE}")
    steps.append("mke2fs -t ext4 -d root root.img 2G")
    (folder / "root").mkdir()
    run("fakeroot", "sh", "-c", " && ".join(steps), "sh", root, kernel / "modules/lib", cwd=folder)
    shutil.rmtree(folder / "root")
    if system.processor != X86:
        machine = (
            *system.processor.qemu,
            "-smp",
            "2",
            "-drive",
            "file=root.img,format=raw,if=virtio",
        )
        run_once(kernel, machine, _SET_UP_FOREIGN, folder)
