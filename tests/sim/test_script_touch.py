"""Script mode's `touch`."""

import json

import pytest

from kakerlak.ui.buttons import Button
from tests.sim.scripting import run


def test_a_touch_on_a_button_does_what_a_tap_does(boot):
    rig = boot()
    rig.wait(2000)
    stage = rig.stage()
    x, y, touch = next(
        (x, y, touch)
        for y in range(0, 180, 4)
        for x in range(0, 320, 4)
        if isinstance(touch := stage.touch_at(x, y), Button)
    )

    def screens(line):
        events = map(
            json.loads, run(f"plug screen\nwait 2000\n{line}\nwait 500").output.split("\n")[:-1]
        )
        return [event["name"] for event in events if event["event"] == "screen"]

    assert screens(f"touch {x} {y}") == screens(f"tap 1 {touch}") != screens("")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("touch 1 1", "no screen is plugged in"),
        ("plug screen\ntouch 320 1", "from 0 to 319"),
        ("plug screen\ntouch 1 -1", "from 0 to 179"),
        ("plug screen\ntouch 1", "touch X Y"),
    ],
)
def test_a_bad_touch_is_refused(script, cause):
    assert cause in run(script).refusal
