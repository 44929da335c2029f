"""Keeps released names working after a move or a rename. These tables are the only record.

A moved module needs only its line. A module with a line in NAMES also sets
`__getattr__ = moved.old_names(__name__)`, and a function in KEYWORDS is marked `@old_keywords`.
"""

import sys
from collections.abc import Callable, Sequence
from functools import wraps
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, ParamSpec, TypeVar

MODULES = {
    "kakerlak.complaint": "kakerlak.commands.startup_error",
    "kakerlak.daemon": "kakerlak.commands.run",
    "kakerlak.doctor": "kakerlak.commands.doctor",
    "kakerlak.drivers.buttons": "kakerlak.drivers.input.buttons",
    "kakerlak.drivers.buzzer": "kakerlak.drivers.sound.buzzer",
    "kakerlak.drivers.debounce": "kakerlak.drivers.input.debounce",
    "kakerlak.drivers.lamps": "kakerlak.drivers.gpio.lamps",
    "kakerlak.drivers.link": "kakerlak.drivers.display.link",
    "kakerlak.drivers.matrix": "kakerlak.drivers.input.matrix",
    "kakerlak.drivers.oled": "kakerlak.drivers.display.oled",
    "kakerlak.drivers.pin_factory": "kakerlak.drivers.gpio.pin_factory",
    "kakerlak.drivers.pins": "kakerlak.drivers.gpio.pins",
    "kakerlak.drivers.windows": "kakerlak.drivers.display.windows",
    "kakerlak.drivers.wiring": "kakerlak.drivers.gpio.wiring",
    "kakerlak.games.salad.record": "kakerlak.games.salad.log",
    "kakerlak.games.salad.scores": "kakerlak.games.salad.records",
}

NAMES: dict[str, dict[str, str]] = {
    "kakerlak.commands.startup_error": {
        "Complaint": "kakerlak.commands.startup_error.StartupErrorScreen",
    },
    "kakerlak.drivers.display": {
        name: f"kakerlak.drivers.display.panel.{name}"
        for name in ("CONTRASTS", "Display", "HEAL_SECONDS", "PROBE_SECONDS", "RETRY_SECONDS")
    },
    "kakerlak.drivers.display.oled": {
        "luma_set_up": "kakerlak.drivers.display.set_up.luma_set_up",
    },
    "kakerlak.drivers.sound.sounds": {"Said": "kakerlak.drivers.sound.speaker.Said"},
    "kakerlak.games.garden.game": {"ReplayStep": "kakerlak.ui.replay_steps.ReplayStep"},
    "kakerlak.games.salad.game": {
        "ReplayStep": "kakerlak.ui.replay_steps.ReplayStep",
        "set_up": "kakerlak.games.salad.deal.set_up",
    },
    "kakerlak.games.salad.handicap": {
        "SEAT_OPTIONS": "kakerlak.games.salad.seat_options.SEAT_OPTIONS",
    },
    "kakerlak.games.salad.log": {"LATER_KEYS": "kakerlak.games.salad.names.LATER_KEYS"},
    "kakerlak.games.salad.modes": {
        "LONGEST_SECONDS": "kakerlak.games.salad.names.LONGEST_SECONDS",
        "names": "kakerlak.games.salad.log.names",
        "set_up": "kakerlak.games.salad.deal.set_up",
    },
    "kakerlak.ui.game": {
        name: f"kakerlak.ui.replay_steps.{name}" for name in ("ReplayStep", "Tap", "Until", "Wait")
    },
}
"""For each of today's modules, the names that it once had and where they are now."""

KEYWORDS = {
    "App.show": {"calm": "untimed"},
    "Display.show": {"calm": "untimed"},
    "MistakeError.__init__": {"mend": "fix"},
}

_P = ParamSpec("_P")
_R = TypeVar("_R")


def old_names(module: str) -> Callable[[str], Any]:
    """Returns the `__getattr__` that finds a module's names in NAMES."""

    def find(name: str) -> Any:
        if name not in NAMES[module]:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        home, _, today = NAMES[module][name].rpartition(".")
        return getattr(import_module(home), today)

    return find


def old_keywords(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """Lets a function take its arguments under the names that KEYWORDS lists, too."""
    renamed = KEYWORDS[function.__qualname__]

    @wraps(function)
    def call(*arguments: _P.args, **keywords: _P.kwargs) -> _R:
        for old in renamed:
            if old in keywords:
                keywords[renamed[old]] = keywords.pop(old)
        return function(*arguments, **keywords)

    return call


class MovedModules:
    """An import hook that answers an old module name with today's module itself."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MODULES else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # Python returns whatever it finds in sys.modules afterwards.
        sys.modules[module.__name__] = import_module(MODULES[module.__name__])
