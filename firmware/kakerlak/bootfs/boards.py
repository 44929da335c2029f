"""The Pi's models, and which of config.txt's conditional filters each one passes."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Model:
    """One product. `generation` is 3 for every chip before the Pi 4's, as they share overlays."""

    name: str
    board_type: int
    generation: int
    filters: str


# A name is a part of the device tree's model text, and the first that matches counts.
_MODELS = (
    Model("Pi 500", 0x19, 5, "pi5 pi500"),
    Model("Pi 5", 0x17, 5, "pi5"),
    Model("Module 5 Lite", 0x1A, 5, "pi5 cm5"),
    Model("Module 5", 0x18, 5, "pi5 cm5"),
    Model("Pi 400", 0x13, 4, "pi4 pi400"),
    Model("Pi 4", 0x11, 4, "pi4"),
    Model("Module 4S", 0x15, 4, "pi4 cm4s"),
    Model("Module 4", 0x14, 4, "pi4 cm4"),
    Model("Module 3 Plus", 0x10, 3, "pi3 pi3+ cm3+"),
    Model("Module 3", 0x0A, 3, "pi3 cm3"),
    Model("Pi 3 Model A Plus", 0x0E, 3, "pi3 pi3+"),
    Model("Pi 3 Model B Plus", 0x0D, 3, "pi3 pi3+"),
    Model("Pi 3", 0x08, 3, "pi3"),
    Model("Pi 2", 0x04, 3, "pi2"),
    Model("Zero 2", 0x12, 3, "pi0 pi0w pi02"),
    Model("Zero W", 0x0C, 3, "pi0 pi0w"),
    Model("Zero", 0x09, 3, "pi0"),
    Model("Pi Model", 0x03, 3, "pi1"),
)
FAMILIES = {"zero2": "Zero 2", "3": "Pi 3", "4": "Pi 4", "5": "Pi 5"}
"""What `--model` takes."""

_MODEL_FILTER = re.compile(r"(pi|cm)\d+[a-z+]*")


@dataclass(frozen=True)
class Board:
    """What is known of a Pi: the models that it may be, and its serial number."""

    models: tuple[Model, ...]
    serial: int | None = None

    @property
    def generation(self) -> int:
        return max((model.generation for model in self.models), default=5)

    def passes(self, condition: str) -> tuple[str, bool | None]:
        """Returns a filter's kind and its verdict, which is None if only a boot can tell.

        A filter replaces an earlier one of its kind, and combines with those of other kinds.
        """
        condition = condition.lower().replace(" ", "")
        name, _, value = condition.partition("=")
        if _MODEL_FILTER.fullmatch(condition):
            return "model", _agreed({condition in model.filters.split() for model in self.models})
        if name == "board-type" and (wanted := number(value)) is not None:
            return "model", _agreed({model.board_type == wanted for model in self.models})
        if condition.startswith("0x"):
            return "serial", None if self.serial is None else number(condition) == self.serial
        if condition == "none":
            return condition, False
        # A pin's level, a screen's name or port, tryboot, and comparisons of boot variables.
        return re.split("[^a-z_]", condition)[0], None


def board_named(model_text: str, serial_text: str = "") -> Board:
    """Returns the board that a running Pi's device tree describes."""
    models = tuple(model for model in _MODELS if model.name in model_text)
    return Board(models[:1], number(f"0x{serial_text[-8:]}"))


def board_of_family(family: str) -> Board:
    """Returns the board for a key of FAMILIES. A "3" may be a B, a B+ or an A+."""
    name = FAMILIES[family]
    return Board(tuple(m for m in _MODELS if f"{m.name} ".startswith(f"{name} ")))


def number(text: str) -> int | None:
    """Reads a decimal or hexadecimal number. Anything else is None."""
    if re.fullmatch("0x[0-9a-f]{1,8}", text, re.I):
        return int(text, 16)
    return int(text) if re.fullmatch("[0-9]{1,10}", text) else None


def _agreed(verdicts: set[bool]) -> bool | None:
    return verdicts.pop() if len(verdicts) == 1 else None
