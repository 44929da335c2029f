"""The cooking of one recipe, a vegetable at a time."""

from dataclasses import dataclass, replace

from kakerlak.kit.rounds import Round, Tally
from kakerlak.ui.buttons import Button

HEARTS = 3


@dataclass(frozen=True)
class Kitchen:
    """How far the table has come. Each dish is the first `size` vegetables of the recipe."""

    recipe: tuple[Button, ...]
    size: int
    added: int = 0
    hearts: int = HEARTS
    passes: int = 0
    """How many players in a row have let their turn go by."""
    is_told: bool = True
    """The cook tells the dish before this turn."""

    @property
    def wanted(self) -> Button:
        return self.recipe[self.added]

    @property
    def is_won(self) -> bool:
        return self.size > len(self.recipe)

    @property
    def is_over(self) -> bool:
        return self.is_won or not self.hearts


def after(round: Round, tally: Tally) -> Kitchen:
    """Returns the kitchen as a turn left it."""
    kitchen: Kitchen = round.question.shows
    if round.takers and kitchen.added + 1 == kitchen.size:
        return Kitchen(kitchen.recipe, kitchen.size + 1, hearts=kitchen.hearts)
    if round.takers:
        return replace(kitchen, added=kitchen.added + 1, passes=0, is_told=False)
    # A turn that is let go passes to the next player. It is a slip only if nobody knows.
    if not round.wrong and kitchen.passes + 1 < len(tally.seats):
        return replace(kitchen, passes=kitchen.passes + 1, is_told=False)
    return Kitchen(kitchen.recipe, kitchen.size, hearts=kitchen.hearts - 1)
