"""A lamp for each seat, where they are fitted."""

from kakerlak.drivers.gpio.pins import Claims
from kakerlak.drivers.ports import Ports


class Lamps:
    """The seats' lamps, with one output pin each."""

    def __init__(self, pins: tuple[int, ...], ports: Ports) -> None:
        self._claims = Claims(ports.pins)
        self._lamps = {
            seat: self._claims.output(number, f"seat {seat} lamp")
            for seat, number in enumerate(pins, 1)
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
