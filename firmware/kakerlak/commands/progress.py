"""Shows how far a long job has come."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from tqdm import tqdm

_BAR = "{desc} {n_fmt} of {total_fmt} |{bar}| {remaining} left"


def progress(doing: str) -> Callable[[Sequence[Any]], Iterable[Any]]:
    """Returns a wrapper for a job's steps, which draws a bar on stderr once they take a second."""
    return partial(tqdm, desc=doing, bar_format=_BAR, delay=1, mininterval=0.5)
