"""Random presses through the drivers, while every device comes and goes."""

from functools import partial
from random import Random

import pytest

from kakerlak.ui.buttons import Button
from tests.firmware.console.test_mashing import Masher, blocks_in_use

_CODES = dict(
    zip(Button, ("BTN_NORTH", "BTN_EAST", "BTN_SOUTH", "BTN_WEST", "BTN_TL"), strict=True)
)


class Cables:
    """Pulls or plugs one cable every few seconds. Seats 5 and 6 press gamepads as well."""

    def __init__(self, rig, seed):
        board = self._board = rig.board
        self._clock, self._random = rig.clock, Random(seed)
        self._cables = [
            (board.plug_display, board.unplug_display),
            (board.screen.plug, board.screen.unplug),
            (board.speaker.plug, board.speaker.unplug),
            *((partial(board.pads.plug, n), partial(board.pads.unplug, n)) for n in (5, 6)),
            (partial(board.pads.plug, 1, "buzz"), partial(board.pads.unplug, 1)),
        ]
        self._plugged = {0}
        self.resting = False
        self.plug_all()
        self._meddle()

    def plug_all(self):
        for number in set(range(len(self._cables))) - self._plugged:
            self._toggle(number)

    def down(self, seat, button):
        self._board.down(seat, button)
        self._report(seat, button, 1)

    def up(self, seat, button):
        self._board.up(seat, button)
        self._report(seat, button, 0)

    def _report(self, seat, button, value):
        if seat >= 5 and seat in self._board.pads.plugged:
            self._board.pads.report(seat, _CODES[button], value)

    def _toggle(self, number):
        self._cables[number][number in self._plugged]()
        self._plugged ^= {number}

    def _meddle(self):
        if not self.resting:
            self._toggle(self._random.randrange(len(self._cables)))
        self._clock.call_at(self._clock.now + self._random.expovariate(1 / 5), self._meddle)


def mash(rig, rounds, seconds):
    cables, sizes, kinds = Cables(rig, seed=3), [], set()
    masher = Masher(rig, cables, lambda: rig.app.console, seed=3)
    for _ in range(rounds):
        cables.resting = False
        masher.mash(seconds)
        cables.resting = True
        cables.plug_all()
        if rig.halted:
            rig.powercut()
        assert masher.can_leave()
        kinds |= {event["event"] for event in rig.events}
        rig.events.clear()
        sizes.append(blocks_in_use())
    return kinds, sizes


def test_a_minute_of_it(boot):
    kinds, _ = mash(boot(), 1, 60)
    assert {"say", "pad", "screen"} <= kinds


@pytest.mark.soak
def test_an_hour_and_a_half_of_it(boot):
    kinds, sizes = mash(boot(), 18, 300)
    assert {"say", "pad", "card", "standings"} <= kinds
    assert min(sizes[-5:]) <= min(sizes[8:13]) + 2000
