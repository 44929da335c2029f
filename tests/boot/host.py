"""What the builders of the virtual machine share: the cache, commands and Debian's mirror."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

GUEST = Path(__file__).with_name("guest")
CHECKOUT = Path(__file__).parents[2]
CACHE = CHECKOUT / "build/boot"

# Debian keeps mke2fs and depmod off an ordinary user's PATH.
PATH = f"{os.environ['PATH']}:/usr/sbin:/sbin"


class BuildError(Exception):
    """A command that builds the machine has failed."""


def run(*command, cwd=None, stdin=None):
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        input=stdin,
        env={**os.environ, "PATH": PATH, "LC_ALL": "C"},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise BuildError(f"{command[0]} failed:\n{done.stdout[-2000:]}{done.stderr[-4000:]}")
    return done.stdout


def cached(name, build, *inputs):
    """The folder that `build(folder)` fills. It is built again when a file or text changes."""
    folder = CACHE / f"{name}-{_digest(inputs)}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            for outdated in CACHE.glob(f"{name}-*"):
                shutil.rmtree(outdated)
            unfinished = CACHE / f"{name}-unfinished"
            unfinished.mkdir()
            build(unfinished)
            unfinished.rename(folder)
    return folder


def _digest(inputs):
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, Path):
            for file in sorted(filter(Path.is_file, [item, *item.rglob("*")])):
                digest.update(file.read_bytes())
        else:
            digest.update(item.encode())
    return digest.hexdigest()[:12]


def build_package(folder, *options):
    """Builds the checkout's package in `folder`, and returns its path."""
    CACHE.mkdir(parents=True, exist_ok=True)
    # Two workers share the downloaded wheels.
    with (CACHE / "wheels.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        builder = CHECKOUT / "packaging/build_deb.py"
        return Path(run(sys.executable, builder, "--out", folder, *options).strip())
