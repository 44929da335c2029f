"""`kakerlak quiet`. The boot test kills a real daemon in mid-tone."""

from dataclasses import replace

import pytest
from gpiozero.pins.mock import MockFactory

from kakerlak.commands.quiet import turn_off
from kakerlak.drivers.gpio.wiring import BuzzerWiring, default_wiring


@pytest.mark.parametrize("active_low", [False, True])
def test_the_buzzer_and_the_lamps_are_put_at_rest(active_low):
    wiring = replace(default_wiring(), buzzer=BuzzerWiring(active_low=active_low))
    resting = dict.fromkeys(wiring.lamps, False) | {wiring.buzzer.pin: active_low}
    pins = MockFactory()
    for number, level in resting.items():
        pins.pin(number).output_with_state(not level)
        pins.pin(number).clear_states()
    turn_off(wiring, pins)
    assert {number: pins.pin(number).states[1].state for number in resting} == resting
