"""button delay PRESSES, or button idle SECONDS: the baseline, a gpiozero Button on lgpio."""

import json
import sys
import time
from contextlib import closing
from queue import SimpleQueue
from random import Random

from gpiozero import Button

from bench.child.header import Finger, tap_edges
from bench.child.usage import percent_of_a_core
from kakerlak.drivers.gpio.pin_factory import open_pin_factory

_LINE = 4
_BOUNCE_SECONDS = 0.020
_REST_SECONDS = 0.050


def delays(button: Button, presses: int) -> list[float]:
    """Returns the milliseconds from each first contact to `when_pressed`."""
    calls: SimpleQueue[float] = SimpleQueue()
    button.when_pressed = lambda: calls.put(time.perf_counter())
    finger, random, found = Finger(), Random(1), []
    for _ in range(presses):
        at = time.perf_counter() + _REST_SECONDS
        finger.slap(str(_LINE), tap_edges(at, random))
        time.sleep(4 * _REST_SECONDS)
        found += [(calls.get() - at) * 1000 for _ in range(calls.qsize())][:1]
    return found


def main(what: str, amount: str) -> None:
    with (
        closing(open_pin_factory("lgpio")) as pins,
        Button(_LINE, bounce_time=_BOUNCE_SECONDS, pin_factory=pins) as button,
    ):
        if not delays(button, 3):
            raise SystemExit("the baseline's Button hears no press")
        if what == "idle":
            print(percent_of_a_core(float(amount)))
        else:
            print(json.dumps(delays(button, int(amount))))


if __name__ == "__main__":
    main(*sys.argv[1:])
