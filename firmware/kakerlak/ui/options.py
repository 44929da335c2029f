"""Choices that the configuration file and the menus share."""

from collections.abc import Callable
from dataclasses import dataclass

from kakerlak.ui.translation import N_, _

Value = bool | int | float | str


def show_value(value: Value) -> str:
    if isinstance(value, bool):
        return _("on") if value else _("off")
    return f"{value:g}".replace(".", _(".")) if isinstance(value, float) else str(value)


def show_seconds(value: Value) -> str:
    return _("{number} s").format(number=show_value(value))


@dataclass(frozen=True, kw_only=True)
class Option:
    """A key in its owner's section of the configuration file, and a line in a menu.

    The menu offers `choices`. The file takes those too or, where there are `limits`,
    any number between them. `line` explains it in a short sentence, while it is being changed.
    `icon` names its picture on the stage.
    """

    key: str
    label: str
    default: Value
    choices: tuple[Value, ...] = (False, True)
    limits: tuple[float, float] | None = None
    show: Callable[[Value], str] = show_value
    line: str = ""
    icon: str = "gear"

    def allows(self, value: object) -> bool:
        if isinstance(value, bool) != isinstance(self.default, bool):
            return False
        if self.limits is None:
            return value in self.choices
        numbers = int if isinstance(self.default, int) else int | float
        return isinstance(value, numbers) and self.limits[0] <= value <= self.limits[1]

    def scale(self, value: Value) -> list[Value]:
        """Returns the values that a menu offers, from the lowest up. `value` is one of them."""
        values = list(dict.fromkeys([*self.choices, value]))
        return values if isinstance(self.default, str) else sorted(values, key=float)


HANDICAP = Option(
    key="handicap",
    label=N_("Family handicap"),
    default=True,
    line=N_("Winners get a harder game next time."),
    icon="heart",
)
"""The console adds this to every game's choices. With it off, deal everybody in alike."""
