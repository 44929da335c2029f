"""Linux's input devices, beneath the gamepad driver.

Scripts, the window and the browser feed them: `plug(1)`, `report(1, "BTN_SOUTH", 1)`, `unplug(1)`.
"""

import errno
import threading
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Protocol

from kakerlak.drivers.gamepads import codes
from kakerlak.drivers.gamepads.codes import EV_ABS, EV_KEY, EV_SYN, KEYS, Axis
from kakerlak.drivers.gamepads.pad_port import PadInfo, RawEvent

MOST_PADS = 6
QUEUE_LENGTH = 128
"""More unread events than this are lost, and the reader is told so."""

_LETTERS = {"BTN_A": "BTN_SOUTH", "BTN_B": "BTN_EAST", "BTN_X": "BTN_NORTH", "BTN_Y": "BTN_WEST"}
_ALIASES = _LETTERS | {
    "BTN_GAMEPAD": "BTN_SOUTH",
    "BTN_JOYSTICK": "BTN_TRIGGER",
    "BTN_TRIGGER_HAPPY": "BTN_TRIGGER_HAPPY1",
}
CODES: dict[str, tuple[int, int]] = {
    **{name: (EV_KEY, code) for name, code in KEYS.items()},
    **{alias: (EV_KEY, KEYS[name]) for alias, name in _ALIASES.items()},
    **{axis.name: (EV_ABS, axis.value) for axis in Axis},
}
"""The type and the code of each event, by its name in Linux."""


def _span(first: str, last: str) -> frozenset[int]:
    return frozenset(range(KEYS[first], KEYS[last] + 1))


def describe(
    name: str,
    ids: tuple[int, int],
    keys: frozenset[int],
    axes: Mapping[int, tuple[int, int]],
    driver: str = "hid-generic",
) -> PadInfo:
    """Returns a kind of device, for `Pads.plug`. `ids` are its vendor and its product."""
    return PadInfo(0, name, *ids, place="", keys=keys, axes=axes, driver=driver)


_BUTTONS = _span("BTN_SOUTH", "BTN_THUMBR") - {KEYS["BTN_C"], KEYS["BTN_Z"]}
_STICKS = (Axis.ABS_X, Axis.ABS_Y, Axis.ABS_RX, Axis.ABS_RY)
_TRIGGERS = (Axis.ABS_Z, Axis.ABS_RZ)
_HAT: dict[int, tuple[int, int]] = dict.fromkeys((Axis.ABS_HAT0X, Axis.ABS_HAT0Y), (-1, 1))
_AXES = dict(_HAT)
_AXES.update(dict.fromkeys(_STICKS, (-32768, 32767)))
_AXES.update(dict.fromkeys(_TRIGGERS, (0, 255)))

KINDS = {
    "gamepad": describe(
        "Gamepad",
        (0x1209, 1),
        _BUTTONS | _span("BTN_DPAD_UP", "BTN_DPAD_RIGHT"),
        _AXES,
        "playstation",
    ),
    "xbox": describe(
        "Microsoft X-Box 360 pad",
        (0x045E, 0x028E),
        _BUTTONS - _span("BTN_TL2", "BTN_TR2"),
        _AXES,
        "xpad",
    ),
    "buzz": describe(
        "Buzz", (0x054C, 2), _span("BTN_TRIGGER_HAPPY1", "BTN_TRIGGER_HAPPY20"), {}, "sony"
    ),
    "arcade": describe(
        "Generic USB Joystick",
        (0x0079, 0x0006),
        _span("BTN_TRIGGER", "BTN_BASE6"),
        {**_HAT, **dict.fromkeys((Axis.ABS_X, Axis.ABS_Y, Axis.ABS_Z), (0, 255))},
    ),
    "keyboard": describe("Keyboard", (0x1209, 2), codes.LETTER_KEYS | _span("BTN_0", "BTN_9"), {}),
}


class Clock(Protocol):
    """The time and the timers, virtual or real."""

    @property
    def now(self) -> float: ...

    def call_at(self, time: float, action: Callable[[], None]) -> None: ...


