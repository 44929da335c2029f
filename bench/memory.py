"""The memory of a console that has every device, and has played for a long time."""

from collections.abc import Iterator

from bench.children import Children
from bench.report import Line, Row

_GAMES = 100


def measure(children: Children) -> Iterator[Line]:
    children.tune_as_the_service()
    # Compiling takes memory too, so a first run writes the bytecode.
    children.program("marathon", 1)
    peaks = children.program("marathon", _GAMES)
    yield Row(f"Memory after {_GAMES} games", "MB", peaks[-1], None, 100)
    growth = peaks[-1] - peaks[_GAMES // 2 - 1]
    yield Row(f"Its growth over the last {_GAMES // 2}", "MB", growth, None, 1)
    yield f"After every tenth game: {', '.join(f'{peak:.1f}' for peak in peaks[9::10])} MB."
