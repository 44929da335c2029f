"""The pictures of a lesson's ready-made scenes, for the OLED and for the stage."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from kakerlak.kit.art import ART, STAGE_ART, safe_buttons
from kakerlak.kit.stage import animals, art, motion, places, prompts, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.views.facing import sideways_turns
from kakerlak.ui import hand, widgets
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import face
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Player
from kakerlak.ui.scene import ticks
from kakerlak.ui.table import Table
from kakerlak.ui.translation import _

TEACHER = Player(1, bot=1)
TEACHER_SEAT = 0
"""The robot's place in a row of players, before every real seat."""

_PANEL = 96
_BOARD_X, _BOARD_Y = 268, 62


class Phase(Enum):
    """How far a go has come."""

    LEAD_IN = auto()
    LOOK = auto()
    """Only in the robot's go: time to see the task."""
    ASK = auto()
    HINT = auto()
    ANSWER = auto()
    """The hand presses a right button."""
    DONE = auto()


@dataclass(frozen=True, kw_only=True)
class GoState:
    """A go, `seconds` into its phase. With no learners it is the robot's."""

    phase: Phase
    seconds: float
    seat: int | None
    people: Sequence[Player]
    learners: Sequence[Player]
    passed: frozenset[int]
    right: tuple[Button, ...]
    hinted: bool
    """The safe buttons show."""
    pressed: Button | None
    refused: Button | None
    doing: Mood = Mood.THINK
    """What the animal at `doers_seat` does until it has answered."""

    @property
    def players(self) -> dict[int, Player]:
        """Everybody by seat, with the robot at TEACHER_SEAT."""
        return {TEACHER_SEAT: TEACHER} | {p.seat: p for p in (*self.people, *self.learners)}

    @property
    def trying(self) -> list[int]:
        return [player.seat for player in self.learners] or [TEACHER_SEAT]

    @property
    def doers_seat(self) -> int:
        """Whose go it is, or the first of several who has yet to answer."""
        return min(self.trying, key=lambda seat: seat in self.passed)

    @property
    def doer(self) -> Player:
        return self.players[self.doers_seat]

    def mood(self, seat: int) -> Mood:
        """Returns what the animal of a learner, or the robot in its own go, does."""
        if seat in self.passed or (self.phase is Phase.DONE and not self.learners):
            return Mood.CHEER
        if self.phase in (Phase.LEAD_IN, Phase.DONE):
            return Mood.WAIT
        if self.refused and self.learners:
            return Mood.WINCE
        return self.doing if seat == self.doers_seat else Mood.THINK


def draw_go(canvas: Canvas, table: Table, state: GoState) -> None:
    """Draws the OLED's right 32 columns: whose go it is, their help, and the verdict."""
    phase, right, portrait = state.phase, state.right, face(state.doer)
    if phase is Phase.LEAD_IN:
        return
    if phase is Phase.ASK and right:
        canvas.draw(portrait.scaled(2), _PANEL, 0)
        canvas.draw(hand.pointer(), _PANEL + 5, 40 - 3 * (ticks(state.seconds, 3 * hand.STEP) % 2))
        return
    if state.refused:
        hand.draw_button(canvas, state.refused, _PANEL, 0)
        canvas.draw_centred(ART["cross"], _PANEL + 20, 37)
    elif not right:
        canvas.draw_centred(ART["stop"], _PANEL + 16, 17)
    elif phase is Phase.DONE and state.pressed:
        hand.draw_button(canvas, state.pressed, _PANEL, 0, pressed=True)
    elif phase is Phase.ANSWER:
        hand.draw(canvas, right[0], _PANEL, 0, state.seconds, robot=not state.learners)
    elif state.hinted:
        canvas.draw(safe_buttons(right).turned(sideways_turns(table, state.seat)), _PANEL, 0)
    if phase is Phase.DONE:
        canvas.draw_centred(ART["tick"], _PANEL + 20, 37)
    canvas.draw(portrait, _PANEL - 2, 48)


def draw_go_stage(canvas: Canvas, state: GoState) -> None:
    """Draws the players along the bottom, and at the right a board with the buttons."""
    for seat, place in places.row(sorted(state.players)).items():
        acting = seat in state.trying and state.phase is not Phase.LEAD_IN
        if acting:
            canvas.draw_centred(art.ICONS["spot"], place.x, place.y - 2)
        mood = state.mood(seat) if acting else Mood.WAIT
        animals.draw(canvas, state.players[seat], place.x, place.y, mood, state.seconds)
        if seat in state.passed:
            canvas.draw_centred(STAGE_ART["right"], place.x + 16, place.y - 10)
    if state.phase is not Phase.LEAD_IN:
        canvas.draw(STAGE_ART["sign"], _BOARD_X - 39, 0)
        canvas.draw_centred(animals.head(state.doer), _BOARD_X, _BOARD_Y - 43)
        with canvas.turned(sideways_turns(canvas.table, state.seat), _BOARD_X, _BOARD_Y + 4):
            draw_board(canvas, state, _BOARD_X, _BOARD_Y + 4)


def draw_board(canvas: Canvas, state: GoState, x: int, y: int, *, pod_size: int = 20) -> None:
    """Draws the question mark, hint, hand or verdict of a go, centred on (x, y)."""
    phase, right = state.phase, state.right
    if state.refused and state.learners:
        prompts.draw_button(canvas, state.refused, x, y, size=44)
        canvas.draw_centred(STAGE_ART["wrong"], x + 17, y + 17)
    elif not right:
        canvas.draw_centred(STAGE_ART["stop"], x, y)
    elif phase is Phase.DONE and state.pressed:
        prompts.draw_button(canvas, state.pressed, x, y, size=44, down=True)
    elif phase is Phase.ANSWER:
        robot = not state.learners
        # Nothing else is near, so a finger may miss the button a little.
        canvas.touchable(x - 32, y - 36, 64, 64, right[0])
        prompts.draw_press(
            canvas, right[0], x, y - 4, state.seconds, size=44, robot=robot, touch=right[0]
        )
    elif state.hinted and right == (OK,):
        prompts.draw_button(canvas, OK, x, y, touch=OK)
    elif state.hinted:
        unsafe = tuple(button for button in Button if button not in right)
        prompts.draw_pod(canvas, x, y, size=pod_size, crossed=unsafe, touchable=True)
    else:
        canvas.draw_centred(art.icon("question"), x, y + motion.sway(state.seconds, 2, 1.2))
    if phase is Phase.DONE:
        sparkle.burst(canvas, x, y, state.seconds, 40)
        canvas.draw_centred(STAGE_ART["right"], x + 17, y + 17)


def draw_card(
    picture: Bitmap, line: Cue, canvas: Canvas, people: Sequence[Player], seconds: float
) -> None:
    canvas.backdrop("u")
    widgets.message(canvas, picture, _(line.words[0]))
    widgets.footer(canvas, None, (OK, _("Go on")))
