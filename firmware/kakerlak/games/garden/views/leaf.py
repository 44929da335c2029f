"""Holds the state from which the open book is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from kakerlak.games.garden.tales import TALES
from kakerlak.ui.translation import _

TITLE_SECONDS = 2.5


@dataclass(frozen=True, kw_only=True)
class Leaf:
    """The open leaf of a book that holds the pages `saved`."""

    saved: Sequence[int]
    page: int
    """The tale that is open, or pointed at in the contents."""
    part: int | None
    """None for the contents, 0 for the tale's title, and else the number of a sentence."""
    told: bool
    """A voice is reading on by itself."""
    seconds: float
    reader: int | None

    @property
    def words(self) -> str:
        tale = TALES[self.page]
        return _(tale.sentences[self.part - 1] if self.part else tale.title)
