"""Draws the lobby: the game and how to start it, a shelf of the others, and the players."""

from kakerlak.console.views import states
from kakerlak.console.views.stage import parts, pictures
from kakerlak.console.views.stage.parts import LEFT_EDGE, MIDDLE, Choice, Note
from kakerlak.console.views.states import LobbyState
from kakerlak.kit.stage import animals, art, motion, panels, places, prompts, rooms
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import INK
from kakerlak.ui import characters, font
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import STAGE_WIDTH
from kakerlak.ui.game import Player
from kakerlak.ui.scene import ticks
from kakerlak.ui.translation import _

_TURNED_AWAY_SECONDS = 2.5
_PRESS_SECONDS = 6 * prompts.BEAT
_START_SECONDS = 2 * _PRESS_SECONDS
_ROUND_SECONDS = 2 * _START_SECONDS
"""The hand presses the cockroach, and then holds the cauliflower. Then the covers change."""
_BOT = Player(1, bot=1)
_BOT_SEAT = 99
"""Stands for the bot that will be added, at the end of the row."""


def draw(canvas: Canvas, state: LobbyState) -> None:
    if places.is_sofa(canvas.table) or not state.figures:
        rooms.draw(canvas, "playroom")
        _draw_players(canvas, state)
        _draw_wall(canvas, state)
    else:
        rooms.draw(canvas, "table")
        _draw_players(canvas, state)
        with parts.facing(canvas, parts.leader(state.figures)):
            _draw_table(canvas, state)


def next_frame(state: LobbyState) -> float:
    return parts.next_frame(state, state.counted_at, *parts.movements(state.figures))


def _draw_wall(canvas: Canvas, state: LobbyState) -> None:
    """Draws all but the players, for those who sit side by side."""
    canvas.draw(panels.panel(178, 62), LEFT_EDGE, 9)
    canvas.draw(pictures.framed(state.game, panels.GOLD), LEFT_EDGE + 4, 13, touch=states.SHELF)
    panels.paragraph(canvas, state.game.title, 77, 12, 113, 23)
    canvas.text(state.mode.title, 133, 39, align="centre", room=113, colour="h")
    if state.count:
        _draw_count(canvas, state, 250, 48)
        _draw_wait(canvas, state, 133, 72)
        return
    _draw_shelf(canvas, state)
    if not state.figures:
        parts.draw_notes(canvas, state, [Note(RIGHT, _("Grown-ups"), states.GROWN_UPS)], 108)
        _draw_invitation(canvas, state)
    elif _turns_away(state):
        panels.caption(canvas, _("One at a time. You are next!"), 98)
    else:
        _draw_start(canvas, state, 84, 68)
        if state.offers_lesson:
            _draw_lesson(canvas, state, LEFT_EDGE + 4, 80)
        parts.draw_notes(canvas, state, _notes(state), 111)


def _draw_table(canvas: Canvas, state: LobbyState) -> None:
    """Draws all but the players, in the cross that those round a flat screen leave free."""
    canvas.draw(panels.panel(92, 48), 114, 9)
    panels.paragraph(canvas, state.game.title, 117, 13, 86, 26)
    canvas.text(state.mode.title, MIDDLE, 44, align="centre", room=84, colour="h")
    canvas.draw(pictures.framed(state.game, panels.GOLD), 74, 63, touch=states.SHELF)
    if state.count:
        _draw_count(canvas, state, 172, 92)
        _draw_wait(canvas, state, MIDDLE, 146)
        return
    if _turns_away(state):
        canvas.draw(panels.panel(116, 50), 132, 65)
        panels.paragraph(canvas, _("One at a time. You are next!"), 136, 68, 108, 44)
    else:
        _draw_start(canvas, state, 134, 82)
        if state.needs_bots:
            canvas.draw(art.icon("plus", 12), 218, 64)
            canvas.draw(animals.figure(_BOT, seconds=state.seconds, small=True), 231, 62)
        if state.offers_lesson:
            _draw_lesson(canvas, state, 190, 110)
    games = Choice(LEFT, _("Games"), states.SHELF, art.icon("shelf", 16))
    parts.draw_hold(canvas, state, games, MIDDLE, 134, "centre")
    grown_ups = Choice(RIGHT, _("Grown-ups"), states.GROWN_UPS)
    parts.draw_hold(canvas, state, grown_ups, MIDDLE, 160, "centre")


def _draw_start(canvas: Canvas, state: LobbyState, x: int, y: int) -> None:
    seconds = None if _shows_shelf(state) and places.is_sofa(canvas.table) else state.seconds
    start = _("Start")
    prompts.prompt(
        canvas, OK, start, x, y, touch=states.YES, seconds=seconds, align="left", room=64
    )


