"""button delay PRESSES, or button idle SECONDS: the baseline, a gpiozero Button on lgpio."""

import json
import sys
import time
from contextlib import closing
from queue import SimpleQueue
from random import Random

from gpiozero import Button

from bench.child import header
from bench.child.chip import Chip
from bench.child.edges import tap_edges
from bench.child.usage import percent_of_a_core
from kakerlak.drivers.gpio.pin_factory import open_pin_factory

_LINE = 4
_BOUNCE_SECONDS = 0.020
_REST_SECONDS = 0.050


def delays(chip: Chip, button: Button, presses: int) -> list[float]:
    """Milliseconds from the first contact to `when_pressed`, where a tone could start."""
    calls: SimpleQueue[float] = SimpleQueue()
    button.when_pressed = lambda: calls.put(time.perf_counter())
    random, found = Random(1), []
    for _ in range(presses):
        moved_at = []
        for count, at in enumerate(tap_edges(time.perf_counter() + _REST_SECONDS, random)):
            time.sleep(max(0, at - time.perf_counter()))
            moved_at.append(time.perf_counter())
            chip.interrupt(_LINE, level=count % 2)
        # A stall of this process can make a tap too short for the debounce, or two of one.
        called_at = [calls.get() for _ in range(calls.qsize())]
        found += [(at - moved_at[0]) * 1000 for at in called_at if at > moved_at[0]][:1]
    return found


def delays_on_header(button: Button, presses: int) -> list[float]:
    """The same in the virtual machine, where another process moves the switch."""
    calls: SimpleQueue[float] = SimpleQueue()
    button.when_pressed = lambda: calls.put(time.perf_counter())
    finger, random, found = header.Finger(), Random(1), []
    for _ in range(presses):
        at = time.perf_counter() + _REST_SECONDS
        finger.slap(str(_LINE), tap_edges(at, random))
        time.sleep(4 * _REST_SECONDS)
        found += [(calls.get() - at) * 1000 for _ in range(calls.qsize())][:1]
    return found


def prove_awake(chip: Chip, button: Button) -> None:
    """lgpio's alert thread can miss the signal that wakes it. Claiming the line sends another."""
    for _ in range(5):
        chip.interrupt(_LINE, level=0)
        heard = button.wait_for_press(1)
        chip.interrupt(_LINE, level=1)
        if heard and button.wait_for_release(1):
            return
        button.pin.edges = "both"
    raise SystemExit("the baseline's Button hears no press")


def main(what: str, amount: str) -> None:
    chip = None if header.IS_FITTED else Chip()
    with (
        closing(chip.open_pins() if chip else open_pin_factory("lgpio")) as pins,
        Button(_LINE, bounce_time=_BOUNCE_SECONDS, pin_factory=pins) as button,
    ):
        if chip:
            prove_awake(chip, button)
        elif not delays_on_header(button, 3):
            raise SystemExit("the baseline's Button hears no press")
        if what == "idle":
            print(percent_of_a_core(float(amount)))
        else:
            presses = int(amount)
            found = delays(chip, button, presses) if chip else delays_on_header(button, presses)
            print(json.dumps(found))


if __name__ == "__main__":
    main(*sys.argv[1:])
