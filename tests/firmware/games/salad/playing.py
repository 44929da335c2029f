"""What people do at a game of Salad, for its tests and its tour."""

from itertools import cycle

from kakerlak.cli import main
from kakerlak.kit.goes import Phase
from kakerlak.ui.buttons import Button
from tests.sim import scripting

TOMATOES = "tomato tomato tomato"
FAMILY = {"mode": "family", "look_ms": 200, "still_hands": True, "hints": True}
"""The rules of a family game from the lobby, which `start` leaves out."""


def drum(rig, seat, milliseconds, every=200):
    buttons = cycle(Button)
    for _ in range(milliseconds // every):
        rig.tap(seat, next(buttons))
        rig.wait(every)


def until_phase(rig, phase, more=0):
    rig.clock.run_until(rig.clock.now + 60, lambda: getattr(rig.scene, "phase", None) is phase)
    assert rig.scene.phase is phase
    rig.wait(more)


def copy(rig, after=400):
    """Takes the lesson's current or next go, and gets it right. Returns whose go it was."""
    if getattr(rig.scene, "phase", None) is not Phase.HINT:
        until_phase(rig, Phase.ASK, after)
    seat = rig.scene.seat
    rig.press(seat, rig.scene.task.right[0])
    return seat


def assert_replays(rig, capsys):
    """Exports the finished match, and checks that its script gives the same verdicts and winner."""
    rig.close()
    assert main(["export", "1", "--data", str(rig.data)]) == 0
    again = scripting.run(capsys.readouterr().out)

    def verdicts(answers):
        return [(a["seat"], a["word"], a["fault"], a["legal"], a["hands"]) for a in answers]

    assert verdicts(again.only("answer")) == verdicts(rig.seen("answer"))
    assert again.only("over")[0]["winner"] == rig.seen("over")[0]["winner"]
