"""Checks that use the console's own drivers on the pins."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from kakerlak.checks.findings import Finding, Verdict, fault, from_error, ok, skipped, warning
from kakerlak.drivers.buttons.builds import direct_build
from kakerlak.drivers.buttons.detect import DetectingSampler
from kakerlak.drivers.buttons.sampler import Sampler
from kakerlak.drivers.gpio.pins import PinBusyError
from kakerlak.drivers.gpio.wiring import Direct, DisplayWiring, Matrix, Wiring
from kakerlak.drivers.oled.module import SLOW_RESET_SECONDS, OledModule
from kakerlak.drivers.ports import BusError, Ports
from kakerlak.runner import Runner
from kakerlak.ui.buttons import Button, Press, Release, Switch

# About half a second, and still enough on a busy Pi.
_SAMPLES = 512
_SAMPLE_SECONDS = 1 / 1024


def display(
    panel: DisplayWiring, ports: Ports, runner: Runner, *, needed: bool
) -> Iterator[Finding]:
    """Looks for the OLED. It is not `needed` where a television shows the game."""
    try:
        yield _find_panel(panel, ports, runner, needed=needed)
    except PinBusyError as error:
        yield _busy(error)
    except BusError as error:
        yield from_error(error)


def _find_panel(panel: DisplayWiring, ports: Ports, runner: Runner, *, needed: bool) -> Finding:
    found = _start(replace(panel, find_address=True), ports, runner)
    if panel.bus == "spi":
        if found:
            return skipped("SPI takes commands, but a panel cannot answer on it. Look at it.")
        return fault("A transfer on SPI failed.", "Read the kernel's reason:\n  sudo dmesg | tail")
    if found and (found == panel.address or panel.find_address):
        return ok(f"A panel answers at {found:#04x}.")
    if found:
        return fault(
            f"The panel answers at {found:#04x}, not at {panel.address:#04x}.",
            f"In kakerlak.toml, under [display], set:\n  address = {found:#04x}",
        )
    reset = "a GPIO named in display.reset" if panel.reset is None else f"GPIO{panel.reset}"
    return Finding(
        Verdict.FAULT if needed else Verdict.SKIPPED,
        "No panel answers at 0x3c or 0x3d"
        + ("." if needed else ", so only the television is used."),
        "Check VCC to 3.3 V (pin 1), GND, SDA to pin 3 and SCL to pin 5. A 2.42-inch panel often "
        f"comes set for SPI: set it for I2C, and wire its RES to {reset}.",
    )


def _start(panel: DisplayWiring, ports: Ports, runner: Runner) -> int | None:
    """Resets the panel, and returns the address at which it answered."""
    with closing(OledModule(panel, ports, runner.sleep)) as oled:
        try:
            oled.reset(SLOW_RESET_SECONDS)
        except BusError:
            raise
        except OSError:
            return None
        return oled.address


def buttons(likely: Wiring, ports: Ports, runner: Runner, *, certain: bool) -> Iterator[Finding]:
    """Looks for stuck buttons. Unless the wiring is `certain`, no pin is driven high unasked."""
    try:
        wiring, events, uses_edges = _listen(likely, ports, runner, certain=certain)
    except PinBusyError as error:
        yield _busy(error)
        return
    pressed = sorted({(event.seat, event.button) for event in events})
    released = {(event.seat, event.button) for event in events if isinstance(event, Release)}
    for switch in pressed:
        name = f"Seat {switch[0]}'s {switch[1]} ({_wires(wiring, switch)})"
        if switch in released:
            fix = "If nobody touched it, look for a loose wire or a worn switch."
            yield warning(f"{name} was pressed during the check.", fix)
        else:
            fix = "Free its cap, look for touching wires, and use its COM and NO lugs, never NC."
            yield fault(f"{name} is stuck down.", fix)
    if not pressed:
        yield ok(f"None of the {wiring.seats * len(Button)} is stuck.")
    if uses_edges:
        yield ok("They are read by the kernel's edge events.")
    else:
        yield ok("They are polled, which costs more CPU. Edge events need lgpio.")


def _listen(
    likely: Wiring, ports: Ports, runner: Runner, *, certain: bool
) -> tuple[Matrix | Direct, list[Press | Release], bool]:
    """Returns the wiring, what happened, and whether edge events could be had."""
    found = [likely.buttons]
    if certain or isinstance(likely.buttons, Direct):
        sampler = Sampler(likely.buttons, ports, runner, lambda: None, wake=lambda: None)
    else:
        either = likely.buttons, direct_build(likely), likely.lamps
        sampler = DetectingSampler(
            *either, ports, runner, lambda: None, found.append, wake=lambda: None
        )
    with closing(sampler):
        for _ in range(_SAMPLES):
            runner.sleep(_SAMPLE_SECONDS)
            sampler.step(runner.now())
        return found[-1], sampler.collect()[0], sampler.uses_edges


def _wires(wiring: Matrix | Direct, switch: Switch) -> str:
    seat, place = switch[0] - 1, list(Button).index(switch[1])
    if isinstance(wiring, Direct):
        return f"GPIO{wiring.pins[seat][place]}"
    return f"row GPIO{wiring.rows[seat]}, column GPIO{wiring.columns[place]}"


def _busy(error: PinBusyError) -> Finding:
    return fault(f"{error.cause}.", "Free the pin: see 'pins' above.")
