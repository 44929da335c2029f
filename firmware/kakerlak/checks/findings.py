"""What a check has to say, and how it is printed."""

import textwrap
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from kakerlak.errors import FixableError

_WIDTH = 80
_INDENT = " " * 21


class Verdict(StrEnum):
    """The word that begins a finding's line."""

    OK = "ok"
    SKIPPED = "skip"
    WARNING = "WARN"
    FAULT = "FAIL"


@dataclass(frozen=True)
class Finding:
    """One result of a check. An indented line of `fix` is a command, and is never wrapped."""

    verdict: Verdict
    text: str
    fix: str = ""


class Report:
    """Keeps the findings as text. Unless it is `quiet`, it prints them as they come."""

    def __init__(self, *, quiet: bool = False) -> None:
        self.lines: list[str] = []
        self.faults: list[str] = []
        self._quiet = quiet
        self._counts: Counter[Verdict] = Counter()

    def add(self, topic: str, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self._counts[finding.verdict] += 1
            self.lines.append(text := _describe(topic, finding))
            if finding.verdict is Verdict.FAULT:
                self.faults.append(text)
            if not self._quiet:
                print(text, flush=True)

    def conclude(self) -> None:
        faults, warnings = self._counts[Verdict.FAULT], self._counts[Verdict.WARNING]
        if faults or warnings:
            print(f"\nFaults: {faults}. Warnings: {warnings}. Fix the first, and run this again.")
        elif self._counts[Verdict.SKIPPED]:
            print("\nNo fault was found, but some checks were skipped.")
        else:
            print("\nNo fault was found.")


def ok(text: str) -> Finding:
    return Finding(Verdict.OK, text)


def skipped(text: str, fix: str = "") -> Finding:
    return Finding(Verdict.SKIPPED, text, fix)


def warning(text: str, fix: str) -> Finding:
    return Finding(Verdict.WARNING, text, fix)


def fault(text: str, fix: str) -> Finding:
    return Finding(Verdict.FAULT, text, fix)


def from_error(error: FixableError, verdict: Verdict = Verdict.FAULT, where: str = "") -> Finding:
    cause = f"{where}: {error.cause}" if where else error.cause
    return Finding(verdict, cause if cause.endswith((".", "?")) else f"{cause}.", error.fix)


def _describe(topic: str, finding: Finding) -> str:
    """Lays a finding out. Each line of a fix stands alone, so that a command can be copied."""
    first = f"{finding.verdict:6}{topic}".ljust(len(_INDENT))
    lines = _wrap(finding.text, first)
    for number, line in enumerate(finding.fix.splitlines()):
        start = _INDENT if number else "fix: ".rjust(len(_INDENT))
        lines += [start + line] if line.startswith("  ") else _wrap(line, start)
    return "\n".join(lines)


def _wrap(text: str, start: str) -> list[str]:
    # The text may quote a file, whose control characters must not reach the terminal.
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return textwrap.wrap(
        printable,
        _WIDTH,
        initial_indent=start,
        subsequent_indent=_INDENT,
        break_long_words=False,
        break_on_hyphens=False,
    )
