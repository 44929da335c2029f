"""When the console draws the stage, and what a touch on it does."""

import subprocess
import sys
from random import Random

import pytest

from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.drawing import SAFE, Box, Touchable
from kakerlak.ui.enlarged import FRAME, stage_of
from kakerlak.ui.picture import Mounting
from kakerlak.ui.scene import STAGE_FRAME, Scene
from kakerlak_sim.board.screen import Mode
from kakerlak_sim.pictures import screenshot, stage_image
from tests.rig import salad, seated

SMALL = Mode(320, 180)
BUTTON, CHOICE, NOTHING = (15, 15), (35, 15), (55, 15)


class Plain(Scene):
    """A scene with no stage of its own."""

    seat = 2

    def __init__(self, stage):
        super().__init__(stage)
        self.drawn, self.staged, self.chosen = 0, 0, []

    def draw(self, canvas):
        self.drawn += 1
        canvas.fill(0, 0, 128, 64, colour="r")
        canvas.touchable(0, 0, 10, 10, "corner")

    def touch(self, choice):
        self.chosen.append(choice)


class Moving(Plain):
    def draw_stage(self, canvas):
        self.staged += 1
        canvas.fill(round(self.stage.now * 30) % 320, 100, 5, 5, colour="g")
        canvas.touchable(10, 10, 10, 10, OK)
        canvas.touchable(30, 10, 10, 10, 0)

    def next_stage_frame(self):
        return self.next_tick(0, STAGE_FRAME)


def showing(boot, kind, *, television=True, **options):
    rig = boot(**options)
    if television:
        rig.board.screen.plug(SMALL)
    rig.wait(100)
    stack = rig.app.console.stack
    stack.open(kind(stack))
    rig.app.loop.wake()
    rig.wait(100)
    return rig


def touch(rig, place):
    switch = rig.app.console.touch(*place, rig.clock.now)
    rig.app.loop.wake()
    rig.wait(10)
    return switch


def test_the_stage_moves_only_while_a_television_is_there_and_leaves_the_oled_alone(boot):
    rig = showing(boot, Moving, television=False)
    rig.wait(2000)
    assert rig.scene.staged == 0
    rig.board.screen.plug(SMALL)
    rig.wait(1100)
    scene, drawn, staged = rig.scene, rig.scene.drawn, rig.scene.staged
    rig.wait(2000)
    assert (scene.drawn - drawn, scene.staged - staged) == (0, 60)
    rig.wait(10)
    assert screenshot(rig.board.screen) == stage_image(rig.app.picture.stage)
    rig.board.screen.unplug()
    rig.wait(1100)
    staged = scene.staged
    rig.wait(2000)
    assert scene.staged == staged


def test_an_animation_on_the_oled_adds_no_frames_to_a_moving_stage(boot):
    rig = showing(boot, type("Both", (Moving,), {"next_frame": lambda self: self.next_tick(0.01)}))
    scene, drawn, staged = rig.scene, rig.scene.drawn, rig.scene.staged
    rig.wait(2000)
    assert (scene.drawn - drawn, scene.staged - staged) == (50, 60)


def test_a_frame_of_the_stage_waits_for_a_press_that_is_being_debounced(boot):
    racing = {"timed": True, "press": lambda self, press: self.chosen.append(self.staged)}
    rig = showing(boot, type("Race", (Moving,), racing), config='buttons.wiring = "direct"')
    rig.clock.run_until(rig.scene.next_tick(0, STAGE_FRAME) + 2 * STAGE_FRAME - 0.003)
    before = rig.scene.staged
    rig.press(2, OK)
    assert rig.scene.chosen == [before]


def test_a_television_never_shows_the_enlarged_picture_of_a_scene_with_a_stage(boot):
    rig, seen = showing(boot, Moving, television=False), set()
    screen = rig.board.screen
    screen.plug(SMALL)
    middle = 4 * (60 * 320 + 160)
    rig.clock.run_until(rig.clock.now + 1.2, lambda: seen.add(screen.memory[middle + 2]))
    assert seen == {0}


def test_a_television_changes_no_verdict(boot):
    def answers(television):
        rig = boot(salad(people=0, bots=3), seed=5)
        if television:
            rig.board.screen.plug(SMALL)
        return [{**rig.until("answer"), "t": 0} for _ in range(8)]

    assert answers(television=True) == answers(television=False)


