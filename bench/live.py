"""The tone on this computer's own clock and threads, against a gpiozero Button on lgpio."""

from collections.abc import Iterator, Sequence

from bench.children import Children
from bench.games import WIRINGS
from bench.report import Line, Row, Target, percentile

_SECONDS = 120
_BASELINE_PRESSES = 200
_LIMITS = {"matrix": (5, 10), "direct": (8, 13)}


def contact_to_tone(children: Children) -> Iterator[Line]:
    """The two wirings and the baseline run side by side, to fit enough presses in."""
    if children.why_no_chip:
        yield f"The tone is not timed: {children.why_no_chip}."
        return
    playing = [("play", "salad", buttons, _SECONDS) for buttons in WIRINGS]
    *results, stock = children.together(*playing, ("button", "delay", _BASELINE_PRESSES))
    for buttons, result in zip(WIRINGS, results, strict=True):
        yield from tone_rows(buttons, result["delays"], stock, _LIMITS[buttons])


def tone_rows(
    name: str, delays: Sequence[float], stock: Sequence[float], limits: tuple[float, float]
) -> Iterator[Line]:
    """`limits` are those of the median and of the 99th percentile."""
    for what, percent, limit in zip(("median", "99th"), (50, 99), limits, strict=True):
        ours, theirs = percentile(delays, percent), percentile(stock, percent) if stock else None
        yield Row(f"Contact to tone, {name}, {what}", "ms", ours, theirs, Target(limit))
    yield f"{len(delays)} presses, the slowest {max(delays):.1f} ms."
