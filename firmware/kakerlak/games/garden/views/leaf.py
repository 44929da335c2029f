"""Holds the state from which the open book is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from kakerlak.games.garden.tales import SENTENCES, TALES
from kakerlak.ui.translation import _

TITLE_SECONDS = 2.5


@dataclass(frozen=True)
class Leaf:
    """The open leaf of a book that holds the pages `saved`."""

    saved: Sequence[int]
    page: int
    """The tale that is open, or pointed at in the contents."""
    part: int | None = None
    """None for the contents, 0 for the tale's title, and else the number of a sentence."""
    told: bool = False
    """A voice is reading on by itself."""

    @property
    def words(self) -> str:
        tale = TALES[self.page]
        return _(tale.sentences[self.part - 1] if self.part else tale.title)

    def turned(self, by: int) -> "Leaf | None":
        """Returns the leaf so many further on, or None past the last one."""
        more, part = (0, 0) if self.part is None else divmod(self.part + by, 1 + SENTENCES)
        tale = self.saved.index(self.page) + more
        if tale < 0:
            return Leaf(self.saved, self.page)
        return Leaf(self.saved, self.saved[tale], part) if tale < len(self.saved) else None
