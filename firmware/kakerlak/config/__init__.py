"""The one optional TOML file. docs/configuration.md describes its keys."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, get_args

from kakerlak import places
from kakerlak.config import hardware, speaker, syntax
from kakerlak.config.absent_games import without_games
from kakerlak.config.errors import ConfigError, MistakeError
from kakerlak.config.speaker import SpeakerSetup
from kakerlak.config.values import Given, Keys, closest, either, flatten, show
from kakerlak.drivers.gpio.wiring import ButtonWiring, Wiring
from kakerlak.textfile import TextFileError, read_text
from kakerlak.ui.buttons import MAX_SEATS, Button
from kakerlak.ui.options import Option, Value
from kakerlak.ui.table import Side, Table, default_sides

__all__ = ["Config", "ConfigError", "SpeakerSetup", "check_game_keys", "load_config"]

SIZE_LIMIT = 64 * 1024
DEFAULT_CODE = (Button.TOMATO, Button.TOMATO, Button.PEPPER, Button.LETTUCE)
KEYS = {
    **hardware.KEYS,
    **speaker.KEYS,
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
    speaker: SpeakerSetup = field(default_factory=SpeakerSetup)
    wiring_given: bool = field(default=False, compare=False)
    """The file says how the buttons are wired, so nothing needs to be guessed or asked."""


def load_config(
    path: Path | None,
    sections: Mapping[str, Sequence[Option]],
    *,
    flip: bool = True,
    buttons: ButtonWiring = "matrix",
    absent_games: Collection[str] = (),
) -> Config:
    """Reads the file, or gives the defaults if `path` is None.

    `flip` and `buttons` are the defaults of table.flip and buttons.wiring. The settings of
    `absent_games`, which are installed but not loaded, are passed over.
    """
    check_game_keys(sections, taken=KEYS)
    known = KEYS | {name: [option.key for option in options] for name, options in sections.items()}
    folder = path.absolute().parent if path else Path()

    def read(text: str) -> Config:
        document = syntax.parse(text)
        keys = flatten(without_games(document, absent_games, known), known)
        return _config(keys, sections, folder, flip=flip, buttons=buttons)

    if path is None:
        return read("")
    text = _read_file(path)
    try:
        return read(text)
    except MistakeError as error:
        display = hardware.guess_display(syntax.salvage(text, "display"))
        raise ConfigError(path, error.cause, display, error.fix) from None


def check_game_keys(games: Iterable[str], taken: Collection[str] = (*KEYS, "console")) -> None:
    """Refuses a game whose settings would replace one of the console's own sections."""
    for key in games:
        if key.lower() in taken:
            cause = f"a game has the key {show(key)}, which is a section of the configuration"
            display = hardware.guess_display({})
            raise ConfigError(Path("GAMES"), cause, display, "give the game another key")


def _read_file(path: Path) -> str:
    try:
        return read_text(path, limit=SIZE_LIMIT)
    except TextFileError as error:
        cause, fix = error.cause, error.fix
    section = {}
    if not os.path.lexists(path) and (meant := places.misnamed_config(path.parent, path.name)):
        cause = f"there is no such file, but there is {show(meant.name)}"
        fix = f"rename it to {path.name} (Windows may hide the ending)"
        with suppress(TextFileError):
            section = syntax.salvage(read_text(meant, limit=SIZE_LIMIT), "display")
    raise ConfigError(path, cause, hardware.guess_display(section), fix)


def _config(
    keys: Keys,
    sections: Mapping[str, Sequence[Option]],
    folder: Path,
    *,
    flip: bool,
    buttons: ButtonWiring,
) -> Config:
    def given(key: str, default: object) -> Given:
        return keys.get(key, Given(key, default))

    wiring = hardware.read_wiring(keys, buttons)
    # People face a television from one side.
    on_sofa = wiring.display.bus == "none" or not wiring.buttons.seats
    usual_sides = "sofa" if on_sofa else list(default_sides(wiring.seats))
    sides = _sides(given("table.sides", usual_sides), wiring.seats)
    code = given("owner.code", list(DEFAULT_CODE)).items("button names", 4, 8)
    options = {f"{name}.{option.key}": option for name in sections for option in sections[name]}
    return Config(
        wiring=wiring,
        pin_factory=given("gpio.factory", "auto").word(get_args(PinFactory)),
        table=Table(sides, given("table.flip", flip).boolean()),
        choices={key: keys[key].choice(option) for key, option in options.items() if key in keys},
        locked=_locked(given("owner.locked", False), options),
        owner_code=tuple(name.word(Button) for name in code),
        boot_into=given("owner.boot_into", "game").word(get_args(BootInto)),
        kiosk=given("owner.kiosk", False).boolean(),
        speaker=speaker.read_speaker(keys, folder),
        wiring_given=hardware.tells_wiring(keys),
    )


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
