"""Noises for whatever moves. Only a speaker plays them, and they cut off no tune and no word."""

from dataclasses import replace

from kakerlak.ui.cues import Cue


def _effect(name: str) -> Cue:
    return Cue("", effect=name)


SWISH = _effect("swish")
FLIP = _effect("flip")
THUD = _effect("thud")
POP = _effect("pop")
BOING = _effect("boing")
SLIDE = _effect("slide")
SWEEP = _effect("sweep")
STEP = _effect("step")
SPARKLE = _effect("sparkle")
CHEER = _effect("cheer")
OOPS = _effect("oops")
BANG = _effect("bang")
BUBBLE = _effect("bubble")
SCUTTLE = _effect("scuttle")


def later(effect: Cue, seconds: float) -> Cue:
    """Returns the effect with a wait before it, as for something that has yet to land."""
    return replace(effect, wait=seconds)
