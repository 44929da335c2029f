"""What the gamepad driver needs beneath it: Linux's event devices, or the simulator's models."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

RawEvent = tuple[float, int, int, int]
"""The kernel's stamp on the runner's clock, and the event's type, code and value."""


@dataclass(frozen=True)
class PadInfo:
    """What a device says about itself."""

    number: int
    """The N of /dev/input/eventN."""
    name: str
    vendor: int
    product: int
    place: str
    """Its USB port, or its own address if it has no cable."""
    keys: frozenset[int]
    axes: Mapping[int, tuple[int, int]]
    """The least and the greatest value of each."""
    serial: str = ""
    driver: str = ""


class PadDevice(Protocol):
    """An open device. Reading one that has been unplugged raises OSError."""

    @property
    def info(self) -> PadInfo: ...

    def read(self) -> list[RawEvent]:
        """Takes the queued events, and does not wait for any."""

    def state(self) -> tuple[frozenset[int], Mapping[int, int]]:
        """The keys that are down, and the value of each axis."""

    def light(self, lamp: int, on: bool) -> None:
        """Switches a Buzz! handset's lamp, from 1 to 4. Does nothing if there is none."""

    def close(self) -> None: ...


class PadPort(Protocol):
    """Where gamepads come and go."""

    @property
    def watching(self) -> bool:
        """Whether changes are reported. If not, look for devices every now and then."""

    def changed(self) -> bool:
        """Whether a device has come, or its permissions have changed, since the last call."""

    def numbers(self) -> list[int]:
        """The devices that are for games. Others are never opened."""

    def open(self, number: int) -> PadDevice:
        """Raises OSError, as in the moment before udev has set the device's group."""

    def pending(self) -> bool:
        """Whether anything is waiting to be read. Safe from any thread."""

    def wake_on_input(self, wake: Callable[[], None]) -> None:
        """Calls `wake` once, from any thread, as soon as anything is waiting to be read."""

    def close(self) -> None: ...
