"""Tables for the pages."""

from collections.abc import Iterable, Sequence

NOTICE = "<!-- Written by `make hardware` from firmware/kakerlak/drivers/gpio/wiring.py. -->"


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def document(*paragraphs: str) -> str:
    return "\n\n".join([NOTICE, *paragraphs]) + "\n"
