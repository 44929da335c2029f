"""The cooking of one recipe, a vegetable at a time."""

from dataclasses import dataclass, replace

HEARTS = 3


@dataclass(frozen=True)
class Kitchen:
    """How far the table has come. Each dish is the first `size` vegetables of the recipe."""

    recipe: tuple[str, ...]
    size: int
    added: int = 0
    hearts: int = HEARTS
    passes: int = 0
    """How many players in a row have let their turn go by."""
    is_told: bool = True
    """The cook tells the dish before this turn."""

    @property
    def dish(self) -> tuple[str, ...]:
        return self.recipe[: self.size]

    @property
    def wanted(self) -> str:
        return self.recipe[self.added]

    @property
    def is_won(self) -> bool:
        return self.size > len(self.recipe)

    @property
    def is_over(self) -> bool:
        return self.is_won or not self.hearts

    def after_right(self) -> "Kitchen":
        if self.added + 1 == self.size:
            return Kitchen(self.recipe, self.size + 1, hearts=self.hearts)
        return replace(self, added=self.added + 1, passes=0, is_told=False)

    def after_slip(self) -> "Kitchen":
        """Returns the kitchen with a heart fewer, and the same dish begun again."""
        return Kitchen(self.recipe, self.size, hearts=self.hearts - 1)

    def after_pass(self, players: int) -> "Kitchen":
        """Returns the kitchen for the next player to try. It is a slip only if nobody knows."""
        if self.passes + 1 == players:
            return self.after_slip()
        return replace(self, passes=self.passes + 1, is_told=False)
