"""Named sounds. A scene plays cues, and each attached output renders what it can of them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from types import ModuleType

from kakerlak.ui.tunes import Tune


class Talk(IntEnum):
    """How much the console must be set to talk for a cue's words to be said."""

    WORD = 1
    """An answer. It is said in place of its tune."""
    GUIDE = 2
    """What somebody who cannot read needs in order to play."""
    CHAT = 3


@dataclass(frozen=True)
class Cue:
    """A tune, and optionally words that follow it.

    `words` are variants of one line, marked with `N_`. They are recorded, so they hold no fields.
    """

    name: str
    tune: Tune = ()
    words: tuple[str, ...] = ()
    talk: Talk = Talk.GUIDE
    effect: str = ""
    """The name of a noise that starts `wait` seconds after the cue is played: see `effects`."""
    wait: float = 0.0


Sound = Cue | Tune


def as_cue(sound: Sound) -> Cue:
    return sound if isinstance(sound, Cue) else Cue("", sound)


@lru_cache(maxsize=256)
def menu_line(label: str) -> Cue:
    """Returns the cue that reads out a menu's label, less its `{number}`."""
    text = label.replace("{number}", "")
    name = "-".join(re.findall("[a-z0-9]+", text.lower()))
    return Cue(f"menu-{name}", words=(label,) if text == label else ())


def cues_in(module: ModuleType) -> Iterator[Cue]:
    """Yields the cues among a module's values, also those inside its dicts and tuples."""
    return _search(value for name, value in vars(module).items() if not name.startswith("__"))


def _search(values: Iterable[object]) -> Iterator[Cue]:
    for value in values:
        if isinstance(value, Cue):
            yield value
        elif isinstance(value, Mapping):
            yield from _search(value.values())
        elif isinstance(value, tuple | list):
            yield from _search(value)
