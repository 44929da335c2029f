"""Rows of figures, their targets, and the table that shows them."""

import argparse
import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

_LINE = "{:<50}{:>11}{:>11}{:>12}  {:<14}{}"
HEADING = _LINE.format("Measure", "Figure", "Baseline", "Ratio", "Target", "Holds")


@dataclass(frozen=True)
class Target:
    """`limit` is in the row's unit, or a multiple of its baseline, or a factor below it."""

    limit: float
    kind: Literal["absolute", "multiple", "less"] = "absolute"


@dataclass(frozen=True)
class Row:
    """One figure, beside its baseline and its target."""

    name: str
    unit: str
    figure: float
    baseline: float | None
    target: Target

    @property
    def holds(self) -> bool | None:
        """None if the target needs a baseline that could not be measured."""
        limit, kind = self.target.limit, self.target.kind
        if kind == "absolute":
            return self.figure <= limit
        if self.baseline is None:
            return None
        return self.figure <= self.baseline * (limit if kind == "multiple" else 1 / limit)

    def __str__(self) -> str:
        suffix = {"absolute": f" {self.unit}", "multiple": "×", "less": "× less"}[self.target.kind]
        sign = "≥" if self.target.kind == "less" else "≤"
        return _LINE.format(
            self.name,
            f"{_rounded(self.figure)} {self.unit}",
            "none" if self.baseline is None else f"{_rounded(self.baseline)} {self.unit}",
            self._ratio(),
            f"{sign} {self.target.limit:g}{suffix}",
            {True: "yes", False: "NO", None: "unknown"}[self.holds],
        )

    def _ratio(self) -> str:
        if self.baseline is None:
            return ""
        if self.target.kind == "less":
            return f"{_rounded(self.baseline / self.figure)}× less"
        return f"{self.figure / self.baseline:.2f}×"


Line = Row | str
"""A string is a note on the rows above it."""


def summary(rows: Sequence[Row], seconds: float) -> str:
    verdicts = [row.holds for row in rows]
    return (
        f"\n{verdicts.count(True)} of {len(rows)} targets hold, {verdicts.count(False)} do not, "
        f"and {verdicts.count(None)} lack a baseline. It took {seconds:.0f} s."
    )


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


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"
