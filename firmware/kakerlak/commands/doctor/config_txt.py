"""What a Pi's config.txt switches on, and which pins that takes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from kakerlak.commands.doctor.host import read
from kakerlak.drivers.gpio.wiring import BUS_PINS

_I2S = (18, 19, 20, 21)
_SPI1 = (19, 20, 21)
_SERIAL = (14, 15)
_MOST_INCLUDES = 3

# From the firmware's overlays/README: an overlay's fixed pins, and those that a parameter moves.
_OVERLAYS: Mapping[str, tuple[tuple[int, ...], Mapping[str, int]]] = {
    "dht11": ((), {"gpiopin": 4}),
    "gpio-fan": ((), {"gpiopin": 12}),
    "gpio-ir*": ((), {"gpio_pin": 18}),
    "gpio-key": ((), {"gpio": 3}),
    "gpio-poweroff": ((), {"gpiopin": 26}),
    "gpio-shutdown": ((), {"gpio_pin": 3}),
    "i2c-gpio": ((), {"i2c_gpio_sda": 23, "i2c_gpio_scl": 24}),
    "pps-gpio": ((), {"gpiopin": 18}),
    "pwm": ((), {"pin": 18}),
    "pwm-2chan": ((), {"pin": 18, "pin2": 19}),
    "spi1-1cs": (_SPI1, {"cs0_pin": 18}),
    "spi1-2cs": (_SPI1, {"cs0_pin": 18, "cs1_pin": 17}),
    "spi1-3cs": (_SPI1, {"cs0_pin": 18, "cs1_pin": 17, "cs2_pin": 16}),
    "w1-gpio*": ((), {"gpiopin": 4}),
    "uart0-pi5": (_SERIAL, {}),
    **dict.fromkeys(("uart3", "uart2-pi5"), ((4, 5), {})),
    **dict.fromkeys(("uart4", "uart3-pi5"), ((8, 9), {})),
    **dict.fromkeys(("uart5", "uart4-pi5"), ((12, 13), {})),
    **dict.fromkeys(("googlevoicehat-*", "hifiberry-*", "iqaudio-*", "max98357a"), (_I2S, {})),
}
_PARAMETERS = {
    "i2c_arm": tuple(BUS_PINS["i2c"]),
    "spi": tuple(BUS_PINS["spi"]),
    "i2s": _I2S,
    "enable_uart": _SERIAL,
}
_ALIASES = {"i2c": "i2c_arm", "i2c1": "i2c_arm", "i2c_baudrate": "i2c_arm_baudrate"}
# The model filters that each board obeys, by a part of its name.
_FILTERS = {
    "Pi 5": ("pi5",),
    "Pi 400": ("pi4", "pi400"),
    "Pi 4": ("pi4",),
    "Module 5": ("pi5", "cm5"),
    "Module 4": ("pi4", "cm4"),
    "Plus": ("pi3", "pi3+"),
    "Pi 3": ("pi3",),
    "Pi 2": ("pi2",),
    "Zero 2": ("pi0", "pi0w", "pi02"),
    "Zero W": ("pi0", "pi0w"),
    "Zero": ("pi0",),
}


@dataclass(frozen=True)
class Line:
    file: Path
    text: str


@dataclass(frozen=True)
class Claim:
    """`name` is the overlay's or the parameter's."""

    name: str
    pins: tuple[int, ...]
    line: Line


class BootSettings:
    def __init__(self, boot: Path, model: str) -> None:
        self._boot = boot
        self._filters = next((_FILTERS[name] for name in _FILTERS if name in model), ())
        self._values: dict[str, tuple[str, Line]] = {}
        self._overlays: list[tuple[str, dict[str, str], Line]] = []
        self._applies = True
        self._read(boot / "config.txt", _MOST_INCLUDES)

    def value(self, parameter: str) -> str | None:
        """The last one given wins."""
        return self._values[parameter][0] if parameter in self._values else None

    def is_on(self, parameter: str) -> bool:
        return self.value(parameter) in ("on", "1", "true", "yes")

    def claims(self) -> Iterator[Claim]:
        for parameter, pins in _PARAMETERS.items():
            if self.is_on(parameter):
                yield Claim(parameter, pins, self._values[parameter][1])
        for name, parameters, line in self._overlays:
            yield Claim(name, _overlay_pins(name, parameters), line)
        # On the older boards uart0 serves Bluetooth.
        if "pi5" in self._filters and self.is_on("uart0"):
            yield Claim("uart0", _SERIAL, self._values["uart0"][1])

    def _read(self, file: Path, includes_left: int) -> None:
        for raw in read(file).splitlines():
            text = raw.partition("#")[0].strip()
            if section := re.fullmatch(r"\[(\w+\+?)\]", text.lower()):
                self._applies = section[1] in ("all", *self._filters)
            elif self._applies and text.startswith("include ") and includes_left:
                self._read(self._boot / text.split()[1], includes_left - 1)
            elif self._applies:
                self._note(Line(file, text))

    def _note(self, line: Line) -> None:
        key, _, rest = line.text.partition("=")
        if key == "dtoverlay":
            name, *items = re.split("[,:]", rest)
            self._overlays.append((name, _pairs(items), line))
        elif key == "dtparam":
            for name, value in _pairs(rest.split(",")).items():
                self._values[_ALIASES.get(name, name)] = value, line
                # After an overlay, a dtparam line may be meant for that overlay.
                if self._overlays:
                    self._overlays[-1][1][name] = value
        elif key == "enable_uart":
            self._values[key] = rest.strip(), line


def _pairs(items: list[str]) -> dict[str, str]:
    parts = (item.strip().partition("=") for item in items)
    return {name: value or "on" for name, _, value in parts}


def _overlay_pins(name: str, parameters: Mapping[str, str]) -> tuple[int, ...]:
    for pattern, (fixed, movable) in _OVERLAYS.items():
        if fnmatch(name, pattern):
            given = (parameters.get(key, str(pin)) for key, pin in movable.items())
            return (*fixed, *(int(pin) for pin in given if re.fullmatch("[0-9]{1,2}", pin)))
    return ()
