from functools import partial

import pytest

from kakerlak.ui.scene import Scene


class Clocks(Scene):
    def __init__(self, stage):
        super().__init__(stage)
        self.fired = []

    def ring(self, seconds, word, name=None):
        self.after(seconds, partial(self.fired.append, word), name=name)


@pytest.fixture
def rig(boot):
    rig = boot()
    rig.wait(500)
    stack = rig.app.console.stack
    stack.open(Clocks(stack))
    return rig


def test_named_timers_run_side_by_side_in_order_of_time(rig):
    rig.scene.ring(2, "late", name=1)
    rig.scene.ring(1, "early", name=2)
    rig.scene.ring(1, "also early")
    rig.wait(3000)
    assert rig.scene.fired == ["early", "also early", "late"]


def test_a_timer_replaces_and_cancels_only_its_namesake(rig):
    for word, name in [("old", None), ("new", None), ("gone", "a"), ("kept", "b")]:
        rig.scene.ring(1, word, name)
    rig.scene.cancel_timer("a")
    rig.wait(3000)
    assert rig.scene.fired == ["new", "kept"]


def test_covering_a_scene_cancels_all_its_timers(rig):
    clocks, stack = rig.scene, rig.app.console.stack
    clocks.ring(1, "one", name=1)
    clocks.ring(1, "two", name=2)
    stack.open(Scene(stack))
    stack.close()
    rig.wait(3000)
    assert clocks.fired == []
