"""`make bench-pi`: the installed console in the boot test's machine, at a Pi's speed."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.games import WIRINGS
from bench.guest import Guest
from bench.report import HEADING, Line, Row, chosen_parts, percentile, show, summary
from kakerlak.games import GAMES

_STARTS = 3
_CPU_SECONDS = 10
_PLAY_SECONDS = 60
_BASELINE_PRESSES = 50
_TONE_LIMITS = {"matrix": (3.5, 8), "direct": (8, 13)}
_PLAYED = [key for key in GAMES if key != "party"]
"""A party's rounds are the other games."""


def start_up(guest: Guest) -> Iterator[Line]:
    """Boots again with idle time kept, as skipping it would stretch each wait for the disk."""
    guest.power_on()
    running = "systemctl show --value --property=ActiveEnterTimestampMonotonic kakerlak"
    microseconds = guest.vm.sh(f"systemctl start kakerlak && {running} && systemctl stop kakerlak")
    yield f"The console runs {int(microseconds) / 1e6:.1f} s after the kernel starts."
    times = guest.program("service", _STARTS)
    ours, stock = median(times["ours"]), median(times["stock"])
    yield Row("Service start to first picture", "s", ours, stock, 2)


def cpu(guest: Guest) -> Iterator[Line]:
    stock = guest.program("button", "idle", _CPU_SECONDS)
    for state, name, limit in (("lobby", "on a waiting screen", 1), ("turn", "in a turn", 4)):
        for buttons in WIRINGS:
            percent = guest.program("idle", state, buttons, _CPU_SECONDS)
            yield Row(f"CPU {name}, {buttons}", "%", percent, stock, limit)


def tone(guest: Guest) -> Iterator[Line]:
    stock = guest.program("button", "delay", _BASELINE_PRESSES)
    for buttons in WIRINGS:
        delays = guest.program("play", "salad", buttons, 2 * _PLAY_SECONDS)["delays"]
        yield from _tone_rows(buttons, delays, stock, _TONE_LIMITS[buttons])


def screen(guest: Guest) -> Iterator[Line]:
    """Times the buzzer's tone while the stage runs on a framebuffer of 1920 × 1080."""
    guest.vm.plug_screen()
    for key in _PLAYED:
        delays = guest.program("play", key, "matrix", _PLAY_SECONDS, "screen")["delays"]
        yield from _tone_rows(f"with the stage, {key}", delays, (), _TONE_LIMITS["matrix"])


def speaker(guest: Guest) -> Iterator[Line]:
    """Plays with that screen and with QEMU's USB speaker, over music."""
    guest.vm.plug_screen()
    guest.vm.plug_speaker()
    for key in _PLAYED:
        played = guest.program("play", key, "matrix", _PLAY_SECONDS, "screen", "speaker")
        words, cards, frames = played["delays"], played["cards"], played["frames"]
        if words:
            word = percentile(words, 95)
            yield Row(f"Contact to spoken word, {key}, 95th", "ms", word, None, 25)
        if cards:
            card = percentile(cards, 95)
            yield Row(f"Card to the screen, {key}, 95th", "ms", card, None, 16.7)
        yield Row(f"Late frames, {key}", "%", 100 * played["late"] / frames, None, 1)
        yield Row(f"CPU in a turn, {key}", "%", played["turn_cpu"], None, 25)
        yield Row(f"Gaps in the sound, {key}", "", len(played["dropouts"]), None, 0)
        counts = f"{len(words)} words, {len(cards)} cards and {frames} frames"
        yield f"{counts}. The whole game takes {played['cpu']:.0f}% of a core."


def _tone_rows(
    name: str, delays: Sequence[float], stock: Sequence[float], limits: tuple[float, float]
) -> Iterator[Line]:
    """`limits` are those of the median and of the 99th percentile."""
    for what, percent, limit in zip(("median", "99th"), (50, 99), limits, strict=True):
        ours, theirs = percentile(delays, percent), percentile(stock, percent) if stock else None
        yield Row(f"Contact to tone, {name}, {what}", "ms", ours, theirs, limit)
    yield f"{len(delays)} presses, the slowest {max(delays):.1f} ms."


PARTS = {"cpu": cpu, "tone": tone, "screen": screen, "speaker": speaker, "start": start_up}
"""They run in this order, as a device that has been plugged in stays."""


def main() -> None:
    parts = chosen_parts("python -m bench.pi", __doc__, PARTS)
    began = time.perf_counter()
    with TemporaryDirectory(prefix="kakerlak-bench-") as folder:
        guest = Guest(Path(folder))
        try:
            print("Installing the package in the virtual machine.", flush=True)
            guest.install()
            print(HEADING, flush=True)
            rows = [row for part in parts for row in show(PARTS[part](guest))]
        finally:
            guest.vm.cut_power()
    print(summary(rows, time.perf_counter() - began))


if __name__ == "__main__":
    main()
