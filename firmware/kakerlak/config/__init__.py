"""The one optional TOML file. docs/configuration.md describes its keys."""

import os
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, get_args

from kakerlak import places
from kakerlak.config import hardware, syntax
from kakerlak.config.absent_games import without_games
from kakerlak.config.errors import ConfigError, MistakeError
from kakerlak.config.values import Given, Keys, closest, either, flatten, show
from kakerlak.drivers.gpio.wiring import Wiring
from kakerlak.textfile import TextFileError, read_text
from kakerlak.ui.buttons import MAX_SEATS, Button
from kakerlak.ui.options import Option, Value
from kakerlak.ui.table import Side, Table, default_sides

__all__ = ["Config", "ConfigError", "load_config"]

SIZE_LIMIT = 64 * 1024
LONGEST_PATH = 500
DEFAULT_CODE = (Button.TOMATO, Button.TOMATO, Button.PEPPER, Button.LETTUCE)
KEYS = {
    **hardware.KEYS,
    "speaker": ("voices", "max_volume"),
    "gpio": ("factory",),
    "table": ("sides", "flip"),
    "owner": ("code", "boot_into", "locked", "kiosk"),
}

PinFactory = Literal["auto", "lgpio", "rpi-gpio"]
BootInto = Literal["game", "service", "learn"]


@dataclass(frozen=True, kw_only=True)
class Config:
    """What the configuration file says, with defaults for the rest.

    `choices` has the settings that the file gives. It and `locked` are keyed by "section.key".
    """

    wiring: Wiring
    pin_factory: PinFactory
    table: Table
    choices: Mapping[str, Value]
    locked: frozenset[str]
    owner_code: tuple[Button, ...]
    boot_into: BootInto
    kiosk: bool = False
    voices: Path | None = None
    """A folder of LANGUAGE/NAME.wav clips that win over the shipped ones. It may be missing."""
    max_volume: int = 100
    """The level of the menu's loudest setting, in per cent of full scale."""
    wiring_given: bool = field(default=False, compare=False)
    """The file says how the buttons are wired, so nothing needs to be guessed or asked."""

    @property
    def language(self) -> str:
        """The file's language. A choice in the menu wins over it, unless it is locked."""
        return str(self.choices.get("console.language", "en"))


def load_config(
    path: Path | None,
    sections: Mapping[str, Sequence[Option]],
    *,
    flip: bool = True,
    absent_games: Collection[str] = (),
) -> Config:
    """Reads the file, or gives the defaults if `path` is None.

    `flip` is the default of table.flip. The settings of `absent_games`, which are installed but
    not loaded, are passed over.
    """
    if path is None:
        return _config(Keys(), sections, Path(), flip=flip)
    known = KEYS | {name: [option.key for option in options] for name, options in sections.items()}
    text = _read_file(path)
    try:
        keys = flatten(without_games(syntax.parse(text), absent_games, known), known)
        return _config(keys, sections, path.absolute().parent, flip=flip)
    except MistakeError as error:
        raise _refusal(path, error.cause, error.fix, text) from None


def _read_file(path: Path) -> str:
    try:
        return read_text(path, limit=SIZE_LIMIT)
    except TextFileError as error:
        cause, fix, text = error.cause, error.fix, ""
    if not os.path.lexists(path) and (meant := places.misnamed_config(path.parent, path.name)):
        cause = f"there is no such file, but there is {show(meant.name)}"
        fix = f"rename it to {path.name} (Windows may hide the ending)"
        with suppress(TextFileError):
            text = read_text(meant, limit=SIZE_LIMIT)
    raise _refusal(path, cause, fix, text)


def _refusal(path: Path, cause: str, fix: str, text: str) -> ConfigError:
    return ConfigError(path, cause, fix, hardware.guess_display(syntax.salvage(text, "display")))


def _config(
    keys: Keys, sections: Mapping[str, Sequence[Option]], folder: Path, *, flip: bool
) -> Config:
    wiring = hardware.read_wiring(keys)
    # People face a television from one side.
    on_sofa = wiring.display.bus == "none" or not wiring.buttons.seats
    usual_sides = "sofa" if on_sofa else list(default_sides(wiring.seats))
    sides = _sides(keys.given("table.sides", usual_sides), wiring.seats)
    code = keys.given("owner.code", list(DEFAULT_CODE)).items("button names", 4, 8)
    options = {f"{name}.{option.key}": option for name in sections for option in sections[name]}
    return Config(
        wiring=wiring,
        pin_factory=keys.given("gpio.factory", "auto").word(get_args(PinFactory)),
        table=Table(sides, keys.given("table.flip", flip).boolean()),
        choices={key: keys.given(key).choice(options[key]) for key in options if key in keys},
        locked=_locked(keys.given("owner.locked", False), options),
        owner_code=tuple(name.word(Button) for name in code),
        boot_into=keys.given("owner.boot_into", "game").word(get_args(BootInto)),
        kiosk=keys.given("owner.kiosk", False).boolean(),
        voices=_voices(keys.given("speaker.voices", False), folder),
        max_volume=keys.given("speaker.max_volume", 100).integer(1, 100),
        wiring_given=hardware.tells_wiring(keys),
    )


def _voices(given: Given, start: Path) -> Path | None:
    """Returns the folder of voices. A relative name counts from `start`, where the file is."""
    name = given.value
    if name is False:
        return None
    if not isinstance(name, str) or not 0 < len(name) <= LONGEST_PATH:
        raise given.refuse('a folder\'s name in "quotes", or false')
    # Between double quotes, TOML reads the \t of "D:\tom" as a tab.
    if any(character < " " for character in name):
        raise given.refuse("/ in place of \\ between folders")
    try:
        return start / Path(name).expanduser()
    except RuntimeError:
        raise given.refuse("the folder's full name in place of ~") from None


def _sides(given: Given, seats: int) -> tuple[Side, ...]:
    if given.value == "sofa":
        return (Side.BOTTOM,) * seats
    if not isinstance(given.value, list):
        raise given.refuse(f'"sofa", or a list with {either(Side)} for each seat')
    sides = tuple(item.word(Side) for item in given.items("sides, one for each seat", 0, MAX_SEATS))
    return hardware.per_seat(given.key, sides, seats)


def _locked(given: Given, settings: Collection[str]) -> frozenset[str]:
    if isinstance(given.value, bool):
        return frozenset(settings if given.value else ())
    if not isinstance(given.value, list) or not all(isinstance(n, str) for n in given.value):
        raise given.refuse('true, false, or a list of settings such as ["console.sound"]')
    return frozenset(_setting(given.key, name.strip(), settings) for name in given.value)


def _setting(where: str, name: str, settings: Collection[str]) -> str:
    """Returns the "section.key" that `name` means. A bare key will do if it is unique."""
    bare = {setting: setting.partition(".")[2] for setting in settings}
    meant = [setting for setting in settings if name in (setting, bare[setting])]
    if len(meant) == 1:
        return meant[0]
    if meant:
        raise MistakeError(where, f"{show(name)} is in several sections", f"use {either(meant)}")
    guess = closest(name, [*settings, *bare.values()])
    fix = f"did you mean {show(guess)}?" if guess else f"the settings are {', '.join(settings)}"
    raise MistakeError(where, f"{show(name)} is no setting", fix)
