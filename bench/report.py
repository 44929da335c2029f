"""Rows of figures, their targets, and the table that shows them."""

import argparse
import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

_LINE = "{:<50}{:>11}{:>11}{:>9}{:>11}  {}"
HEADING = _LINE.format("Measure", "Figure", "Baseline", "Ratio", "Target", "Holds")


@dataclass(frozen=True)
class Row:
    """One figure, beside its baseline. `limit` is its target, in the same unit."""

    name: str
    unit: str
    figure: float
    baseline: float | None
    limit: float

    @property
    def holds(self) -> bool:
        return self.figure <= self.limit

    def __str__(self) -> str:
        return _LINE.format(
            self.name,
            self._amount(self.figure),
            self._amount(self.baseline) if self.baseline else "",
            f"{self.figure / self.baseline:.3f}×" if self.baseline else "",
            self._amount(self.limit),
            "yes" if self.holds else "NO",
        )

    def _amount(self, value: float) -> str:
        digits = 0 if value >= 100 else 1 if value >= 10 else 2
        return f"{value:,.{digits}f} {self.unit}"


Line = Row | str
"""A string is a note on the rows above it."""


def summary(rows: Sequence[Row], seconds: float) -> str:
    held = sum(row.holds for row in rows)
    return f"\n{held} of {len(rows)} targets hold. It took {seconds:.0f} s."


def show(lines: Iterable[Line]) -> list[Row]:
    """Prints each line as it comes, and returns the rows."""
    rows = []
    for line in lines:
        if isinstance(line, Row):
            rows.append(line)
        print(line if isinstance(line, Row) else f"    {line}", flush=True)
    return rows


def chosen_parts(command: str, purpose: str | None, known: Collection[str]) -> list[str]:
    """Returns the parts that the command line names, or else all."""
    parser = argparse.ArgumentParser(prog=command, description=purpose)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(known)}; default: all")
    parts: list[str] = parser.parse_args().parts
    if unknown := [part for part in parts if part not in known]:
        parser.error(f"there is no part {unknown[0]!r}; the parts are {', '.join(known)}")
    return [part for part in known if part in parts or not parts]


def percentile(values: Sequence[float], percent: float) -> float:
    """By nearest rank, so it is always one of the values."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]
