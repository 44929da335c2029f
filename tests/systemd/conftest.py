"""A scratch folder that passes for a Pi's root. The boot test runs the real apt and dpkg."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.firmware.bootfs.cards import contents, flash
from tests.programs import need

CHECKOUT = Path(__file__).parents[2]

# The scripts get no other PATH, so that they cannot reach a command that changes this computer.
_REAL = ("cat", "dirname", "flock", "grep", "readlink")


class ScratchPi:
    """Runs the scripts as far as their first change."""

    def __init__(self, folder):
        self.root = folder / "my root"
        self.boot = flash(self.root / "boot/firmware")
        self._path = self.root / "usr/bin"
        self._path.mkdir(parents=True)
        (self.root / "etc").mkdir()
        for name in _REAL:
            (self._path / name).symlink_to(shutil.which(name))
        # A Pi has none of the firmware's libraries yet.
        self._command("python3", f"exec '{sys.executable}' -S \"$@\"")
        self.answers(id="0", findmnt="ext4")

    def answers(self, **outputs):
        for name, output in outputs.items():
            self._command(name, f"echo {output}")

    def run(self, script, *options, status=0):
        before = contents(self.boot)
        done = subprocess.run(
            [CHECKOUT / "systemd" / script, *options],
            env={"PATH": self._path, "KAKERLAK_TEST_ROOT": self.root},
            cwd=self.root,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert done.returncode == status, done.stdout
        assert contents(self.boot) == before
        return done.stdout

    def _command(self, name, line):
        (self._path / name).write_text(f"#!/bin/sh\n{line}\n")
        (self._path / name).chmod(0o755)


@pytest.fixture
def pi(tmp_path):
    need("bash", *_REAL)
    return ScratchPi(tmp_path)
