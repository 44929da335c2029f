"""`make bench`: the figures of docs/performance.md that are taken on this computer."""

import os
import platform
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import memory, panel, stage, waits
from bench.children import Children
from bench.load import Load
from bench.report import HEADING, Line, Row, chosen_parts, show, summary

PARTS: dict[str, Callable[[Children], Iterable[Line]]] = {
    "oled": lambda children: panel.measure(children.folder),
    "stage": lambda children: stage.measure(children.folder),
    "open": waits.opening,
    "script": waits.scripts,
    "commands": waits.commands,
    "memory": memory.measure,
}


def main() -> None:
    parts = chosen_parts("python -m bench", __doc__, PARTS)
    began = time.perf_counter()
    system = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    print(f"{system}, Python {platform.python_version()}")
    with TemporaryDirectory(prefix="kakerlak-bench-") as folder:
        children = Children(Path(folder))
        print(f"\n{HEADING}", flush=True)
        rows = [row for part in parts for row in _show(PARTS[part], children)]
    print(summary(rows, time.perf_counter() - began))


def _show(part: Callable[[Children], Iterable[Line]], children: Children) -> list[Row]:
    load = Load()
    rows = show(part(children))
    if warning := load.warning():
        print(f"    WARNING: {warning}, so these times may be off.", flush=True)
    return rows


if __name__ == "__main__":
    main()
