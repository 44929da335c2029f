"""Start-up, memory and script mode, each as a whole process."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from bench.children import Children
from bench.report import Line, Row, Target

_IMPORTS = "import gpiozero, luma.oled.device, PIL.Image"
_STARTS = 9
_GAMES = 100
_SCRIPT_RUNS = 3


def start_up(children: Children) -> Iterator[Line]:
    data = children.folder / "start"
    ours, stock = by_turns(
        lambda: first_frame_seconds(children, data),
        lambda: _since_start(children, "-c", f"{_IMPORTS}, time; print(time.perf_counter())"),
        rounds=_STARTS,
    )
    yield Row("Start to first frame", "ms", ours * 1e3, stock * 1e3, Target(2, "multiple"))


def memory(children: Children) -> Iterator[Line]:
    baseline = f"{_IMPORTS}, bench.child.usage as usage; print(usage.peak_megabytes())"
    # Compiling takes memory too, so each side first runs once for its bytecode and notes.
    children.run("-c", baseline)
    children.program("marathon", 1)
    stock, peaks = children.run("-c", baseline), children.program("marathon", _GAMES)
    yield Row(f"Memory after {_GAMES} games", "MB", peaks[-1], stock, Target(1.5, "multiple"))
    tenth, half = _GAMES // 10, _GAMES // 2
    yield f"After {tenth} games {peaks[tenth - 1]:.1f} MB, after {half} {peaks[half - 1]:.1f} MB."


def script_mode(children: Children) -> Iterator[Line]:
    script = children.folder / "to-the-end.txt"
    script.write_text("until over\n")
    for game, name in (("salad", "Salad"), ("garden", "garden")):
        command = ("--script", script, "--game", game, "--players", 0, "--bots", 4, "--seed", 1)
        runs = [_script_seconds(children, *command) for _ in range(1 + _SCRIPT_RUNS)][1:]
        taken, played = (median(times) for times in zip(*runs, strict=True))
        yield Row(f"Script mode, {name}", "s", taken, played, Target(50, "less"))


def first_frame_seconds(children: Children, data: Path) -> float:
    return _since_start(children, "-m", "bench.child.first_frame", data)


def by_turns(*measures: Callable[[], float], rounds: int) -> list[float]:
    """Each one's median. A first round, which warms the caches, does not count."""
    results = [[measure() for measure in measures] for _ in range(1 + rounds)][1:]
    return [median(times) for times in zip(*results, strict=True)]


def _since_start(children: Children, *arguments: object) -> float:
    """The child prints the time at which it was done. That clock is the same in every process."""
    began = time.perf_counter()
    return float(children.run(*arguments)) - began


def _script_seconds(children: Children, *arguments: object) -> tuple[float, float]:
    began = time.perf_counter()
    last_event = children.run("-m", "kakerlak_sim", *arguments)
    return time.perf_counter() - began, last_event["t"] / 1000