def _shows_shelf(state: LobbyState) -> bool:
    return state.seconds % _ROUND_SECONDS >= _START_SECONDS


def _draw_lesson(canvas: Canvas, state: LobbyState, x: int, y: int) -> None:
    parts.draw_hold(canvas, state, Choice(UP, "", states.LEARN, art.icon("learn", 16)), x, y)


def _draw_wait(canvas: Canvas, state: LobbyState, x: int, y: int) -> None:
    wait = Choice(LEFT, _("Wait"), states.BACK, art.icon("pause", 16))
    parts.draw_hold(canvas, state, wait, x, y, "centre")


def _draw_count(canvas: Canvas, state: LobbyState, x: int, y: int) -> None:
    seconds = state.now - state.counted_at
    canvas.draw_centred(art.ICONS["bang"].recoloured("yc", "or"), x, y)
    canvas.draw_centred(motion.popped(art.number(state.count), seconds + 0.05), x, y + 4)


def _draw_shelf(canvas: Canvas, state: LobbyState) -> None:
    """Draws the other games on a shelf that runs off the stage, and a hand that asks for it."""
    boxes = (*state.others, state.game)
    first = ticks(state.seconds, _ROUND_SECONDS)
    for place in range(3):
        cover = pictures.framed(boxes[(first + place) % len(boxes)])
        canvas.draw(cover, 204 + place * (pictures.BOX + 2), 9)
    parts.draw_plank(canvas, 200, 62, STAGE_WIDTH)
    canvas.draw(panels.panel(68, 20), 234, 64)
    panels.write(canvas, _("Games"), 274, 69, room=50)
    # One hand at a time, or a child cannot tell which button is meant.
    if state.figures and _shows_shelf(state):
        seconds = state.seconds % _ROUND_SECONDS - _START_SECONDS
        prompts.draw_press(canvas, LEFT, 226, 68, seconds, hold=state.child_lock)
    elif state.figures:
        prompts.draw_button(canvas, LEFT, 226, 68)
    canvas.touchable(200, 9, STAGE_WIDTH - 200, 86, states.SHELF)


def _notes(state: LobbyState) -> list[Note]:
    if state.offers_lesson:
        tomato = Note(UP, _("Lesson"), states.LEARN)
    elif state.child_lock:
        tomato = Note(UP, _("Other animal"), parts.leader(state.figures))
    else:
        tomato = Note(UP, _("Add a bot"), None)
    return [tomato, Note(DOWN, _("Leave"), None), Note(RIGHT, _("Grown-ups"), states.GROWN_UPS)]


def _turns_away(state: LobbyState) -> bool:
    return state.now < state.turned_away_at + _TURNED_AWAY_SECONDS


def _draw_invitation(canvas: Canvas, state: LobbyState) -> None:
    canvas.draw(panels.panel(220, 38), 76, 128)
    panels.paragraph(canvas, _("Slap a button to join.\nThe youngest first!"), 84, 131, 208, 31)
    button = list(Button)[ticks(state.seconds, _PRESS_SECONDS) % len(Button)]
    prompts.draw_press(canvas, button, 54, 144, state.seconds, size=44)
    canvas.touchable(0, 120, STAGE_WIDTH, 60, states.YES)


def _draw_players(canvas: Canvas, state: LobbyState) -> None:
    sofa = places.is_sofa(canvas.table)
    seats = sorted(figure.player.seat for figure in state.figures)
    bot = [_BOT_SEAT] if state.needs_bots and seats and sofa else []
    spots = places.row(seats + bot) if sofa else places.places(canvas.table, seats, aside=True)
    for figure in state.figures:
        place = spots[figure.player.seat]
        with place.seen(canvas):
            if figure.leads:
                canvas.draw_centred(art.ICONS["spot"], 0, -3)
            mood = Mood.CLAP if state.count else Mood.WAIT
            parts.draw_figure(
                canvas, state, figure, mood, small=place.small, touch=figure.player.seat
            )
            if state.now < figure.joined_at + parts.MOVING_SECONDS:
                _draw_name(canvas, figure.player)
    if bot:
        x, y = spots[_BOT_SEAT].point()
        canvas.draw_centred(art.icon("plus", 12), x - spots[_BOT_SEAT].room // 2, y - 22)
        animals.draw(canvas, _BOT, x, y, seconds=state.seconds)


def _draw_name(canvas: Canvas, player: Player) -> None:
    name = _(characters.character(player).name)
    canvas.draw_centred(panels.panel(font.SMALL.width(name) + 8, 13), 0, -5)
    canvas.text(name, 0, -9, align="centre", colour=INK)
