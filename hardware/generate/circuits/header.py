"""The Pi's 40-pin header."""

from kakerlak.config.pins import HEADER

GROUND = "GND"
SUPPLY = "3V3"
FIVE_VOLTS = "5V"

NAMES = {
    pin: f"GPIO{name}" if name.isdigit() else name for pin, name in enumerate(HEADER.split(), 1)
}


def pins_named(name: str) -> list[int]:
    return [pin for pin in NAMES if NAMES[pin] == name]


def pin_of(gpio: int) -> int:
    (pin,) = pins_named(f"GPIO{gpio}")
    return pin


def is_gpio(pin: int) -> bool:
    return NAMES[pin].startswith("GPIO")
