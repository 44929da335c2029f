"""The shelf, on which a game and then its mode are chosen by their pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kakerlak.console import sounds
from kakerlak.console.screens.steered import Steered
from kakerlak.console.views import states
from kakerlak.console.views.oled import shelf as oled_view
from kakerlak.console.views.stage import shelf as stage_view
from kakerlak.console.views.states import Box, ShelfState
from kakerlak.runner import NEVER
from kakerlak.ui import effects, tunes
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, Button
from kakerlak.ui.cues import menu_line
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Stage

NUDGE_SECONDS = 7.0


@dataclass(frozen=True)
class Choice:
    """A box, and what picking it does. `label` and `line` are spoken, and are not translated."""

    box: Box
    action: Callable[[], None]
    label: str
    line: str = ""


class Shelf(Steered[ShelfState]):
    """Cauliflower and lettuce point, the cockroach picks, and the pepper goes back.

    It shows the games, or with `game` the inside of that one.
    """

    oled_view = oled_view
    stage_view = stage_view

    def __init__(
        self,
        stage: Stage,
        chooser: Player,
        items: Sequence[Choice],
        *,
        start: int,
        game: Box | None = None,
    ) -> None:
        super().__init__(stage, chooser.seat)
        self.name = "modes" if game else "shelf"
        self.items = items
        self.index = start
        self._chooser = chooser
        self._game = game
        self._came_from = start
        self._moved_at = -NEVER

    def enter(self) -> None:
        self.began_at = self.stage.now
        self._read_out()

    def steer(self, button: Button) -> None:
        if button in (LEFT, RIGHT):
            self._came_from = self.index
            self.index = (self.index + (1 if button is RIGHT else -1)) % len(self.items)
            self._moved_at = self.stage.now
            self.stage.play(effects.SLIDE, tunes.MOVE)
            self._read_out()
        elif button is OK:
            self._pick()
        elif button is DOWN:
            self.go_back()
        else:
            self._read_out()

    def touch(self, choice: int | str) -> None:
        if isinstance(choice, int) and choice in range(len(self.items)):
            self.index = choice
            self._pick()
        elif choice == states.BACK:
            self.go_back()

    def state(self) -> ShelfState:
        return ShelfState(
            **self.basics(),
            boxes=tuple(item.box for item in self.items),
            index=self.index,
            came_from=self._came_from,
            moved_at=self._moved_at,
            chooser=self._chooser,
            game=self._game,
        )

    def _pick(self) -> None:
        self.stage.play(tunes.CONFIRM)
        self.items[self.index].action()

    def _read_out(self) -> None:
        item = self.items[self.index]
        lines = [menu_line(item.line)] if item.line else []
        seconds = self.stage.play(menu_line(item.label), *lines)
        self.after(seconds + NUDGE_SECONDS, self._nudge)

    def _nudge(self) -> None:
        self.stage.play(sounds.HOW_TO_PICK)
