"""Says which pins each switch is on, so that a change of wiring can be noticed."""

from kakerlak.drivers.gpio.wiring import Direct, Matrix
from kakerlak.ui.buttons import Button, Switch


def switch_pins(buttons: Matrix | Direct) -> dict[Switch, list[int]]:
    if isinstance(buttons, Matrix):
        seats = [[[row, column] for column in buttons.columns] for row in buttons.rows]
    else:
        seats = [[[pin] for pin in pins] for pins in buttons.pins]
    return {
        (seat, button): pins
        for seat, switches in enumerate(seats, 1)
        for button, pins in zip(Button, switches, strict=True)
    }
