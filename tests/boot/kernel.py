"""Debian's kernel, downloaded and never installed, with the modules that make a Pi of it."""

import lzma
import platform
import re
import shutil
from pathlib import Path

from tests.boot.host import GUEST, BuildError, cached, run

_SERIES = "6.12"
_BEFORE_ROOT = (
    *("crc32c_generic", "virtio_pci", "virtio_blk", "virtio_console"),
    *("ext4", "overlay"),
)
_ON_DEMAND = (
    *("i2c-dev", "vfat", "nls_cp437", "nls_ascii", "nls_utf8", "autofs4"),
    *("bochs", "xhci_pci", "snd_usb_audio", "evdev", "uinput"),
)
_BOARD = ("header", "handset_lamp", "panel_bus", "pi_identity")


def build_kernel():
    """A folder with `vmlinuz`, the start of an `initramfs`, and `modules` for the disk."""
    return cached("kernel", _build, Path(__file__), GUEST / "modules")


def pack_initramfs(kernel, folder):
    tree = shutil.copytree(kernel / "initramfs", folder / "initramfs")
    for name in ("init", "remote.py", "remote.service"):
        shutil.copy(GUEST / name, tree)
    (tree / "init").chmod(0o755)
    names = "\n".join(str(path.relative_to(tree)) for path in sorted(tree.rglob("*")))
    archive = folder / "initramfs.cpio"
    run("cpio", "-o", "-H", "newc", "-R", "0:0", "-O", archive, cwd=tree, stdin=names)
    return archive


def _build(folder):
    work = folder / "work"
    release = _unpack_packages(work)
    shutil.copy(work / f"boot/vmlinuz-{release}", folder / "vmlinuz")
    (folder / "initramfs/modules").mkdir(parents=True)
    shutil.copy(work / "bin/busybox", folder / "initramfs")
    run("depmod", "-b", work, release)
    early = _with_dependencies(work, release, _BEFORE_ROOT) + _compile_board(work, release)
    for order, module in enumerate(early):
        _copy_unpacked(module, folder / f"initramfs/modules/{order:02}-{module.name}")
    _keep_for_disk(work, release, folder / "modules")
    shutil.rmtree(work)


def _unpack_packages(work):
    # The series is Debian 13's own, and an alternative in Debian 12.
    is_alternative = platform.freedesktop_os_release().get("VERSION_ID") == "12"
    newest = f"linux-image-{_SERIES}-amd64" if is_alternative else "linux-image-amd64"
    found = re.search(rf"linux-image-({_SERIES}\S+)-amd64", run("apt-cache", "depends", newest))
    if not found:
        raise BuildError(f"apt offers no Linux {_SERIES}: use Debian 12 or 13 on x86-64")
    version = found[1]
    work.mkdir()
    packages = (
        f"linux-image-{version}-amd64",
        f"linux-headers-{version}-amd64",
        f"linux-headers-{version}-common",
        f"linux-kbuild-{version}",
        "busybox-static",
    )
    run("apt-get", "download", *packages, cwd=work)
    for package in sorted(work.glob("*.deb")):
        run("dpkg-deb", "-x", package, work)
    # Newer packages have moved these under /usr.
    for path in ("lib/modules", "bin/busybox"):
        if not (work / path).exists():
            (work / path).parent.mkdir(exist_ok=True)
            (work / path).symlink_to(work / "usr" / path)
    return f"{version}-amd64"


def _with_dependencies(work, release, names):
    plan = run("modprobe", "-d", work, "-S", release, "-C", "/dev/null", "-D", "-a", *names)
    return [Path(path) for path in dict.fromkeys(re.findall(r"^insmod (\S+)", plan, re.M))]


def _compile_board(work, release):
    sources = shutil.copytree(GUEST / "modules", work / "board")
    (sources / "Kbuild").write_text("".join(f"obj-m += {name}.o\n" for name in _BOARD))
    headers = work / f"usr/src/linux-headers-{release}"
    makefile = headers / "Makefile"
    makefile.write_text(makefile.read_text().replace(" /usr/src/", f" {work}/usr/src/"))
    run("make", "-C", headers, f"M={sources}", "CONFIG_DEBUG_INFO_BTF_MODULES=", "modules")
    return [sources / f"{name}.ko" for name in _BOARD]


def _keep_for_disk(work, release, root):
    """Only the few that the guest needs, so that udev has no others to load."""
    folder = root / "lib/modules" / release
    folder.mkdir(parents=True)
    lists = (work / "lib/modules" / release).glob("modules.builtin*")
    for file in (*_with_dependencies(work, release, _ON_DEMAND), *lists):
        _copy_unpacked(file, folder / file.name)
    run("depmod", "-b", root, release)


def _copy_unpacked(file, target):
    """Unpacking is much quicker here than under emulation."""
    data = file.read_bytes()
    unpacked = lzma.decompress(data) if file.suffix == ".xz" else data
    target.with_name(target.name.removesuffix(".xz")).write_bytes(unpacked)
