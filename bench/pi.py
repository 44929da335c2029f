"""`make bench-pi`: the installed console in the boot test's machine, at a Pi's speed."""

import io
import json
import tarfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from bench.games import WIRINGS
from bench.report import HEADING, Line, Row, Target, percentile, summary
from tests.boot.host import CHECKOUT, build_package
from tests.boot.systems import BOOKWORM
from tests.boot.table import prepare_card, wait_for_first_install
from tests.boot.vm import VirtualMachine
from tests.firmware.bootfs.cards import CMDLINE_TXT

_PRESSES = 100
_CPU_SECONDS = 10
_STARTS = 5
_PYTHON = "BENCH_MACHINE=1 PYTHONPATH=/usr/share/kakerlak:/opt python3"


class Guest:
    """The machine, with the package installed and the benchmark's programs beside it."""

    def __init__(self, folder: Path) -> None:
        (folder / "card").mkdir()
        cmdline = f"{CMDLINE_TXT.strip()} resize ds=nocloud\n"
        card = prepare_card(folder / "card", build_package(folder), cmdline)
        self.vm = VirtualMachine(BOOKWORM, folder, card)

    def install(self) -> None:
        self.vm.power_on("video=Virtual-1:1920x1080")
        wait_for_first_install(self.vm)
        self.vm.sh("systemctl stop kakerlak")
        self.copy("/opt", CHECKOUT / "bench", CHECKOUT / "sim/kakerlak_sim")

    def copy(self, place: str, *folders: Path) -> None:
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w") as archive:
            for folder in folders:
                archive.add(folder, folder.name)
        self.vm.sh(f"tar -x -C {place}", packed.getvalue())

    def program(self, name: str, *arguments: object) -> Any:
        """Runs one of bench/child in a fresh folder, and returns the JSON on its last line."""
        # The modelled panel refuses bytes once nobody has read 4 MB of them.
        self.vm.sh("cat /sys/kernel/debug/panel_bus >/dev/null")
        words = " ".join(map(str, arguments))
        output = self.vm.sh(f"cd $(mktemp -d) && {_PYTHON} -m bench.child.{name} {words}")
        return json.loads(output.splitlines()[-1])


def start_up(guest: Guest) -> Iterator[Line]:
    times = guest.program("service", _STARTS)
    ours, stock = median(times["ours"]), median(times["stock"])
    yield Row("Service start to first frame", "s", ours, stock, Target(1.2))


def cpu(guest: Guest) -> Iterator[Line]:
    stock = guest.program("button", "idle", _CPU_SECONDS)
    for state, name, limit in (("lobby", "on a waiting screen", 1), ("turn", "during a turn", 4)):
        for buttons in WIRINGS:
            percent = guest.program("idle", state, buttons, _CPU_SECONDS)
            yield Row(f"CPU {name}, {buttons}", "%", percent, stock, Target(limit))


def contact_to_tone(guest: Guest) -> Iterator[Line]:
    stock = guest.program("button", "delay", _PRESSES)
    for buttons in WIRINGS:
        result = guest.program("tone", buttons, _PRESSES)
        median, slow = (8, 13) if buttons == "direct" else (3.5, 8)
        for name, percent, limit in (("median", 50, median), ("99th percentile", 99, slow)):
            ours, theirs = percentile(result["delays"], percent), percentile(stock, percent)
            yield Row(f"Contact to tone, {buttons}, {name}", "ms", ours, theirs, Target(limit))
        yield f"{len(result['delays'])} presses; {result['missed']} missed."


def with_devices(guest: Guest) -> Iterator[Line]:
    """QEMU's USB speaker, and a framebuffer of 1920 × 1080."""
    alone = percentile(guest.program("tone", "matrix", _PRESSES // 2)["delays"], 50)
    guest.vm.plug_screen()
    tone = percentile(guest.program("tone", "matrix", _PRESSES // 2, "screen")["delays"], 50)
    yield Row("Contact to tone with a screen, median", "ms", tone, alone, Target(1.1, "multiple"))
    guest.vm.plug_speaker()
    percent = guest.program("idle", "turn", "matrix", _CPU_SECONDS, "speaker")
    yield Row("CPU during a turn, speaker and screen", "%", percent, None, Target(25))
    result = guest.program("tone", "matrix", _PRESSES // 2, "speaker", "screen")
    word, card = percentile(result["delays"], 95), percentile(result["cards"], 95)
    yield Row("Contact to spoken word, 95th percentile", "ms", word, None, Target(30))
    yield Row("Card to a 1080p screen, 95th percentile", "ms", card, None, Target(16.7))
    late = result["late_frames"]
    yield Row("Late frames of the stage", "%", 100 * sum(late) / len(late), None, Target(1))


def main() -> None:
    began, rows = time.perf_counter(), []
    with TemporaryDirectory(prefix="kakerlak-bench-") as folder:
        guest = Guest(Path(folder))
        try:
            guest.install()
            print(HEADING, flush=True)
            for part in (start_up, cpu, contact_to_tone, with_devices):
                for line in part(guest):
                    rows += [line] if isinstance(line, Row) else []
                    print(line if isinstance(line, Row) else f"    {line}", flush=True)
        finally:
            guest.vm.cut_power()
    print(summary(rows, time.perf_counter() - began))


if __name__ == "__main__":
    main()