class ModelPad:
    """One plugged device. Events are queued only while it is open."""

    def __init__(self, info: PadInfo, lock: threading.RLock) -> None:
        self.info = info
        self.plugged = True
        self.allowed = True
        """False until udev has given the device its group."""
        self.lamps: set[int] = set()
        self.queue: list[RawEvent] | None = None
        self._lock = lock
        self._keys: set[int] = set()
        # Z and RZ are the right stick unless that has axes of its own.
        triggers = (*(_TRIGGERS if Axis.ABS_RX in info.axes else ()), Axis.ABS_GAS, Axis.ABS_BRAKE)
        self._axes = {
            axis: least if axis in triggers else (least + most + 1) // 2
            for axis, (least, most) in info.axes.items()
        }

    def take(self, at: float, kind: int, code: int, value: int) -> None:
        """Queues an event. Like the kernel, it drops one that changes nothing or is foreign."""
        if kind == EV_KEY and code in self.info.keys and bool(value) != (code in self._keys):
            self._keys ^= {code}
        elif kind == EV_ABS and self._axes.get(code, value) != value:
            self._axes[code] = value
        else:
            return
        if self.queue is not None:
            if len(self.queue) >= QUEUE_LENGTH:
                self.queue = [(at, EV_SYN, codes.SYN_DROPPED, 0)]
            self.queue += [(at, kind, code, value), (at, EV_SYN, codes.SYN_REPORT, 0)]

    def read(self) -> list[RawEvent]:
        with self._lock:
            self._require_plugged()
            events, self.queue = self.queue or [], []
            return events

    def state(self) -> tuple[frozenset[int], Mapping[int, int]]:
        with self._lock:
            self._require_plugged()
            return frozenset(self._keys), dict(self._axes)

    def light(self, lamp: int, on: bool) -> None:
        if self.info.keys == KINDS["buzz"].keys:
            self.lamps = self.lamps | {lamp} if on else self.lamps - {lamp}

    def close(self) -> None:
        self.queue = None

    def _require_plugged(self) -> None:
        if not self.plugged:
            raise OSError(errno.ENODEV, "No such device")


class Pads:
    """The USB ports. Pads count from 1, and stay plugged in through a power cut."""

    def __init__(self, clock: Clock) -> None:
        self.plugged: dict[int, ModelPad] = {}
        self._clock = clock
        self._lock = threading.RLock()
        self._port = _Port(self.plugged)

    def plug(
        self,
        number: int,
        kind: str | PadInfo = "gamepad",
        *,
        port: int | None = None,
        udev_seconds: float = 0,
    ) -> None:
        """Does nothing if that pad is plugged in. Its USB port is its number, unless given."""
        with self._lock:
            if number in self.plugged:
                return
            info = KINDS[kind] if isinstance(kind, str) else kind
            serial = f"{number:04}" if kind in ("gamepad", "xbox") else info.serial
            place = f"usb-1.{port or number}/input0"
            info = replace(info, number=number, place=place, serial=serial)
            self.plugged[number] = pad = ModelPad(info, self._lock)
            if udev_seconds:
                pad.allowed = False
                self._clock.call_at(self._clock.now + udev_seconds, lambda: self._allow(pad))
            self._port.tell(changed=True)

    def unplug(self, number: int) -> None:
        with self._lock:
            if pad := self.plugged.pop(number, None):
                pad.plugged = False
                self._port.tell()

    def report(self, number: int, code: str | tuple[int, int], value: int) -> None:
        """Reports one event, by its name in CODES or by its type and code.

        Raises KeyError if the pad is unplugged.
        """
        pad = self.plugged[number]
        kind, numeric = CODES[code] if isinstance(code, str) else code

        def arrive() -> None:
            with self._lock:
                pad.take(self._clock.now, kind, numeric, value)
                self._port.tell()

        if pad.queue is None and self._port.news:
            # No pad is pressed in the very instant in which it is plugged in.
            self._clock.call_at(self._clock.now, arrive)
        else:
            arrive()

    def open_port(self) -> "_Port":
        """Returns the port for one boot, and closes the files of the boot before."""
        with self._lock:
            self._port.close()
            self._port = _Port(self.plugged)
            return self._port

    def _allow(self, pad: ModelPad) -> None:
        with self._lock:
            pad.allowed = True
            self._port.tell(changed=True)


class _Port:
    """/dev/input, as one run of the firmware sees it."""

    watching = True

    def __init__(self, plugged: Mapping[int, ModelPad]) -> None:
        self.news = True
        self._plugged = plugged
        self._opened: list[ModelPad] = []
        self._wake: Callable[[], None] | None = None

    def tell(self, *, changed: bool = False) -> None:
        self.news |= changed
        if (wake := self._wake) and self.pending():
            self._wake = None
            wake()

    def changed(self) -> bool:
        news, self.news = self.news, False
        return news

    def numbers(self) -> list[int]:
        return sorted(n for n, pad in list(self._plugged.items()) if codes.is_pad(pad.info.keys))

    def open(self, number: int) -> ModelPad:
        pad = self._plugged.get(number)
        if pad is None:
            raise FileNotFoundError(errno.ENOENT, "No such file or directory")
        if not pad.allowed:
            raise PermissionError(errno.EACCES, "Permission denied")
        pad.queue = []
        self._opened = [*(other for other in self._opened if other.queue is not None), pad]
        return pad

    def pending(self) -> bool:
        opened = (pad for pad in self._opened if pad.queue is not None)
        return self.news or any(pad.queue or not pad.plugged for pad in opened)

    def wake_on_input(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self.tell()

    def close(self) -> None:
        self._wake = None
        while self._opened:
            pad = self._opened.pop()
            pad.close()
            pad.lamps = set()
