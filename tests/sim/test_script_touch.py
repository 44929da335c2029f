"""Script mode's `touch`."""

import json

import pytest

from tests.sim.scripting import run


def screens(line):
    output = run(f"plug screen\nwait 2000\n{line}\nwait 500").output
    events = map(json.loads, output.splitlines())
    return [event["name"] for event in events if event["event"] == "screen"]


def test_touching_the_welcomes_offer_does_what_its_button_does(boot):
    rig = boot()
    rig.wait(2000)
    x, y, width, height = next(
        item.box for item in rig.stage().items if getattr(item, "touch", None) == "cockroach"
    )
    touched = screens(f"touch {x + width // 2} {y + height // 2}")
    assert touched == screens("tap 1 cockroach") != screens("touch 0 0")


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
