from contextlib import contextmanager
from unittest.mock import patch

from kakerlak.app import Start
from kakerlak.games import GAMES
from kakerlak.ui.buttons import DOWN, LEFT, OK
from kakerlak.ui.game import Game
from kakerlak_sim.rig import seated

PLAN = ["harvest", "missing", "harvest", "missing", "harvest"]


def party(people):
    return Start("party", seated(people), "family", {"games": PLAN})


@contextmanager
def short_rounds(length):
    with (
        patch.object(GAMES["harvest"], "party_length", length),
        patch.object(GAMES["missing"], "party_length", length),
        patch.object(Game, "has_lesson", False),
    ):
        yield


def tour(boot):
    with short_rounds(2):
        yield from evening(boot(party(3), config="console.handicap = false"))
        rig = boot(party(2), config="console.handicap = false")
        for _ in PLAN:
            play_round(rig, 1, 2)
        rig.until("over")
        rig.wait(2500)
        yield "ceremony-shared", rig.picture()


def evening(rig):
    rig.wait(1000)
    yield "first-game", rig.picture()
    play_round(rig, 1)
    rig.wait(900)
    yield "gains", rig.picture()
    rig.wait(1500)
    yield "points", rig.picture()
    rig.wait(2000)
    yield "next-game", rig.picture()
    rig.press(4, DOWN)
    yield "newcomer", rig.picture()
    for winner in (2, 1, 1):
        play_round(rig, winner)
    rig.wait(4500)
    yield "last-game", rig.picture()
    play_round(rig, 4)
    rig.wait(1000)
    yield "drum-roll", rig.picture()
    rig.until("over")
    rig.wait(2500)
    yield "ceremony", rig.picture()
    rig.until("award", seat=4)
    rig.wait(3000)
    rig.long(1, LEFT)
    rig.long(rig.scene.seat, LEFT)
    rig.choose("Party", "Records")
    rig.press(rig.scene.seat, DOWN)
    yield "records", rig.picture()


def crowd(boot, people):
    with short_rounds(1):
        rig = boot(party(people))
        rig.wait(1000)
        yield "first-game", rig.picture()
        play_round(rig, 1)
        rig.wait(2500)
        yield "points", rig.picture()
        for _ in PLAN[1:]:
            play_round(rig, 1, 2)
        rig.until("over")
        rig.wait(2500)
        yield "ceremony", rig.picture()


def play_round(rig, *winners):
    """Plays until the scoreboard is back, with only these seats answering rightly."""
    rig.until("round")
    while (event := rig.until("prompt", "screen"))["event"] == "prompt" or rig.screen != "party":
        rig.wait(400)
        for seat, right in event.get("right", {}).items():
            if right:
                rig.tap(int(seat), right[0] if int(seat) in winners else OK)
