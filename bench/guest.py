"""The boot test's machine, with the package installed and the benchmark's programs beside it."""

import io
import json
import shutil
import tarfile
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from bench.children import service_tuning
from tests.boot.disk import build_disk
from tests.boot.host import CHECKOUT, build_package, cached
from tests.boot.systems import BOOKWORM
from tests.boot.table import prepare_card, wait_for_first_install
from tests.boot.vm import VirtualMachine
from tests.firmware.bootfs.cards import CMDLINE_TXT

_PYTHON = "PYTHONPATH=/usr/share/kakerlak:/opt nice --adjustment=-10 python3"
"""It runs with the service's priority."""
_DISKS = ("root.qcow2", "boot.img")


class Guest:
    """A machine whose first boot is kept in build/boot, so that later runs only upgrade it."""

    def __init__(self, folder: Path) -> None:
        self._package = build_package(folder)
        (folder / "card").mkdir()
        cmdline = f"{CMDLINE_TXT.strip()} resize ds=nocloud\n"
        with redirect_stdout(io.StringIO()):
            card = prepare_card(folder / "card", self._package, cmdline)
        self.vm = VirtualMachine(BOOKWORM, folder, card)
        self._folder = folder

    def install(self) -> None:
        disk = build_disk(BOOKWORM)[1]
        kept = cached("bench-machine", self._boot_first, str(disk))
        for name in _DISKS:
            shutil.copy(kept / name, self._folder)
        self.power_on(skips_idle=True)
        self.vm.sh("cat >/tmp/new.deb && dpkg --install /tmp/new.deb", self._package.read_bytes())
        self.vm.sh("systemctl stop kakerlak")
        self.copy("/opt", CHECKOUT / "bench", CHECKOUT / "sim/kakerlak_sim")

    def power_on(self, *, skips_idle: bool = False) -> None:
        self.vm.skips_idle = skips_idle
        self.vm.power_on("video=Virtual-1:1920x1080")

    def copy(self, place: str, *folders: Path) -> None:
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w") as archive:
            for folder in folders:
                archive.add(folder, folder.name)
        self.vm.sh(f"tar -x -C {place} && sync", packed.getvalue())

    def program(self, name: str, *arguments: object) -> Any:
        """Runs one of bench/child in a fresh folder, and returns the JSON on its last line."""
        # The modelled panel refuses bytes once nobody has read 4 MB of them.
        self.vm.sh("cat /sys/kernel/debug/panel_bus >/dev/null")
        words = " ".join(map(str, arguments))
        tuning = " ".join(f"{name}={value}" for name, value in service_tuning().items())
        output = self.vm.sh(f"cd $(mktemp -d) && {tuning} {_PYTHON} -m bench.child.{name} {words}")
        return json.loads(output.splitlines()[-1])

    def _boot_first(self, kept: Path) -> None:
        self.power_on()
        wait_for_first_install(self.vm)
        self.vm.sh("systemctl stop kakerlak && sync")
        self.vm.cut_power()
        for name in _DISKS:
            shutil.copy(self._folder / name, kept)
