"""`make bench`: every figure of docs/performance.md beside its baseline."""

import argparse
import os
import platform
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import fairness, history, live, panel, processes, stage
from bench.children import Children
from bench.load import Load
from bench.report import HEADING, Line, Row, summary

PARTS: dict[str, Callable[[Children], Iterable[Line]]] = {
    "frames": lambda children: panel.measure(children.folder),
    "stage": lambda children: stage.measure(children.folder),
    "tone": live.contact_to_tone,
    "sound": live.contact_to_sound,
    "stamps": live.stamps,
    "seats": lambda children: fairness.measure(children.folder),
    "cpu": live.cpu,
    "start": processes.start_up,
    "memory": processes.memory,
    "script": processes.script_mode,
    "history": history.measure,
}


def main() -> None:
    parts = _chosen_parts()
    began = time.perf_counter()
    system = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    print(f"{system}, Python {platform.python_version()}")
    with TemporaryDirectory(prefix="kakerlak-bench-") as folder:
        children = Children(Path(folder))
        if children.why_no_chip:
            print(f"No lgpio baselines: {children.why_no_chip}.")
            print("The simulator's board stands in for the pins, and its cost counts as ours.")
        print(f"\n{HEADING}", flush=True)
        rows = [row for part in parts for row in _show(PARTS[part], children)]
    print(summary(rows, time.perf_counter() - began))


def _chosen_parts() -> list[str]:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; default: all")
    parts: list[str] = parser.parse_args().parts
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; the parts are {', '.join(PARTS)}")
    if sys.platform == "win32":
        parser.error("the benchmark needs Linux or macOS")
    return parts or list(PARTS)


def _show(part: Callable[[Children], Iterable[Line]], children: Children) -> list[Row]:
    load, rows = Load(), []
    for line in part(children):
        if isinstance(line, Row):
            rows.append(line)
        print(line if isinstance(line, Row) else f"    {line}", flush=True)
    if warning := load.warning():
        print(f"    WARNING: {warning}, so these times may be off.", flush=True)
    return rows


if __name__ == "__main__":
    main()
