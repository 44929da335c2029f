"""A lamp for each seat, where they are fitted."""

from kakerlak.drivers.gpio.pins import Claims, PinFactory


class Lamps:
    """The seats' lamps, with one output pin each."""

    def __init__(self, numbers: tuple[int, ...], pins: PinFactory) -> None:
        self._claims = Claims(pins)
        self._lamps = {
            seat: self._claims.output(number, f"seat {seat} lamp")
            for seat, number in enumerate(numbers, 1)
        }
        self._lit: frozenset[int] = frozenset()

    def light(self, seats: frozenset[int]) -> None:
        """Lights these seats and no others."""
        for seat in (seats ^ self._lit) & self._lamps.keys():
            if seat in seats:
                self._lamps[seat].on()
            else:
                self._lamps[seat].off()
        self._lit = seats

    def close(self) -> None:
        self.light(frozenset())
        self._claims.close()
