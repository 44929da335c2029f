"""Draws the lobby on the stage."""

from kakerlak.console.art import STAGE_ART
from kakerlak.console.match.greeter import Figure
from kakerlak.console.views import keys, pictures, room
from kakerlak.console.views.lobby import INVITATION, YOU_ARE_NEXT, LobbyState
from kakerlak.console.views.oled import ROUND_SECONDS
from kakerlak.console.views.screen import MOVING_SECONDS
from kakerlak.kit.stage import animals, art, motion, panels, places, prompts
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import INK
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.kit.views.facing import facing
from kakerlak.ui import characters, font
from kakerlak.ui.buttons import LEFT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.translation import _


def draw(canvas: Canvas, state: LobbyState) -> None:
    _draw_seats(canvas, state)
    if places.is_sofa(canvas.table):
        _draw_wall(canvas, state)
    else:
        _draw_table(canvas, state)


def _draw_wall(canvas: Canvas, state: LobbyState) -> None:
    screen, game = state.screen, state.lineup.game
    shown = [] if state.turns_away else screen.list_keys()
    line = "" if state.countdown or state.turns_away else _(state.lineup.mode.title)
    # A tap that fails calls the hand over to show the hold. With two, a child cannot tell which.
    called = screen.stage.now - state.shelf_tapped_at
    at_shelf = called < ROUND_SECONDS
    cover = pictures.cover(game)
    room.draw_choices(canvas, screen, shown, _(game.title), cover, line=line, hand=not at_shelf)
    x, y = room.COVER
    if state.countdown:
        _draw_count(canvas, state, 188, y)
    elif state.turns_away:
        canvas.draw_centred(art.icon("clock"), 176, y)
        panels.caption(canvas, _(YOU_ARE_NEXT), keys.BAR_TOP + 8)
    elif not state.figures:
        panels.caption(canvas, _(INVITATION), keys.BAR_TOP + 2, room=200)
    else:
        canvas.touchable(x - 28, y - 28, 56, 56, LEFT.value)
        if at_shelf:
            prompts.draw_press(canvas, LEFT, x - 52, y - 6, called, hold=True, touch=LEFT.value)


def _draw_table(canvas: Canvas, state: LobbyState) -> None:
    """Draws the keys round the middle. The game's cover is the one that opens the shelf."""
    screen, game = state.screen, state.lineup.game
    shown = [] if state.turns_away else screen.list_keys()
    shelf = next((key for key in shown if key.icon == "shelf"), None)
    others = [key for key in shown if key is not shelf]
    room.draw_choices(canvas, screen, others, _(game.title), None, line=_(state.lineup.mode.title))
    with facing(canvas, screen.seat):
        x, y = keys.DIAMOND[LEFT]
        if state.countdown:
            _draw_count(canvas, state, MIDDLE, 90)
            return
        canvas.draw_centred(pictures.cover(game), x + 2, y + 2, touch=LEFT.value)
        if shelf:
            keys.draw_button(canvas, screen, shelf, x + 22, y + 24)
            return
        canvas.draw(panels.panel(92, 36), MIDDLE - 46, 135)
        note = YOU_ARE_NEXT if state.turns_away else INVITATION
        panels.paragraph(canvas, _(note), MIDDLE - 43, 138, 86, 29)


def _draw_count(canvas: Canvas, state: LobbyState, x: int, y: int) -> None:
    seconds = state.screen.stage.now - state.counted_at
    canvas.draw_centred(art.ICONS["bang"].recoloured("yc", "or"), x, y)
    canvas.draw_centred(motion.popped(art.number(state.countdown), seconds + 0.05), x, y + 4)


def _draw_seats(canvas: Canvas, state: LobbyState) -> None:
    """Draws the players. A free seat has a stool, or the bot that will take it.

    Until somebody joins, every seat's animal is there, asleep.
    """
    screen, lineup = state.screen, state.lineup
    figures = {figure.player.seat: figure for figure in state.figures}
    bots = lineup.bots_needed
    seats = lineup.seats if lineup.has_room or len(figures) > 1 else figures
    for seat, place in room.draw_room(canvas, seats).items():
        with place.seen(canvas):
            if seat in figures:
                _draw_player(canvas, state, figures[seat], place.small)
            elif not figures:
                animals.draw(canvas, lineup.sitter(seat), 0, 0, Mood.SLEEP, small=place.small)
                canvas.draw(art.ICONS["snore"], 12, motion.sway(screen.seconds + seat, 1) - 46)
            elif bots > 0:
                bots -= 1
                bot = Player(seat, bot=1)
                animals.draw(canvas, bot, 0, 0, seconds=screen.seconds, small=place.small)
            elif lineup.has_room and not state.countdown:
                canvas.draw_centred(STAGE_ART["free-seat"], 0, -16)


def _draw_player(canvas: Canvas, state: LobbyState, figure: Figure, small: bool) -> None:
    screen = state.screen
    if figure.player.seat == screen.seat:
        canvas.draw_centred(art.ICONS["spot"], 0, -3)
    mood = Mood.CLAP if state.countdown else Mood.WAIT
    room.draw_figure(canvas, screen, figure, mood, small=small)
    if screen.stage.now < figure.introduced_at + MOVING_SECONDS:
        name = _(characters.character(figure.player).name)
        canvas.draw_centred(panels.panel(font.SMALL.width(name) + 8, 13), 0, -5)
        canvas.text(name, 0, -9, align="centre", colour=INK)
