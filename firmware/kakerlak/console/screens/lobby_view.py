"""Draws the lobby. Pictures stand in a column on the left, and the players beside them."""

from kakerlak.console.match.greeter import Greeter
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.match.matches import icon_of
from kakerlak.console.screens.hints import ART, go_bar, hold_hint
from kakerlak.ui import characters, hand, widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import LEFT, OK, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Scene, Stage, ticks
from kakerlak.ui.translation import _

_LEFT = 27
_ROOM = WIDTH - _LEFT
_FACES_Y = 23
_HAND_Y = HEIGHT - hand.SMALL.height
# The hand presses once and then rests as long, which spares the eye and the processor.
_BECKON_SECONDS = 2 * hand.PRESS_SECONDS


def next_hand_frame(scene: Scene, began: float) -> float:
    """Returns when a beckoning hand that started at `began` moves next."""
    resting = ticks(scene.stage.now - began, hand.PRESS_SECONDS) % 2
    return scene.next_tick(began, _BECKON_SECONDS if resting else hand.STEP)


def beckon(seconds: float) -> float:
    """Returns the time in the hand's animation, which stands still during its rest."""
    return 0.0 if ticks(seconds, hand.PRESS_SECONDS) % 2 else seconds


def draw_heading(canvas: Canvas, lineup: Lineup) -> None:
    canvas.backdrop("n")
    canvas.draw(icon_of(lineup.game), 0, 0)
    canvas.text(_(lineup.game.title), _LEFT, 2, room=_ROOM, colour="y")
    canvas.text(_(lineup.mode.title), _LEFT, 12, room=_ROOM)


def draw_invitation(canvas: Canvas, seconds: float) -> None:
    canvas.fill(0, 27, WIDTH, 1, colour="b")
    hand.draw(canvas, UP, 0, 34, beckon(seconds), size=hand.SMALL)
    invitation = _("Slap a button to join.\nThe youngest first!")
    canvas.paragraph(invitation, _LEFT, 32, width=_ROOM, lines=3)


def draw_players(canvas: Canvas, lineup: Lineup, greeter: Greeter) -> None:
    """The starter is underlined, and a heart marks an assist."""
    pitch = min(FACE_SIZE + 6, (_ROOM + 1) // len(lineup.seated))
    for place, (seat, player) in enumerate(sorted(lineup.seated.items())):
        x = _LEFT + place * pitch
        canvas.draw(characters.face(player), x, _FACES_Y - greeter.hop(seat))
        if seat == lineup.starter:
            canvas.fill(x, _FACES_Y + FACE_SIZE + 1, FACE_SIZE, 1, colour="y")
        if lineup.roster.is_assisted(lineup.game, player):
            canvas.draw(ART["assist"], x + 10, _FACES_Y + 12)


def draw_choices(
    canvas: Canvas, stage: Stage, lineup: Lineup, hint: widgets.Hint, seconds: float
) -> None:
    hand.draw(canvas, OK, 0, _HAND_Y, beckon(seconds), size=hand.SMALL)
    go_bar(canvas, _("Start with a bot") if lineup.needs_bots else _("Start"), _LEFT, 42)
    hold_hint(canvas, stage, hint, _LEFT, widgets.FOOTER)


def draw_count(canvas: Canvas, stage: Stage, count: int) -> None:
    canvas.text(str(count), 12, 32, align="centre", scale=4, colour="y")
    hold_hint(canvas, stage, (LEFT, _("Wait")), _LEFT, widgets.FOOTER)


def draw_close_up(canvas: Canvas, player: Player) -> None:
    """Shows a newcomer who they are."""
    character = characters.character(player)
    canvas.draw(character.face.scaled(3), (WIDTH - 3 * FACE_SIZE) // 2, 2)
    canvas.text(_(character.name), WIDTH // 2, 54, align="centre", colour=character.colour)
    canvas.backdrop("n")
