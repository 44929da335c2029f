"""Draws the lobby on the stage."""

from dataclasses import replace

from kakerlak.console.art import STAGE_ART
from kakerlak.console.match.greeter import Figure
from kakerlak.console.views import keys, pictures, room
from kakerlak.console.views.lobby import INVITATION, YOU_ARE_NEXT, LobbyState
from kakerlak.console.views.screen import MOVING_SECONDS
from kakerlak.kit.stage import animals, art, motion, panels, places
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
    screen, game, sofa = state.screen, state.lineup.game, places.is_sofa(canvas.table)
    _draw_seats(canvas, state)
    shown = screen.list_keys()
    if state.turns_away:
        # Start shows who plays first.
        shown = [replace(shown[0], icon=characters.character_of(state.figures[0].player))]
    room.draw_choices(
        canvas,
        screen,
        shown,
        _(game.title),
        pictures.cover(game),
        line=_(state.lineup.mode.title),
        cover_key=None if state.countdown else LEFT,
    )
    with facing(canvas, screen.seat):
        if state.countdown:
            x, y, seconds = 184, 60 if sofa else 91, screen.stage.now - state.counted_at + 0.05
            canvas.draw_centred(art.ICONS["bang"].recoloured("yc", "or"), x, y)
            canvas.draw_centred(motion.popped(art.number(state.countdown), seconds), x, y + 4)
        elif state.turns_away and state.turned_away:
            _draw_note(canvas, _(YOU_ARE_NEXT), state.lineup.sitter(state.turned_away))
        elif not state.figures:
            _draw_note(canvas, _(INVITATION))


def _draw_note(canvas: Canvas, text: str, to: Player | None = None) -> None:
    """Draws a sentence in place of the keys, after the head of whoever it is said `to`."""
    width = 220 if places.is_sofa(canvas.table) and not to else 136
    left, indent = MIDDLE - width // 2, 24 if to else 4
    canvas.draw(panels.panel(width, 38), left, keys.BAR_TOP)
    panels.paragraph(canvas, text, left + indent, keys.BAR_TOP + 3, width - indent - 4, 30)
    if to:
        canvas.draw_centred(animals.head(to), left + 14, keys.BAR_TOP + 18)


def _draw_seats(canvas: Canvas, state: LobbyState) -> None:
    """Draws the players. A free seat has a stool, or the bot that will take it.

    Until somebody joins, every seat's animal is there, asleep.
    """
    screen, lineup = state.screen, state.lineup
    figures = {figure.player.seat: figure for figure in state.figures}
    bots = lineup.bots_needed
    for seat, place in room.draw_room(canvas, state.seats).items():
        with place.seen(canvas):
            if seat in figures:
                _draw_player(canvas, state, figures[seat], place.small)
            elif state.turns_away and seat == state.turned_away:
                animals.draw(canvas, lineup.sitter(seat), 0, 0, Mood.THINK, screen.seconds)
            elif not figures:
                animals.draw(canvas, lineup.sitter(seat), 0, 0, Mood.SLEEP, small=place.small)
                canvas.draw(art.ICONS["snore"], 12, motion.sway(screen.seconds + seat, 1) - 46)
            elif bots > 0:
                bots -= 1
                bot = Player(seat, bot=1)
                animals.draw(canvas, bot, 0, 0, seconds=screen.seconds, small=place.small)
            elif lineup.has_room and not state.countdown:
                stool = STAGE_ART["stool-16" if place.small else "free-seat"]
                canvas.draw_centred(stool, 0, -8 if place.small else -16)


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
