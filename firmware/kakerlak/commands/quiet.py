"""`kakerlak quiet`: turns the buzzer and the lamps off, after a console that was killed.

Raspberry Pi's GPIO drivers (pinctrl-bcm2835 and pinctrl-rp1, with `persist_gpio_outputs`) leave an
output at its last level when the program that held it ends.
"""

import argparse
from contextlib import closing

from kakerlak import places
from kakerlak.config.console import read_config
from kakerlak.drivers.gpio.pins import Claims, PinFactory
from kakerlak.drivers.gpio.wiring import Wiring
from kakerlak.drivers.ports import open_ports


def add_arguments(parser: argparse.ArgumentParser) -> None:
    places.add_config_option(parser)


def main(options: argparse.Namespace) -> int:
    config = read_config(places.config_file(options.config))
    with closing(open_ports(config.pin_factory)) as ports:
        turn_off(config.wiring, ports.pins)
    return 0


def turn_off(wiring: Wiring, pins: PinFactory) -> None:
    """Claims each output at its resting level, and gives it back as a clean stop does."""
    with closing(Claims(pins)) as claims:
        if wiring.buzzer.pin is not None:
            claims.output(wiring.buzzer.pin, "buzzer", active_low=wiring.buzzer.active_low)
        for seat, pin in enumerate(wiring.lamps, 1):
            claims.output(pin, f"seat {seat} lamp")
