"""The rows on the real clock and threads, against a gpiozero Button on lgpio."""

import os
import subprocess
import sys
from collections.abc import Iterator

from bench import fairness
from bench.children import Children
from bench.games import WIRINGS
from bench.report import Line, Row, Target, percentile

_PRESSES = 300
_FEWER_PRESSES = 100
_CPU_SECONDS = 5


def contact_to_tone(children: Children) -> Iterator[Line]:
    """The two wirings and the baseline run side by side, to fit enough presses in."""
    programs: list[tuple[object, ...]] = [("tone", buttons, _PRESSES) for buttons in WIRINGS]
    if not children.why_no_chip:
        programs.append(("button", "delay", _PRESSES))
    results = children.together(*programs)
    stock = None if children.why_no_chip else results.pop()
    for buttons, result in zip(WIRINGS, results, strict=True):
        delays = result["delays"]
        median, slow = (8, 13) if buttons == "direct" else (5, 10)
        for name, percent, limit in (("median", 50, median), ("99th percentile", 99, slow)):
            yield Row(
                f"Contact to tone, {buttons}, {name}",
                "ms",
                percentile(delays, percent),
                percentile(stock, percent) if stock else None,
                Target(limit),
            )
        yield (
            f"{len(delays)} presses, the slowest {max(delays):.1f} ms; {result['missed']} missed; "
            f"{result['while_saving']} during a save; {result['bytes_a_second']:,.0f} bus bytes/s."
        )
    for buttons, result in zip(WIRINGS, results, strict=True):
        yield from fairness.lines(f"{buttons}, real threads", result["errors"])


def cpu(children: Children) -> Iterator[Line]:
    stock = None if children.why_no_chip else children.program("button", "idle", _CPU_SECONDS)
    for state, name, multiple in (("asleep", "asleep", 0.25), ("turn", "during a turn", 2)):
        for buttons in WIRINGS:
            percent = children.program("idle", state, buttons, _CPU_SECONDS)
            yield Row(f"CPU {name}, {buttons}", "%", percent, stock, Target(multiple, "multiple"))
    percent = children.program("idle", "turn", "matrix", _CPU_SECONDS, "speaker")
    yield Row("CPU during a turn, with a speaker", "%", percent, stock, Target(3, "multiple"))


def contact_to_sound(children: Children) -> Iterator[Line]:
    delays = children.program("tone", "matrix", _FEWER_PRESSES, "speaker")["delays"]
    for name, percent in (("median", 50), ("99th percentile", 99)):
        figure = percentile(delays, percent)
        yield Row(f"Contact to spoken word, {name}", "ms", figure, None, Target(30))


def stamps(children: Children) -> Iterator[Line]:
    """Each core has a busy process beside the console."""
    spin = [sys.executable, "-c", "while True: pass"]
    busy = [subprocess.Popen(spin) for _ in range(os.cpu_count() or 1)]
    try:
        results = children.together(*(("tone", buttons, _FEWER_PRESSES) for buttons in WIRINGS))
    finally:
        for process in busy:
            process.kill()
            process.wait()
    for buttons, result in zip(WIRINGS, results, strict=True):
        figure = percentile(result["stamps"], 99)
        yield Row(f"Stamp's error under load, {buttons}, 99th", "ms", figure, None, Target(0.25))
