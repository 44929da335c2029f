"""The wires from the header to the switches, the buzzer, the lamps and the panel."""

from collections.abc import Callable, Sequence

from kakerlak.drivers.gpio.wiring import Wiring
from kakerlak_sim.board.buses import DisplayCable
from kakerlak_sim.board.edges import ModelLines
from kakerlak_sim.board.switches import Switches

ACTIVE_BUZZER_HZ = 2300

_PINS = range(28)


class Circuit:
    """Connects each pin to its part. A wire is named by the GPIO number that it belongs on."""

    def __init__(
        self,
        wiring: Wiring,
        switches: Switches,
        cable: DisplayCable,
        on_tone: Callable[[int], None],
    ) -> None:
        self.hz = 0
        self._wiring = wiring
        self._switches = switches
        self._cable = cable
        self._on_tone = on_tone
        self._wire_on = list(_PINS)
        self._outputs: list[tuple[float | None, float | None]] = [(None, None) for _ in _PINS]

    @property
    def lamps(self) -> frozenset[int]:
        lamps = enumerate(self._wiring.lamps, 1)
        return frozenset(seat for seat, wire in lamps if self.level(wire))

    def level(self, wire: int) -> float | None:
        """Returns a wire's level, or None while nothing drives it."""
        return self._outputs[self._wire_on.index(wire)][0]

    def drive(self, pin: int, level: float | None, hz: float | None) -> None:
        self._outputs[pin] = level, hz
        wire = self._wire_on[pin]
        if wire == self._wiring.buzzer.pin:
            self._sound(level, hz)
        elif wire == self._wiring.display.data_command:
            self._cable.data_command = bool(level)
        elif wire == self._wiring.display.reset:
            self._cable.drive_reset(level == 0)
        else:
            self._switches.drive(wire, level)

    def is_pulled_low(self, pin: int) -> bool:
        wire = self._wire_on[pin]
        return self._switches.is_low(wire) or self._is_lamp(wire)

    def edge_lines(self, pins: Sequence[int]) -> ModelLines:
        if not self._switches.reports_edges:
            raise OSError("this kernel reports no edges")
        lamps = sum(1 << n for n, pin in enumerate(pins) if self._is_lamp(self._wire_on[pin]))
        return ModelLines(self._switches, self._wire_on.__getitem__, pins, always_low=lamps)

    def release(self) -> None:
        self._switches.watchers = ()
        for pin in _PINS:
            self.drive(pin, None, None)

    def swap(self, pin: int, other: int) -> None:
        wires = self._wire_on
        with self._switches.changing(rewired=True):
            wires[pin], wires[other] = wires[other], wires[pin]
        for end in (pin, other):
            self.drive(end, *self._outputs[end])
        self._switches.disturb(self._cable.clock.now)

    def _is_lamp(self, wire: int) -> bool:
        """Tells whether a wire has a lamp, whose load outweighs a pull-up and so reads low."""
        return wire in self._wiring.lamps

    def _sound(self, level: float | None, hz: float | None) -> None:
        buzzer = self._wiring.buzzer
        waving = level is not None and 0 < level < 1
        if buzzer.kind == "passive":
            pitch = round(hz) if hz and waving else 0
        else:
            pitch = ACTIVE_BUZZER_HZ if waving or level == (not buzzer.active_low) else 0
        if pitch != self.hz:
            self.hz = pitch
            self._on_tone(pitch)