def test_a_console_with_no_television_never_imports_numpy(tmp_path):
    code = f"""if True:
        import sys, pathlib, kakerlak.app as app
        from kakerlak_sim.machine import Machine
        data = pathlib.Path({str(tmp_path)!r})
        Machine(app.read_config(None), data, seed=0, on_event=print).run_for(3)
        sys.exit("numpy" in sys.modules)"""
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


@pytest.mark.parametrize("fault", [lambda canvas: 1 / 0, lambda canvas: canvas.fill(0.5, 0, 1, 1)])
def test_a_stage_that_crashes_is_logged_once_and_the_scene_goes_on_enlarged(boot, caplog, fault):
    broken = type("Broken", (Moving,), {"draw_stage": lambda self, canvas: fault(canvas)})
    rig = showing(boot, broken, may_crash=True)
    rig.press(2, OK)
    assert type(rig.scene) is broken
    assert screenshot(rig.board.screen).getpixel((160, 60)) == (232, 54, 36)
    assert len(caplog.records) == 1


@pytest.mark.parametrize("people", [0, 1, 6])
def test_nothing_of_an_enlarged_scene_lies_where_a_television_crops(boot, people):
    rig = showing(boot, Plain)
    stack = rig.app.console.stack
    stack.players = {player.seat: player for player in seated(people)}
    rig.scene.cards_in_hand = lambda: dict.fromkeys(stack.players, 88)
    rig.press(2, OK)
    image = screenshot(rig.board.screen)
    x, y, width, height = Box(SAFE.x - 2, SAFE.y - 2, SAFE.width + 4, SAFE.height + 4)
    image.paste(image.getpixel((0, 0)), (x, y, x + width, y + height))
    assert len(image.getcolors()) == 1


def test_a_button_is_the_awaited_seats_and_a_choice_goes_to_the_scene(boot):
    rig = showing(boot, Moving)
    assert [touch(rig, place) for place in (BUTTON, CHOICE, NOTHING)] == [(2, OK), None, None]
    assert rig.scene.chosen == [0]


@pytest.mark.parametrize("state", [{"timed": True}, {"deaf_seconds": 5.0}])
def test_no_choice_counts_on_a_timed_or_deaf_scene(boot, state):
    rig = showing(boot, type("Closed", (Moving,), state))
    touch(rig, CHOICE)
    assert rig.scene.chosen == []
    assert "timed" not in state or touch(rig, BUTTON) is None


def test_a_touch_that_wakes_the_console_does_nothing_else(boot):
    rig = showing(boot, type("Kept", (Moving,), {"survives_idle": True, "idle_seconds": 1.0}))
    scene = rig.scene
    rig.wait(2000)
    assert rig.screen == "attract"
    assert touch(rig, CHOICE) is None
    assert (rig.screen != "attract", scene.chosen) == (True, [])


def test_an_enlarged_scene_is_touched_in_its_own_pixels_and_turns_to_a_seat_across_a_tablet(boot):
    rig = showing(boot, Plain, config='table.sides = ["bottom", "top"]\nbuttons.seats = 2')
    near, far = (FRAME.x + 19, FRAME.y + 19), (319 - FRAME.x - 19, 179 - FRAME.y - 19)
    for mounting, right, wrong in ((Mounting.UPRIGHT, near, far), (Mounting.FLAT, far, near)):
        rig.app.console.set_stage(mounting)
        touch(rig, NOTHING)
        rig.scene.chosen.clear()
        touch(rig, wrong)
        assert rig.scene.chosen == []
        touch(rig, right)
        assert rig.scene.chosen == ["corner"]


@pytest.mark.parametrize(
    "seed", [0, 7, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(10, 40))]
)
def test_a_child_who_touches_everything_crashes_no_scene_and_no_stage(boot, seed):
    rig, random = boot(seed=seed, config="console.child_lock = false"), Random(seed)
    rig.wait(100)
    rig.join(1, 2)
    rig.app.console.set_stage(list(Mounting)[seed % 2])
    for _ in range(300):
        items = stage_of(rig.app.picture).items
        boxes = [item.box for item in items if isinstance(item, Touchable)]
        if boxes and random.random() < 0.8:
            x, y, width, height = random.choice(boxes)
            switch = rig.touch_at(x + width // 2, y + height // 2)
        else:
            switch = random.randint(1, 6), random.choice(list(Button))
        if switch:
            rig.tap(*switch)
        rig.wait(random.choice([20, 150, 400]))
    assert len({event["name"] for event in rig.seen("screen")}) > 2
