"""The tutorial's lessons: one rule each, in a garden laid out for it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from kakerlak.games.garden import sounds
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.rules import (
    EAST,
    GATE,
    TREE,
    Cause,
    Flip,
    Move,
    Pass,
    Phase,
    Position,
    Slide,
    Step,
    play,
)
from kakerlak.games.garden.views import art
from kakerlak.games.garden.views.art import ART
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue

_APPLE = 5

START = Position(
    halves=(3, 9, 1, 6, 11, 2, 8, 4, 10, 12, 7, 9, 2, 5, 6, 8, 3, 11, 7, 12, 1, 5, 4, 10),
    open=frozenset({(3, 1), (1, 2), (4, 3)}),
    figures=(TREE, TREE),
    path=8,
    phase=Phase.FIRST_SLIDE,
)
_SLIDE, _FIND, _FLIP = Slide((2, 1), EAST), Slide((3, 3), EAST), Flip((1, 0))
_SLID = play(START, _SLIDE).position
_FOUND = play(_SLID, _FIND).position
_FLIPPED = play(_FOUND, _FLIP).position
_RIDING = replace(
    _FLIPPED,
    open=frozenset({(3, 1), (1, 2), (3, 3)}),
    coloured=frozenset({TREE, (2, 1)}),
    figures=((2, 1), (2, 1)),
    phase=Phase.FIRST_SLIDE,
    found=False,
)
_LEAVING = replace(
    _FLIPPED, coloured=frozenset({TREE, GATE}), figures=(GATE, None), king=START.path - 1
)


@dataclass(frozen=True)
class Lesson:
    """A rule to try out. The hints lead to `move`, but any move that `counts` will do."""

    rule: Cue
    picture: Callable[[], Bitmap]
    position: Position
    move: Move
    counts: Callable[[Played], bool]


def _causes(cause: Cause) -> Callable[[Played], bool]:
    return lambda played: any(change.cause is cause for change in played.outcome.changes)


def _tile(side: str, *, arrow: bool = False, feet: bool = False) -> Bitmap:
    canvas = Canvas(20, 14)
    canvas.draw(ART[side], 0 if arrow else 3, 0)
    if feet:
        canvas.fill(4, 1, 12, 12, colour="g")
        canvas.draw(ART["step"].cut_out().tinted("e").inverted(), 5, 2)
    if arrow:
        canvas.draw(ART["pointer"].turned(1), 14, 3)
    return canvas.picture().scaled(2)


LESSONS = (
    Lesson(
        sounds.RULES["slide"],
        lambda: _tile("grey", arrow=True),
        START,
        _SLIDE,
        _causes(Cause.SLIDE),
    ),
    Lesson(
        sounds.RULES["find"],
        lambda: art.picture(_APPLE),
        _SLID,
        _FIND,
        _causes(Cause.PAGE),
    ),
    Lesson(
        sounds.RULES["flip"],
        lambda: _tile("colour"),
        _FOUND,
        _FLIP,
        _causes(Cause.FLIP),
    ),
    Lesson(
        sounds.RULES["step"],
        lambda: _tile("colour", feet=True),
        _FLIPPED,
        Step(0, EAST),
        _causes(Cause.STEP),
    ),
    Lesson(
        sounds.RULES["ride"],
        lambda: _tile("colour", arrow=True),
        _RIDING,
        _SLIDE,
        lambda played: played.outcome.position.figures != played.before.figures,
    ),
    Lesson(
        sounds.RULES["king"],
        lambda: ART["king-40"],
        replace(_RIDING, king=3, phase=Phase.SECOND_SLIDE),
        Pass(),
        _causes(Cause.KING),
    ),
    Lesson(
        sounds.RULES["gate"],
        lambda: ART["run-40"],
        _LEAVING,
        Step(0, EAST),
        lambda played: played.outcome.position.escaped,
    ),
)
