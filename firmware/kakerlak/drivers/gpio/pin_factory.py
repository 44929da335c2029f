"""Chooses gpiozero's pin library on purpose.

Left to itself, gpiozero tries four libraries and reports the failure of the wrong one.
"""

import importlib
import os
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Literal

from gpiozero.exc import PinUnknownPi
from gpiozero.pins import local

from kakerlak.drivers.gpio.edges import KernelLines
from kakerlak.drivers.gpio.pins import EdgeLines, PinFactory
from kakerlak.errors import FixableError

Library = Literal["auto", "lgpio", "rpi-gpio"]

# The header's chip has had several numbers on the Pi 5, but keeps its label.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
DEVICES = Path("/dev")

_JOIN_GROUP = "Join the gpio group (sudo adduser $USER gpio) and log in again"


class NoPinFactoryError(FixableError):
    """No pin library works here. The message says why, and what to do."""


class PinsUnreachableError(NoPinFactoryError):
    """This is a Pi, but no library can open its pins."""


class NoPins:
    """The pin factory of a console that does without the header. It refuses every pin."""

    def pin(self, name: int) -> Any:
        raise NoPinFactoryError("the GPIO pins are not open")

    def reserve_pins(self, device: object, *names: int) -> None:
        pass

    def release_pins(self, device: object, *names: int) -> None:
        pass

    def release_all(self, device: object) -> None:
        pass

    def close(self) -> None:
        pass


def _error(cause: str, fix: str) -> NoPinFactoryError:
    return NoPinFactoryError(cause, fix, message=f"{cause}. {fix}")


def open_pin_factory(library: Library = "auto") -> PinFactory:
    _require_pi()
    openers: dict[str, Callable[[], PinFactory]] = {"lgpio": _lgpio, "rpi-gpio": _rpi_gpio}
    failures: dict[str, Exception] = {}
    for name in openers if library == "auto" else [library]:
        try:
            return openers[name]()
        # Each library has exceptions of its own, and RPi.GPIO's import raises RuntimeError.
        except Exception as error:
            failures[name] = error
    cause = "The GPIO pins cannot be reached"
    reasons = [f"{name}: {error}" for name, error in failures.items()]
    message = "\n  ".join([f"{cause}.", *reasons])
    raise PinsUnreachableError(cause, "\n".join(reasons), message=message)


def _require_pi() -> None:
    try:
        local.get_pi_revision()
    except (PinUnknownPi, OSError, ValueError):
        raise _error(
            "This computer is not a Raspberry Pi, so it has no GPIO pins",
            "To play here, run: sim",
        ) from None


def _lgpio() -> PinFactory:
    lgpio = _import_lgpio()
    chip, handle = _open_header(lgpio)
    backend = importlib.import_module("gpiozero.pins.lgpio")

    class LGPIOFactory(backend.LGPIOFactory):  # type: ignore[misc,name-defined]
        """gpiozero's lgpio back end, on the header's chip and with the kernel's edge events."""

        def __init__(self) -> None:
            # gpiozero 2.0.1 ignores its `chip` argument, so its constructor is passed over.
            local.LocalPiFactory.__init__(self)
            self._handle = handle
            self._chip = chip
            self.pin_class = backend.LGPIOPin

        def edge_lines(self, numbers: Sequence[int]) -> EdgeLines:
            # A line has one holder, and lgpio's own alerts poll in a thread that never rests.
            for number in numbers:
                lgpio.gpio_free(handle, number)
            try:
                return KernelLines(DEVICES / f"gpiochip{chip}", numbers)
            except OSError:
                for number in numbers:
                    lgpio.gpio_claim_input(handle, number, lgpio.SET_PULL_UP)
                raise

    return LGPIOFactory()


def _import_lgpio() -> Any:
    """Imports it from a folder that can be written, as it opens a FIFO in the working directory."""
    try:
        with ExitStack() as stack:
            folder = os.environ.get("LG_WD") or stack.enter_context(tempfile.TemporaryDirectory())
            stack.callback(_go_back, _working_directory())
            os.chdir(folder)
            lgpio = importlib.import_module("lgpio")
    except ImportError:
        lgpio = None
    # Where pip finds no wheel, it may install an empty package of this name.
    if not hasattr(lgpio, "gpiochip_open"):
        raise _error(
            "not installed",
            "Run: sudo apt install python3-lgpio, "
            "and make the virtual environment with --system-site-packages.",
        )
    return lgpio


def _working_directory() -> Path:
    try:
        return Path.cwd()
    except OSError:
        return Path("/")


def _go_back(folder: Path) -> None:
    """Returns to a folder if it can. Under `sudo -u` it may be a home that is closed to us."""
    try:
        os.chdir(folder)
    except OSError:
        os.chdir("/")


def _open_header(lgpio: Any) -> tuple[int, int]:
    """Returns the header chip's number and an open handle. Closing one takes lgpio 100 ms."""
    labels: dict[int, str] = {}
    nodes = sorted(DEVICES.glob("gpiochip[0-9]*"))
    for node in nodes:
        chip = int(node.name.removeprefix("gpiochip"))
        try:
            handle = lgpio.gpiochip_open(chip)
        except lgpio.error:
            continue
        *_, labels[chip] = lgpio.gpio_get_chip_info(handle)
        if labels[chip] in HEADER_LABELS:
            return chip, handle
        lgpio.gpiochip_close(handle)
    if len(labels) < len(nodes):
        raise _error(f"{DEVICES}/gpiochip* cannot be opened", f"{_JOIN_GROUP}.")
    raise _error(
        f"no GPIO chip has one of the labels {', '.join(HEADER_LABELS)} "
        f"(found: {', '.join(labels.values()) or 'none'})",
        "Use Raspberry Pi OS's own kernel.",
    )


def _rpi_gpio() -> PinFactory:
    try:
        # rpi-lgpio, which Raspberry Pi OS ships under this name, imports lgpio.
        with suppress(NoPinFactoryError):
            _import_lgpio()
        backend = importlib.import_module("gpiozero.pins.rpigpio")
        factory: PinFactory = backend.RPiGPIOFactory()
        # RPi.GPIO first touches the hardware when it is asked about a pin.
        backend.GPIO.gpio_function(4)
    except ImportError:
        raise _error("not installed", "Run: sudo apt install python3-rpi-lgpio") from None
    except RuntimeError as error:
        raise _error(
            str(error).rstrip(".!"), f"On a Pi 5, use lgpio. On others: {_JOIN_GROUP}."
        ) from error
    return factory
