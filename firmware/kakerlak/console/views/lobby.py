"""What the lobby shows, and its picture on the OLED."""

from collections.abc import Sequence
from dataclasses import dataclass

from kakerlak.console.art import ART
from kakerlak.console.match.greeter import Figure
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.views import oled
from kakerlak.console.views.oled import INDENT, ROOM, ROUND_SECONDS
from kakerlak.console.views.screen import Screen
from kakerlak.kit.covers import picture_of
from kakerlak.ui import characters, hand, widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE, FACES
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import N_, _

_CLOSE_UP_SECONDS = 1.0
_TURNED_AWAY_SECONDS = 2.5
INVITATION = N_("Slap a button to join.\nThe youngest first!")
YOU_ARE_NEXT = N_("One at a time. You are next!")

_FACES_Y, _BUTTONS_Y, _SHELF_X = 21, 41, 62
_HAND_ROUNDS = (OK, LEFT, None, None)
"""What the OLED's hand shows in each round, while the second line goes through its hints."""


@dataclass(frozen=True)
class LobbyState:
    """What the lobby shows. A time is -NEVER if the thing has not happened."""

    screen: Screen
    lineup: Lineup
    figures: Sequence[Figure]
    countdown: int
    """3, 2 or 1 while the game is about to start, and otherwise 0."""
    counted_at: float
    turned_away: int | None
    """The seat of the last newcomer who found the game full."""
    turned_away_at: float

    @property
    def turns_away(self) -> bool:
        return self.screen.stage.now < self.turned_away_at + _TURNED_AWAY_SECONDS

    @property
    def seats(self) -> list[int]:
        """The seats that the stage shows. A game for one shows no free ones."""
        taken = [figure.player.seat for figure in self.figures]
        seats = self.lineup.seats if self.lineup.has_room or len(taken) > 1 else taken
        waiting = [self.turned_away] if self.turned_away and self.turns_away else []
        return sorted({*seats, *waiting})

    @property
    def newcomer(self) -> Figure | None:
        """Whom the OLED shows in close-up."""
        last = max(self.figures, key=lambda figure: figure.introduced_at, default=None)
        fresh = last and self.screen.stage.now < last.introduced_at + _CLOSE_UP_SECONDS
        return last if fresh and not self.countdown else None

    @property
    def round(self) -> int:
        return ticks(self.screen.seconds, ROUND_SECONDS) % len(_HAND_ROUNDS)


def draw(canvas: Canvas, state: LobbyState) -> None:
    screen, game = state.screen, state.lineup.game
    if newcomer := state.newcomer:
        canvas.draw(characters.face(newcomer.player).scaled(3), (WIDTH - 3 * FACE_SIZE) // 2, 2)
        canvas.text(_(characters.character(newcomer.player).name), WIDTH // 2, 54, align="centre")
        return
    canvas.draw(picture_of(game, "icon"), 0, 0)
    canvas.text(_(game.title), INDENT, 1, room=ROOM)
    _draw_second_line(canvas, state)
    if not state.figures:
        canvas.fill(0, 27, WIDTH, 1)
        oled.beckon(canvas, screen, UP, 0, 34)
        canvas.paragraph(_(INVITATION), INDENT, 32, width=ROOM, lines=3)
        return
    _draw_faces(canvas, state)
    if state.countdown:
        canvas.text(str(state.countdown), 12, 32, align="centre", scale=4)
        oled.hold_hint(canvas, screen, (LEFT, _("Wait")), INDENT, widgets.FOOTER)
    elif state.turns_away:
        canvas.draw(ICONS["clock"].scaled(2), 3, 44)
        canvas.paragraph(_(YOU_ARE_NEXT), INDENT, 43, width=ROOM, lines=2)
    else:
        _draw_buttons(canvas, state)


def next_frame(state: LobbyState) -> float:
    screen = state.screen
    if newcomer := state.newcomer:
        return newcomer.introduced_at + _CLOSE_UP_SECONDS
    if not state.figures:
        return oled.next_beckon(screen)
    changes = [oled.next_hop(screen, state.figures)]
    if not state.countdown:
        changes.append(screen.next_tick(screen.began_at, ROUND_SECONDS))
        if state.turns_away:
            changes.append(state.turned_away_at + _TURNED_AWAY_SECONDS)
        elif button := _HAND_ROUNDS[state.round]:
            changes.append(
                oled.next_beckon(screen, hold=button is LEFT and screen.stage.child_lock)
            )
    return min(changes)


def _draw_second_line(canvas: Canvas, state: LobbyState) -> None:
    """Draws the mode's title, and by turns the holds that have no picture."""
    button = (None, RIGHT, UP, DOWN)[state.round]
    labels = {key.button: key.label for key in state.screen.list_keys()}
    if state.countdown:
        # The pause's two buttons are shown here, as no game has room for them.
        x = INDENT + canvas.text(_("Pause") + ":", INDENT, 11) + 3
        x += canvas.text(_("Hold").lower(), x, 11) + 3
        canvas.draw(emblem(LEFT, 9), x, 10)
        canvas.text("+", x + 11, 11)
        canvas.draw(emblem(RIGHT, 9), x + 18, 10)
    elif state.figures and button and button in labels:
        oled.hold_hint(canvas, state.screen, (button, _(labels[button])), INDENT, 10)
    else:
        canvas.text(_(state.lineup.mode.title), INDENT, 11, room=ROOM)


def _draw_faces(canvas: Canvas, state: LobbyState) -> None:
    """Draws the faces, with the leader underlined, and after them any bot that will be added."""
    pitch = oled.face_pitch(state.figures)
    oled.faces(canvas, state.screen, state.figures, INDENT, _FACES_Y)
    for place, figure in enumerate(state.figures):
        if figure.player.seat == state.screen.seat:
            canvas.fill(INDENT + place * pitch, _FACES_Y + FACE_SIZE + 1, FACE_SIZE, 1)
    if state.lineup.bots_needed:
        x = INDENT + len(state.figures) * pitch
        canvas.text("+", x - 2, _FACES_Y + 5)
        canvas.draw(FACES["robot-1"], x + 6, _FACES_Y)


def _draw_buttons(canvas: Canvas, state: LobbyState) -> None:
    """Draws the cockroach that starts, and the cauliflower beside a shelf of the other games."""
    screen, lineup, shown = state.screen, state.lineup, _HAND_ROUNDS[state.round]
    canvas.draw(ART["play-18"], 25, _BUTTONS_Y + 2)
    games = [*(game for game in lineup.games if game is not lineup.game), lineup.game]
    first = ticks(screen.seconds, 2 * ROUND_SECONDS)
    for place in range(2):
        icon = picture_of(games[(first + place) % len(games)], "icon")
        canvas.draw(icon, _SHELF_X + 27 + 27 * place, HEIGHT - 25)
    canvas.fill(_SHELF_X + 24, HEIGHT - 1, WIDTH, 1)
    for button, x in ((OK, 0), (LEFT, _SHELF_X)):
        if button is shown:
            hold = button is LEFT and screen.stage.child_lock
            oled.beckon(canvas, screen, button, x, _BUTTONS_Y, hold=hold)
        elif button is OK and not shown:
            hand.draw(canvas, OK, x, _BUTTONS_Y, 0, size=hand.SMALL)
        else:
            hand.draw_button(canvas, button, x, _BUTTONS_Y, size=hand.SMALL)
