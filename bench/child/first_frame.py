"""first_frame DATA: runs `kakerlak run`, and prints when the first picture was on the display."""

import os
import sys
import time

from bench.child import chip
from kakerlak import cli
from kakerlak.drivers import ports
from kakerlak.drivers.gpio.pins import PinFactory

_DATA, _DISPLAY_ON = 0x40, b"\x00\xaf"


def main(data: str) -> None:
    drawn = False

    def watch(transfer: bytes) -> None:
        nonlocal drawn
        drawn = drawn or (transfer[0] == _DATA and any(transfer[1:]))
        if drawn and transfer == _DISPLAY_ON:
            print(time.perf_counter(), flush=True)
            os._exit(0)

    # An empty file, so that a Pi's own configuration is not read.
    with open("kakerlak.toml", "w"):  # noqa: PTH123
        pass
    vars(ports).update(open_i2c=lambda address: chip.SlowBus(watch), open_pin_factory=_open_pins)
    sys.exit(cli.main(["run", "--config", "kakerlak.toml", "--data", data]))


def _open_pins(library: str) -> PinFactory:
    if chip.IS_FITTED:
        return chip.Chip().open_pins()
    from kakerlak.drivers.gpio.wiring import default_wiring
    from kakerlak_sim.board import Board
    from kakerlak_sim.realtime import RealClock

    return Board(default_wiring(), RealClock(), seed=0).ports().pins


if __name__ == "__main__":
    main(sys.argv[1])
