"""The Pi's 40-pin header."""

GROUND = "GND"
SUPPLY = "3V3"
FIVE_VOLTS = "5V"

# Pin 1 first. A number is a GPIO.
_PINS = """
    3V3 5V   2 5V   3 GND   4 14   GND 15   17 18   27 GND   22 23   3V3 24   10 GND
    9 25   11 8   GND 7   0 1   5 GND   6 12   13 GND   19 16   26 20   GND 21
"""

NAMES = {
    pin: f"GPIO{name}" if name.isdigit() else name for pin, name in enumerate(_PINS.split(), 1)
}


def pins_named(name: str) -> list[int]:
    return [pin for pin in NAMES if NAMES[pin] == name]


def pin_of(gpio: int) -> int:
    (pin,) = pins_named(f"GPIO{gpio}")
    return pin


def is_gpio(pin: int) -> bool:
    return NAMES[pin].startswith("GPIO")
