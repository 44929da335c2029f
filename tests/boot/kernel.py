"""Debian's kernel, downloaded and never installed, with the modules that make a Pi of it."""

import lzma
import platform
import re
import shutil
import subprocess
from functools import partial
from pathlib import Path

from tests.boot.apt import Apt, host_sources
from tests.boot.host import GUEST, BuildError, cached, run
from tests.boot.systems import ARM32, X86

_SERIES = "6.12"
_BEFORE_ROOT = (
    *("crc32c_generic", "virtio_pci", "virtio_blk", "virtio_console"),
    *("ext4", "overlay"),
)
_FOR_A_PI_2 = ("bcm2835", "mmc_block")
_ON_DEMAND = (
    *("i2c-dev", "vfat", "nls_cp437", "nls_ascii", "nls_utf8", "autofs4"),
    *("bochs", "xhci_pci", "snd_usb_audio", "evdev", "uinput"),
)
_BOARD = ("header", "handset_lamp", "panel_bus", "pi_identity")


def build_kernel(processor):
    """A folder with `vmlinuz`, the start of an `initramfs`, and `modules` for the disk."""
    build = partial(_build, processor)
    return cached(f"kernel-{processor.name}", build, Path(__file__), GUEST / "modules")


def run_once(kernel, machine, script, folder, *files, without=()):
    """Runs a script as root on the machine's disk, with no systemd, and returns its console.

    `files` are in /run meanwhile, and the modules that are named in `without` are left out.
    """
    (folder / "once.sh").write_text(script)
    initramfs = pack_initramfs(kernel, folder, folder / "once.sh", *files, without=without)
    command = [
        *(*machine, "-m", "1024", "-no-reboot", "-nic", "none", "-display", "none"),
        *("-kernel", kernel / "vmlinuz", "-initrd", initramfs, "-serial", "stdio"),
        *("-append", "console=ttyAMA0 quiet panic=-1"),
    ]
    printed = ""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with subprocess.Popen(["timeout", "3600", *command], cwd=folder, **pipes) as qemu:
        # QEMU's Pi cannot switch itself off.
        for line in qemu.stdout:
            printed += line.decode(errors="replace")
            if re.search(b"^once.sh: |Kernel panic", line):
                break
        qemu.terminate()
    if "once.sh: status 0" not in printed:
        raise BuildError(f"the script failed:\n{printed[-6000:]}")
    return printed


def pack_initramfs(kernel, folder, *files, without=()):
    left_out = shutil.ignore_patterns(*(f"*-{name}.ko" for name in without))
    tree = shutil.copytree(kernel / "initramfs", folder / "initramfs", ignore=left_out)
    shutil.copy(GUEST / "init", tree)
    (tree / "files").mkdir()
    for file in (GUEST / "remote.py", GUEST / "remote.service", *files):
        shutil.copy(file, tree / "files")
    (tree / "init").chmod(0o755)
    names = "\n".join(str(path.relative_to(tree)) for path in sorted(tree.rglob("*")))
    archive = folder / "initramfs.cpio"
    run("cpio", "-o", "-H", "newc", "-R", "0:0", "-O", archive, cwd=tree, stdin=names)
    return archive


def _build(processor, folder):
    work = folder / "work"
    release = _unpack_packages(processor, work)
    shutil.copy(work / f"boot/vmlinuz-{release}", folder / "vmlinuz")
    (folder / "initramfs/modules").mkdir(parents=True)
    shutil.copy(work / "bin/busybox", folder / "initramfs")
    run("depmod", "-b", work, release)
    names = _BEFORE_ROOT
    if processor == ARM32:
        names += _FOR_A_PI_2
        shutil.copy(next(work.rglob("bcm2836-rpi-2-b.dtb")), folder)
    early = _with_dependencies(work, release, names) + _compile_board(processor, work, release)
    for order, module in enumerate(early):
        _copy_unpacked(module, folder / f"initramfs/modules/{order:02}-{module.name}")
    _keep_for_disk(work, release, folder / "modules")
    shutil.rmtree(work)


def _unpack_packages(processor, work):
    # The series is Debian 13's own, and an alternative in Debian 12.
    is_alternative = platform.freedesktop_os_release().get("VERSION_ID") == "12"
    flavour = processor.kernel
    newest = f"linux-image-{_SERIES}-{flavour}" if is_alternative else f"linux-image-{flavour}"
    apt = Apt(work / "apt", processor, host_sources())
    found = re.search(rf"linux-image-({_SERIES}\S+)-{flavour}", apt.depends(newest))
    if not found:
        raise BuildError(f"apt offers no Linux {_SERIES}: use Debian 12 or 13 on x86-64")
    version = found[1]
    own = (f"linux-{part}-{version}-{flavour}" for part in ("image", "headers"))
    apt.unpack(work, *own, f"linux-headers-{version}-common", "busybox-static")
    hosts = apt if processor == X86 else Apt(work / "hosts-apt", X86, host_sources())
    hosts.unpack(work, f"linux-kbuild-{version}")
    # Newer packages have moved these under /usr.
    for path in ("lib/modules", "bin/busybox"):
        if not (work / path).exists():
            (work / path).parent.mkdir(exist_ok=True)
            (work / path).symlink_to(work / "usr" / path)
    return f"{version}-{flavour}"


def _with_dependencies(work, release, names):
    plan = run("modprobe", "-d", work, "-S", release, "-C", "/dev/null", "-D", "-a", *names)
    return [Path(path) for path in dict.fromkeys(re.findall(r"^insmod (\S+)", plan, re.M))]


def _compile_board(processor, work, release):
    sources = shutil.copytree(GUEST / "modules", work / "board")
    (sources / "Kbuild").write_text("".join(f"obj-m += {name}.o\n" for name in _BOARD))
    headers = work / f"usr/src/linux-headers-{release}"
    makefile = headers / "Makefile"
    makefile.write_text(makefile.read_text().replace(" /usr/src/", f" {work}/usr/src/"))
    options = (f"CROSS_COMPILE={processor.compiler}-", "CONFIG_DEBUG_INFO_BTF_MODULES=")
    run("make", "-C", headers, f"M={sources}", *options, "modules")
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
