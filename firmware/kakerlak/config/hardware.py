"""The sections that say what is wired where: [display], [buttons], [buzzer] and [lamps].

Keys for the bus or the wiring that is not chosen, and list items past the last seat, are checked
but not used. So changing one key never forces the owner to delete another.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Literal, TypeVar, get_args

from kakerlak.config.errors import MistakeError
from kakerlak.config.pins import check_sharing, optional_pin, pin, pins
from kakerlak.config.values import Given, Keys
from kakerlak.drivers.gpio.wiring import (
    RELEASE_SECONDS,
    Bus,
    ButtonWiring,
    BuzzerKind,
    BuzzerWiring,
    Controller,
    Direct,
    DisplayWiring,
    DoesNotFitError,
    Matrix,
    Wiring,
    default_wiring,
    most_seats,
)
from kakerlak.ui.buttons import MAX_SEATS, Button

KEYS = {
    "display": ("controller", "bus", "address", "reset", "dc", "spi_hz"),
    "buttons": ("wiring", "seats", "rows", "columns", "pins", "release_ms"),
    "buzzer": ("pin", "kind", "active_low"),
    "lamps": ("enabled", "pins"),
}

# A bot needs a seat too.
_FEWEST_SEATS = 2
# A fifth seat's 25 pins would leave one for the bus.
_MOST_DIRECT_SEATS = 4
_ADDRESSES = (0x3C, 0x3D)
_SPI_HZ = (100_000, 32_000_000)
_RELEASE_MS = (5, 200)
_T = TypeVar("_T")

_Buttons = Literal[ButtonWiring, "none"]


def read_wiring(keys: Keys) -> Wiring:
    display = _display(keys)
    kind = _button_wiring(keys)
    lit = keys.given("lamps.enabled", kind == "matrix" or "lamps.pins" in keys).boolean()
    asked = None
    if "buttons.seats" in keys:
        asked = keys.given("buttons.seats").integer(_FEWEST_SEATS, MAX_SEATS)
    buttons = _buttons(keys, kind, display.bus, asked, lit=lit)
    pad_seats = (asked or MAX_SEATS) if kind == "none" else 0
    layout: ButtonWiring = "matrix" if kind == "none" else kind
    wiring = Wiring(
        buttons=buttons,
        display=display,
        lamps=_lamps(keys, layout, display.bus, buttons.seats or pad_seats, lit=lit),
        buzzer=_buzzer(keys),
        release_seconds=_release_seconds(keys.given("buttons.release_ms", "auto")),
        pad_seats=pad_seats,
    )
    check_sharing(wiring, keys)
    return wiring


def tells_wiring(keys: Keys) -> bool:
    return any(f"buttons.{key}" in keys for key in ("wiring", "rows", "columns", "pins"))


def guess_display(section: dict[str, object]) -> DisplayWiring:
    """Returns the OLED's wiring from the keys that are right, so that it can show the error."""
    keys = Keys()
    for name in filter(section.__contains__, KEYS["display"]):
        tried = Keys(keys | {f"display.{name}": section[name]})
        with suppress(MistakeError):
            display, silent = _display(tried), BuzzerWiring(pin=None)
            alone = Wiring(buttons=Direct(pins=()), display=display, buzzer=silent, lamps=())
            check_sharing(alone, tried)
            keys = tried
    return _display(keys)


def per_seat(key: str, items: tuple[_T, ...], seats: int) -> tuple[_T, ...]:
    if len(items) < seats:
        fix = "list one for each seat"
        if len(items) >= _FEWEST_SEATS:
            fix += f", or set buttons.seats = {len(items)}"
        raise MistakeError(key, f"a list of {len(items)} for {seats} seats", fix)
    return items[:seats]


def _display(keys: Keys) -> DisplayWiring:
    bus: Bus = keys.given("display.bus", "i2c").word(get_args(Bus))
    if "display.dc" in keys and "display.bus" not in keys:
        raise MistakeError("display.dc", "only SPI has it", 'add bus = "spi", or remove it')
    usual = default_wiring(bus=bus).display
    data_command = pin(keys.given("display.dc")) if "display.dc" in keys else usual.data_command
    reset = optional_pin(keys.given("display.reset", usual.reset or False))
    return replace(
        usual,
        controller=keys.given("display.controller", usual.controller).word(get_args(Controller)),
        address=_address(keys.given("display.address", usual.address)),
        ask_controller="display.controller" not in keys,
        find_address="display.address" not in keys,
        spi_hz=keys.given("display.spi_hz", usual.spi_hz).integer(*_SPI_HZ),
        reset=None if bus == "none" else reset,
        data_command=data_command if bus == "spi" else None,
    )


