"""What a check has to say, and how it is printed."""

import textwrap
from dataclasses import dataclass
from enum import StrEnum

_WIDTH = 80
_INDENT = " " * 21


class Verdict(StrEnum):
    OK = "ok"
    SKIPPED = "skip"
    WARNING = "WARN"
    FAULT = "FAIL"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str
    fix: str = ""


def ok(text: str) -> Finding:
    return Finding(Verdict.OK, text)


def skipped(text: str, fix: str = "") -> Finding:
    return Finding(Verdict.SKIPPED, text, fix)


def warning(text: str, fix: str) -> Finding:
    return Finding(Verdict.WARNING, text, fix)


def fault(text: str, fix: str) -> Finding:
    return Finding(Verdict.FAULT, text, fix)


def describe(topic: str, finding: Finding) -> str:
    """Each line of a fix stands alone, so that a command can be copied whole."""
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
