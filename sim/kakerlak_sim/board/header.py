"""The Pi's GPIO header, as a gpiozero pin factory."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Protocol

from gpiozero.exc import PinFixedPull, PinInvalidFunction, PinPWMFixedValue, PinSetInput
from gpiozero.pins.pi import PiBoardInfo, PiFactory, PiPin

from kakerlak.drivers.gpio.pins import EdgeLines, ReportsEdges

_ZERO_2_W = 0x902120


class Wires(Protocol):
    """What is wired to the header."""

    def drive(self, pin: int, level: float | None, hz: float | None) -> None:
        """Sets a pin. `level` is None for an input, and the duty while there is PWM."""

    def is_pulled_low(self, pin: int) -> bool: ...


class _Nothing:
    """The wires of a header that has lost its power."""

    def drive(self, pin: int, level: float | None, hz: float | None) -> None:
        pass

    def is_pulled_low(self, pin: int) -> bool:
        return False


class BoardFactory(PiFactory):  # type: ignore[misc]
    """A Pi Zero 2's header, with `circuit` wired to it."""

    def __init__(self, circuit: Wires) -> None:
        super().__init__()
        self.circuit = circuit
        self.pin_class = _Pin

    def cut_off(self) -> None:
        """Unplugs the circuit, or gpiozero would close a dead firmware's pins at any time."""
        self.circuit = _Nothing()

    def edge_lines(self, numbers: Sequence[int]) -> EdgeLines:
        if not isinstance(self.circuit, ReportsEdges):
            raise OSError("these wires report no edges")
        return self.circuit.edge_lines(numbers)

    def _get_board_info(self) -> Any:
        return _board_info()


@cache
def _board_info() -> Any:
    return PiBoardInfo.from_revision(_ZERO_2_W)


class _Pin(PiPin):  # type: ignore[misc]
    """One pin, which tells the circuit what it drives."""

    def __init__(self, factory: BoardFactory, info: Any) -> None:
        super().__init__(factory, info)
        self._level: float | None = None
        self._hz: float | None = None
        self._pull: str = info.pull or "floating"

    def close(self) -> None:
        self._set_function("input")

    def output_with_state(self, state: float) -> None:
        self._drive(state, None)

    def _drive(self, level: float | None, hz: float | None) -> None:
        self._level, self._hz = level, hz
        self._factory.circuit.drive(self._number, level, hz)

    def _get_function(self) -> str:
        return "input" if self._level is None else "output"

    def _set_function(self, value: str) -> None:
        if value not in ("input", "output"):
            raise PinInvalidFunction(f"{self!r} cannot be {value}")
        self._drive(None if value == "input" else 0, None)

    def _get_state(self) -> float:
        if self._level is not None:
            return self._level
        return not self._factory.circuit.is_pulled_low(self._number) and self._pull == "up"

    def _set_state(self, value: float) -> None:
        if self._level is None:
            raise PinSetInput(f"{self!r} is an input")
        self._drive(value if self._hz else bool(value), self._hz)

    state = property(_get_state, _set_state)

    def _get_pull(self) -> str:
        return self._pull

    def _set_pull(self, value: str) -> None:
        if self.info.pull not in ("", value):
            raise PinFixedPull(f"{self!r} has a pull-{self.info.pull} resistor")
        self._pull = value

    def _get_frequency(self) -> float | None:
        return self._hz

    def _set_frequency(self, value: float | None) -> None:
        if value and self._level is None:
            raise PinPWMFixedValue(f"{self!r} is an input")
        if value:
            self._drive(self._level if self._hz else 0, value)
        elif self._hz:
            # lgpio stops wherever the wave happens to be. This is the harmful half of the time.
            self._drive(1, None)
