"""The base of the console's own scenes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kakerlak.kit.stage.motion import BEAT
from kakerlak.kit.stage.places import Place
from kakerlak.ui import tunes
from kakerlak.ui.buttons import DOWN, LEFT, UP, Button, Press
from kakerlak.ui.game import Player
from kakerlak.ui.scene import STAGE_FRAME, Scene, Stage
from kakerlak.ui.table import Table
from kakerlak.ui.translation import N_

MOVING_SECONDS = 1.2
"""How long an entrance or a wave lasts. The stage's frames come quickly until it is over."""


@dataclass(frozen=True)
class Key:
    """What a button does on a screen. With no `button` it is the two buttons of the pause hold.

    `label` is marked with `N_`, or already translated. `icon` names one of the stage's icons.
    """

    button: Button | None
    label: str
    icon: str
    held: bool = False
    """The button must be held while the child lock is on."""
    on_touch: Callable[[], None] | None = None
    """What a touch does, where that is not the same as the tap or the hold."""
    about: Player | None = None
    """A player whose head comes before the key's picture."""
    calls: bool = False
    """The key is lit up, as somebody has tapped it in vain."""

    @property
    def touch(self) -> str:
        """What a touch on the key chooses. A `Button` would be pressed, and never reach `touch`."""
        return self.button.value if self.button else "pause-hold"


BACK = Key(LEFT, N_("Back"), "back")
STEERING = (BACK, Key(UP, N_("Up"), "up"), Key(DOWN, N_("Down"), "down"))


class Screen(Scene):
    """A scene that lists its keys, so that the stage can show them and a touch can use them."""

    def __init__(self, stage: Stage, seat: int | None = None) -> None:
        super().__init__(stage)
        self.seat = seat
        self.began_at = stage.now

    @property
    def seconds(self) -> float:
        """How long the screen's animations have run."""
        return self.stage.now - self.began_at

    def list_keys(self) -> Sequence[Key]:
        return ()

    def places(self, table: Table) -> dict[int, Place]:
        """Returns where each seat stands on the stage, if a hold's ring is to go round them."""
        return {}

    def touch(self, choice: int | str) -> None:
        if isinstance(choice, int):
            self.touch_number(choice)
            return
        key = next((key for key in self.list_keys() if key.touch == choice), None)
        if key and key.on_touch:
            key.on_touch()
        elif choice in list(Button):
            seat, button = self.seat or 1, Button(choice)
            if action := key and key.held and self.hold_action(seat, button):
                action.run()
            else:
                self.press(Press(seat, button, self.stage.now))

    def touch_number(self, number: int) -> None:
        """Takes a touch on a player, who goes by their seat, or on an item of a list."""

    def go_back(self) -> None:
        self.stage.play(tunes.BACK)
        self.stage.close()

    def next_beat(self, *starts: float) -> float:
        """Returns the stage's next beat, or its next frame while what began at `starts` moves."""
        moving = self.stage.now < max((self.began_at, *starts)) + MOVING_SECONDS
        return self.next_tick(self.began_at, STAGE_FRAME if moving else BEAT)
