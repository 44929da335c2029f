"""Claims pins through gpiozero, with one error for all the ways in which that can fail."""

import logging
from collections.abc import Callable, Sequence
from typing import Any, Protocol, runtime_checkable

from gpiozero import InputDevice, OutputDevice

from kakerlak.errors import FixableError

log = logging.getLogger(__name__)


class PinBusyError(FixableError):
    """A pin cannot be claimed."""


class Pin(Protocol):
    """A pin's own levels, whichever way round its device is active."""

    state: float
    frequency: float | None


class PinFactory(Protocol):
    """What the drivers need of a gpiozero pin factory."""

    def pin(self, name: int) -> Any: ...

    def close(self) -> None: ...


class EdgeLines(Protocol):
    """Input lines whose edges the kernel reports. The first line is bit 0, the next bit 1."""

    def low(self) -> int:
        """Returns the lines that read low."""

    def read(self) -> list[tuple[int, float]]:
        """Takes the queued edges: a line's bit and a time. Bounce can misname their direction."""

    def pending(self) -> bool:
        """Whether an edge is queued. Safe from any thread."""

    def wake_on_edge(self, wake: Callable[[], None]) -> None:
        """Calls `wake` once, from any thread, as soon as an edge is queued."""

    def listen(self, on: bool) -> None:
        """Turns the reports on or off. The levels can be read either way."""

    def close(self) -> None: ...


@runtime_checkable
class ReportsEdges(Protocol):
    """A pin factory that can also report edges."""

    def edge_lines(self, numbers: Sequence[int]) -> EdgeLines:
        """Takes pins that are claimed as pulled-up inputs. Raises OSError if it cannot."""


class Device(Protocol):
    """A gpiozero device on one pin."""

    @property
    def pin(self) -> Pin: ...

    def close(self) -> None: ...


class Output(Device, Protocol):
    """A gpiozero output device."""

    def on(self) -> None: ...

    def off(self) -> None: ...


class Inputs:
    """Pulled-up inputs that are read together. The first is bit 0, the next bit 1."""

    def __init__(self, factory: PinFactory, pins: dict[int, Pin]) -> None:
        self._factory = factory
        self._numbers = list(pins)
        self._pins = [(1 << index, pin) for index, pin in enumerate(pins.values())]
        self._lines: EdgeLines | None = None

    def low(self, among: int = -1) -> int:
        if self._lines:
            return self._lines.low() & among
        low = 0
        for bit, pin in self._pins:
            if bit & among and not pin.state:
                low |= bit
        return low

    def watch(self) -> EdgeLines | None:
        """Asks the kernel to report their edges. None if it cannot."""
        if self._pins and isinstance(self._factory, ReportsEdges):
            try:
                self._lines = self._factory.edge_lines(self._numbers)
            except OSError as error:
                log.info("The buttons are polled, as edge events cannot be had: %s", error)
        return self._lines

    def close(self) -> None:
        if self._lines:
            self._lines.close()
            self._lines = None


class Claims:
    """The pins of one driver. If one is refused, all are given back."""

    def __init__(self, factory: PinFactory) -> None:
        self._factory = factory
        self._devices: list[Device | Inputs] = []

    def input(self, number: int, purpose: str) -> Pin:
        """Claims an input that is pulled up, so that a closed switch reads low."""
        device: Device = self._claim(InputDevice, number, purpose, pull_up=True)
        return device.pin

    def inputs(self, wanted: Sequence[tuple[int, str]]) -> Inputs:
        """Claims inputs that are read together, each given by its number and purpose."""
        pins = {number: self.input(number, purpose) for number, purpose in wanted}
        inputs = Inputs(self._factory, pins)
        self._devices.append(inputs)
        return inputs

    def output(
        self, number: int, purpose: str, *, active_low: bool = False, on: bool = False
    ) -> Output:
        device: Output = self._claim(
            OutputDevice, number, purpose, active_high=not active_low, initial_value=on
        )
        return device

    def close(self) -> None:
        while self._devices:
            self._devices.pop().close()

    def _claim(self, kind: Callable[..., Any], number: int, purpose: str, **options: bool) -> Any:
        try:
            device = kind(number, pin_factory=self._factory, **options)
        # Each pin library has exceptions of its own, with no common base.
        except Exception as error:
            self.close()
            cause = f"GPIO{number} ({purpose}) cannot be used: {error}"
            fix = (
                "Another program may hold it, such as the service (sudo systemctl stop kakerlak), "
                "or an overlay in config.txt. To see which, run: kakerlak doctor"
            )
            raise PinBusyError(cause, fix, message=f"{cause}. {fix}") from error
        self._devices.append(device)
        return device
