import pytest

from kakerlak.storage.history import list_matches
from kakerlak.ui.buttons import LEFT, OK, Button
from kakerlak.ui.canvas import Canvas
from tests.rig import salad


def test_a_deserted_game_pauses_sleeps_and_is_still_there(boot):
    rig = boot(salad())
    pressed = rig.answer()["t"]
    paused = rig.until("screen", name="pause")
    assert 59_800 <= paused["t"] - pressed <= 63_500
    hands = rig.seen("answer")[-1]["hands"]
    rig.until_screen("attract")
    rig.until_screen("asleep")
    rig.wait(3_600_000)
    rig.press(1, OK)
    assert rig.screen == "next-group"
    rig.wait(200)
    rig.press(1, OK)
    assert sum(rig.answer()["hands"]) == sum(hands) - 1


def test_a_bots_game_never_pauses_and_its_end_goes_to_sleep(boot):
    rig = boot(salad(people=0, bots=6))
    assert rig.until("over")["t"] > 120_000
    assert "pause" not in rig.screens()
    rig.until_screen("asleep")


def test_the_demo_moves_but_is_silent_and_leaves_no_trace(boot):
    rig = boot()
    rig.until_screen("attract")
    began, pictures = len(rig.events), set()
    while rig.screen != "asleep":
        rig.wait(1000)
        pictures.add(rig.picture())
        assert not rig.board.lamps
    assert len(pictures) > 20
    assert {event["event"] for event in rig.events[began:]} == {"screen"}
    assert list_matches(rig.data) == []


@pytest.mark.parametrize("where", ["welcome", "menu", "service", "family mistake", "lesson"])
def test_no_still_picture_stays_lit(boot, where):
    rig = boot(
        salad(mode="family") if where == "family mistake" else None,
        config='owner.boot_into = "service"' if where == "service" else "",
    )
    if where == "menu":
        rig.join(1)
        rig.long(1, LEFT)
    elif where == "lesson":
        rig.press(1, OK, OK, OK, OK, OK)
    rig.until_screen("asleep", within=300_000)
    rig.wait(100)
    assert (rig.picture().bits, rig.board.lamps, rig.board.brightness) == (0, set(), 0)


@pytest.mark.parametrize("screen", ["attract", "asleep"])
def test_the_slap_that_wakes_does_nothing_else(boot, screen):
    rig = boot()
    rig.join(1)
    rig.until_screen(screen)
    rig.wait(12_345)
    for button in Button:
        rig.tap(2, button)
        rig.wait(20)
    rig.wait(500)
    assert (rig.screen, rig.board.lamps) == ("lobby", set())
    assert rig.picture().bits
    rig.join(2)
    assert rig.board.lamps == {2}


def test_no_demo_runs_over_a_paused_game(boot):
    rig = boot(salad())
    rig.until_screen("attract")
    seen = set()
    while rig.screen != "asleep":
        seen.add(rig.screen)
        rig.wait(1000)
    assert seen == {"attract"}


@pytest.mark.parametrize("screen", ["welcome", "lobby", "pause", "resume"])
def test_a_waiting_screen_asks_for_a_frame_just_when_its_picture_changes(boot, screen):
    rig = boot(salad(people=3) if screen in ("pause", "resume") else None)
    if screen == "lobby":
        rig.join(1, 2)
    elif screen == "pause":
        rig.hold_pause(1)
    elif screen == "resume":
        rig.answer()
        rig.powercut()
    rig.wait(2000)
    scene, stack = rig.scene, rig.app.console.stack

    def picture_at(moment):
        stack.now, canvas = moment, Canvas()
        scene.draw(canvas)
        return canvas.picture()

    moments = [rig.clock.now]
    while moments[-1] < rig.clock.now + 20:
        shown = picture_at(moments[-1])
        moments.append(scene.next_frame())
        assert picture_at(moments[-1] - 0.001) == shown != picture_at(moments[-1])
    assert (scene.name, len(moments) < 30) == (screen, True)
