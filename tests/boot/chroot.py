"""A Debian system in a folder. apt and dpkg run there at full speed, with no systemd."""

import os
import shlex
import shutil
import subprocess

from tests.boot.disk import build_root
from tests.boot.host import CHECKOUT, PATH, run

CLONE = "/srv/my clone"

_IS_ROOT = os.geteuid() == 0
_AS_ROOT = () if _IS_ROOT else ("unshare", "--map-auto", "--map-root-user", "--mount")
_INSTALLED_FROM = ("firmware", "packaging", "systemd", "build/wheels")


class Chroot:
    """It has the checkout at CLONE, and a copy of the folder `card` as its boot partition."""

    def __init__(self, folder, system, card):
        self.root = folder / "root"
        self.root.mkdir()
        # In a user namespace no device node can be made, so /dev is borrowed.
        devices = () if _IS_ROOT else ("--exclude=./dev/?*",)
        run(*_AS_ROOT, "tar", *devices, "-xf", build_root(system), "-C", self.root)
        self.boot = shutil.copytree(card, self.root / "boot/firmware", dirs_exist_ok=True)
        clone = self.root / CLONE.lstrip("/")
        for name in _INSTALLED_FROM:
            litter = shutil.ignore_patterns("__pycache__", "*.egg-info")
            shutil.copytree(CHECKOUT / name, clone / name, ignore=litter)
        for name in ("LICENSE", "setup.cfg"):
            shutil.copy(CHECKOUT / name, clone)

    def sh(self, command):
        enter = f"exec chroot . bash -ec {shlex.quote(command)}"
        done = subprocess.run(
            [*_AS_ROOT, "sh", "-ec", enter if _IS_ROOT else f"mount --rbind /dev dev; {enter}"],
            cwd=self.root,
            env={"PATH": f"/usr/sbin:/usr/bin:{PATH}", "DEBIAN_FRONTEND": "noninteractive"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert done.returncode == 0, f"{command}\n{done.stdout}"
        return done.stdout

    def delete(self):
        run(*_AS_ROOT, "rm", "-rf", "--one-file-system", self.root)
