"""A list that one seat steers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kakerlak.console.screens.screen import View
from kakerlak.console.screens.steered import Steered
from kakerlak.console.views import states
from kakerlak.console.views.oled import menu as oled_view
from kakerlak.console.views.stage import confirm as confirm_view
from kakerlak.console.views.stage import menu as stage_view
from kakerlak.console.views.states import MenuState, Row
from kakerlak.ui import tunes
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import DOWN, LEFT, UP, Button
from kakerlak.ui.cues import Cue, menu_line
from kakerlak.ui.scene import Stage
from kakerlak.ui.translation import N_, _


@dataclass(frozen=True)
class Item:
    """A line of a menu, which translates `label`. An item with no `action` shows a lock."""

    label: str
    action: Callable[[], None] | None
    value: str = ""
    picture: Bitmap | None = None
    number: int | None = None
    """Fills the label's `{number}`."""
    cue: Cue | None = None
    """What is said when the line is pointed at, in place of its label."""
    icon: str = ""
    """Names the stage's icon, for a line that has no `picture`."""


class Menu(Steered[MenuState]):
    """Shows a list. Up and down move, left goes back, and right or the cockroach chooses.

    `items` may be a function, which is asked again whenever the menu comes back to the top.
    """

    oled_view = oled_view
    stage_view: View[MenuState] = stage_view

    def __init__(
        self,
        stage: Stage,
        seat: int,
        name: str,
        title: str,
        items: Sequence[Item] | Callable[[], Sequence[Item]],
        *,
        number: int | None = None,
    ) -> None:
        super().__init__(stage, seat)
        self.name = name
        self.index = 0
        self._list_items = items if callable(items) else lambda: items
        self.items = self._list_items()
        self._title = title
        self._number = number

    def enter(self) -> None:
        self.items = self._list_items()
        self.index = min(self.index, len(self.items) - 1)
        self._read_out()

    def steer(self, button: Button) -> None:
        if button in (UP, DOWN):
            self._move(1 if button is DOWN else -1)
        elif button is LEFT:
            self.go_back()
        else:
            self._choose()

    def touch(self, choice: int | str) -> None:
        if isinstance(choice, int) and choice in range(len(self.items)):
            self.index = choice
            self._choose()
        elif choice in (states.MORE, states.LESS):
            self._move(1 if choice == states.MORE else -1)
        elif choice == states.BACK:
            self.go_back()

    def state(self) -> MenuState:
        rows = tuple(
            Row(
                label=_(item.label).format(number=item.number),
                value=item.value,
                locked=item.action is None,
                picture=item.picture,
                icon=item.icon,
            )
            for item in self.items
        )
        title = _(self._title).format(number=self._number)
        return MenuState(**self.basics(), title=title, rows=rows, index=self.index)

    def _move(self, by: int) -> None:
        self.index = (self.index + by) % len(self.items)
        self.stage.play(tunes.MOVE)
        self._read_out()

    def _choose(self) -> None:
        action = self.items[self.index].action
        self.stage.play(tunes.CONFIRM if action else tunes.REFUSE)
        if action:
            action()

    def _read_out(self) -> None:
        item = self.items[self.index]
        self.stage.play(item.cue or menu_line(item.label))


def confirmation(
    stage: Stage, seat: int, question: str, action: Callable[[], None], icon: str = "warning"
) -> Menu:
    """Returns a question that opens on No, so that a second slap does no harm.

    `icon` names the stage's picture of what Yes does.
    """
    answers = [Item(N_("No"), stage.close, icon="back"), Item(N_("Yes"), action, icon=icon)]
    menu = Menu(stage, seat, "confirm", question, answers)
    menu.stage_view = confirm_view
    return menu
