"""Plays the sounds of a phase, each at its time."""

from collections.abc import Iterable
from functools import partial

from kakerlak.ui.cues import Sound
from kakerlak.ui.scene import Scene

_TIMER = "sounds"


def play_in_time(scene: Scene, began: float, sounds: Iterable[tuple[float, Sound]]) -> None:
    """Plays each sound its seconds after `began`. Any that were still to come are dropped."""
    scene.cancel_timer(_TIMER)
    later = []
    for seconds, sound in sounds:
        if began + seconds <= scene.stage.now:
            scene.stage.play(sound)
        else:
            later.append((seconds, sound))
    if later:
        soonest = min(seconds for seconds, _ in later)
        scene.at(began + soonest, partial(play_in_time, scene, began, later), name=_TIMER)
