"""Claims pins through gpiozero, with one error for all the ways in which that can fail."""

from collections.abc import Callable
from typing import Any, Protocol

from gpiozero import InputDevice, OutputDevice


class PinBusyError(Exception):
    """A pin cannot be claimed."""


class Pin(Protocol):
    """A pin's own levels, whichever way round its device is active."""

    state: float
    frequency: float | None


class PinFactory(Protocol):
    def pin(self, name: int) -> Any: ...

    def close(self) -> None: ...


class Device(Protocol):
    @property
    def pin(self) -> Pin: ...

    def close(self) -> None: ...


class Output(Device, Protocol):
    def on(self) -> None: ...

    def off(self) -> None: ...


class Claims:
    """The pins of one driver. If one is refused, all are given back."""

    def __init__(self, factory: PinFactory) -> None:
        self._factory = factory
        self._devices: list[Device] = []

    def input(self, number: int, purpose: str) -> Pin:
        """Pulled up, so a closed switch reads low."""
        device: Device = self._claim(InputDevice, number, purpose, pull_up=True)
        return device.pin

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
            raise PinBusyError(
                f"GPIO{number} ({purpose}) cannot be used: {error}. Another program may hold it, "
                "such as the service (sudo systemctl stop kakerlak), or an overlay in config.txt. "
                "To see which, run: kakerlak doctor"
            ) from error
        self._devices.append(device)
        return device