def _address(given: Given) -> int:
    for address in _ADDRESSES:
        # i2cdetect prints it without the 0x.
        if given.value in (address, f"{address:#x}", f"{address:x}"):
            return address
    raise given.refuse("0x3C or 0x3D (a panel marked 0x78 is 0x3C, and 0x7A is 0x3D)")


def _release_seconds(given: Given) -> float:
    return RELEASE_SECONDS if given.value == "auto" else given.integer(*_RELEASE_MS) / 1000


def _button_wiring(keys: Keys) -> _Buttons:
    if "buttons.wiring" in keys:
        kind: _Buttons = keys.given("buttons.wiring").word(get_args(_Buttons))
        return kind
    if "buttons.pins" not in keys:
        return "matrix"
    if "buttons.rows" in keys or "buttons.columns" in keys:
        fix = 'add wiring = "direct" for the pins, or "matrix" for the rows and columns'
        raise MistakeError("buttons.pins", "given beside rows or columns", fix)
    return "direct"


def _buttons(
    keys: Keys, kind: _Buttons, bus: Bus, seats: int | None, *, lit: bool
) -> Matrix | Direct:
    rows = _rows(keys.given("buttons.rows")) if "buttons.rows" in keys else None
    columns = _five_pins(keys.given("buttons.columns")) if "buttons.columns" in keys else None
    direct = _direct_pins(keys.given("buttons.pins")) if "buttons.pins" in keys else None
    if kind == "none":
        return Direct(pins=())
    if kind == "direct" and direct:
        return Direct(pins=per_seat("buttons.pins", direct, seats or len(direct)))
    usual = _usual_buttons(kind, bus, seats or most_seats(kind, bus, lamps=lit))
    if isinstance(usual, Direct):
        return usual
    rows = rows or usual.rows
    return Matrix(
        rows=per_seat("buttons.rows", rows, seats or len(rows)), columns=columns or usual.columns
    )


def _usual_buttons(kind: ButtonWiring, bus: Bus, seats: int) -> Matrix | Direct:
    try:
        return default_wiring(kind, bus, seats=seats, lamps=False).buttons
    except DoesNotFitError as error:
        raise MistakeError("buttons.seats", str(error), 'lower it, or use the "matrix"') from None


def _rows(given: Given) -> tuple[int, ...]:
    return pins(given, "pins, one for each seat", _FEWEST_SEATS, MAX_SEATS)


def _five_pins(given: Given) -> tuple[int, ...]:
    return pins(given, f"pins ({', '.join(Button)})", len(Button), len(Button))


def _direct_pins(given: Given) -> tuple[tuple[int, ...], ...]:
    what = "lists of five pins, one for each seat"
    return tuple(map(_five_pins, given.items(what, _FEWEST_SEATS, _MOST_DIRECT_SEATS)))


def _lamps(keys: Keys, kind: ButtonWiring, bus: Bus, seats: int, *, lit: bool) -> tuple[int, ...]:
    if "lamps.pins" in keys:
        given = pins(keys.given("lamps.pins"), "pins, one for each seat", 0, MAX_SEATS)
        return per_seat("lamps.pins", given, seats) if lit else ()
    try:
        return default_wiring(kind, bus, seats=seats, lamps=True).lamps if lit else ()
    except DoesNotFitError as error:
        fix = "set it to false, lower buttons.seats, or give lamps.pins"
        raise MistakeError("lamps.enabled", str(error), fix) from None


def _buzzer(keys: Keys) -> BuzzerWiring:
    usual = BuzzerWiring()
    return BuzzerWiring(
        pin=optional_pin(keys.given("buzzer.pin", usual.pin)),
        kind=keys.given("buzzer.kind", usual.kind).word(get_args(BuzzerKind)),
        active_low=keys.given("buzzer.active_low", usual.active_low).boolean(),
    )
