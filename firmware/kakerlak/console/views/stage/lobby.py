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
_STEP_ASIDE_SECONDS = 0.2
_NOTES_Y = 109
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
        _draw_how_to_pause(canvas, _NOTES_Y)
        return
    _draw_shelf(canvas, state)
    if not state.figures:
        parts.draw_notes(canvas, state, [_grown_ups()], _NOTES_Y)
        _draw_invitation(canvas, state)
    elif _turns_away(state):
        panels.caption(canvas, _("One at a time. You are next!"), 98)
    else:
        _draw_start(canvas, state, 76, 68)
        if state.offers_lesson:
            _draw_lesson(canvas, state, LEFT_EDGE + 4, 80)
        parts.draw_notes(canvas, state, _notes(state), _NOTES_Y)


def _draw_table(canvas: Canvas, state: LobbyState) -> None:
    """Draws all but the players, in the cross that those round a flat screen leave free."""
    canvas.draw(panels.panel(92, 48), 114, 9)
    panels.paragraph(canvas, state.game.title, 117, 13, 86, 26)
    canvas.text(state.mode.title, MIDDLE, 44, align="centre", room=84, colour="h")
    canvas.draw(pictures.framed(state.game, panels.GOLD), 74, 63, touch=states.SHELF)
    if state.count:
        _draw_count(canvas, state, 172, 92)
        _draw_wait(canvas, state, MIDDLE, 134)
        canvas.draw_centred(panels.panel(92, 20, panels.NIGHT), MIDDLE, 160)
        _draw_pause_chord(canvas, MIDDLE - 40, 160)
        return
    if _turns_away(state):
        canvas.draw(panels.panel(116, 50), 132, 65)
        panels.paragraph(canvas, _("One at a time. You are next!"), 136, 68, 108, 44)
    else:
        _draw_start(canvas, state, 130, 82)
        if state.needs_bots:
            canvas.draw(art.icon("plus", 12), 218, 57)
            canvas.draw(animals.figure(_BOT, seconds=state.seconds, small=True), 231, 50)
        if state.offers_lesson:
            _draw_lesson(canvas, state, 190, 110)
        else:
            leave = Choice(DOWN, "", states.LEAVE, art.icon("door", 16))
            parts.draw_hold(canvas, state, leave, 190, 110)
    games = Choice(LEFT, _("Games"), states.SHELF, art.icon("shelf", 16))
    parts.draw_hold(canvas, state, games, MIDDLE, 134, "centre")
    grown_ups = Choice(RIGHT, _("Grown-ups"), states.GROWN_UPS)
    parts.draw_hold(canvas, state, grown_ups, MIDDLE, 160, "centre")


def _draw_start(canvas: Canvas, state: LobbyState, x: int, y: int) -> None:
    hand_is_away = _shelf_seconds(state) is not None and places.is_sofa(canvas.table)
    prompts.prompt(
        canvas,
        OK,
        _("Start"),
        x,
        y,
        touch=states.YES,
        seconds=None if hand_is_away else state.seconds,
        picture=art.icon("play", 16),
        align="left",
        room=46,
    )


def _shelf_seconds(state: LobbyState) -> float | None:
    """Returns how long the hand has been at the shelf, or None. A tap that fails calls it there."""
    if state.now < state.shelf_tapped_at + _START_SECONDS:
        return state.now - state.shelf_tapped_at
    seconds = state.seconds % _ROUND_SECONDS - _START_SECONDS
    return seconds if seconds >= 0 else None


def _draw_lesson(canvas: Canvas, state: LobbyState, x: int, y: int) -> None:
    parts.draw_hold(canvas, state, Choice(UP, "", states.LEARN, art.icon("learn", 16)), x, y)


def _draw_wait(canvas: Canvas, state: LobbyState, x: int, y: int) -> None:
    wait = Choice(LEFT, _("Wait"), states.BACK, art.icon("back", 16))
    parts.draw_hold(canvas, state, wait, x, y, "centre")


def _draw_how_to_pause(canvas: Canvas, y: int) -> None:
    """Shows the pause's two buttons, as no game has room to."""
    canvas.text(_("Hold"), MIDDLE - 34, y - 3, align="right", colour="y")
    _draw_pause_chord(canvas, MIDDLE - 28, y)


def _draw_pause_chord(canvas: Canvas, x: int, y: int) -> None:
    cauliflower, lettuce = art.vegetable(LEFT, 16), art.vegetable(RIGHT, 16)
    signs = (cauliflower, art.icon("plus", 12), lettuce, art.icon("right", 12))
    for place, sign in enumerate((*signs, art.icon("pause", 16))):
        canvas.draw_centred(sign, x + 8 + 16 * place, y)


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
    canvas.draw(panels.panel(78, 20), 226, 64)
    canvas.draw(art.icon("shelf", 16), 241, 66)
    panels.write(canvas, _("Games"), 280, 69, room=44)
    # One hand at a time, or a child cannot tell which button is meant.
    seconds = _shelf_seconds(state)
    if state.figures and seconds is not None:
        prompts.draw_press(canvas, LEFT, 219, 68, seconds, hold=state.child_lock)
    elif state.figures and state.child_lock:
        prompts.draw_held(canvas, LEFT, 219, 68, 0, size=32)
    elif state.figures:
        prompts.draw_button(canvas, LEFT, 219, 68)
    canvas.touchable(200, 9, STAGE_WIDTH - 200, 86, states.SHELF)


def _notes(state: LobbyState) -> list[Note]:
    if state.offers_lesson:
        tomato = Note(UP, _("Lesson"), states.LEARN, art.icon("learn", 16))
    elif state.child_lock:
        tomato = Note(UP, _("Other animal"), parts.leader(state.figures), art.icon("again", 16))
    else:
        tomato = Note(UP, _("Add a bot"), states.ADD_BOT, animals.head(_BOT))
    return [tomato, Note(DOWN, _("Leave"), states.LEAVE, art.icon("door", 16)), _grown_ups()]


def _grown_ups() -> Note:
    return Note(RIGHT, _("Grown-ups"), states.GROWN_UPS, art.icon("lock", 16))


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
    lags = _lags(state, spots) if sofa else {}
    for figure in state.figures:
        place = spots[figure.player.seat]
        with place.seen(canvas), canvas.moved(lags.get(figure.player.seat, 0), 0):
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


def _lags(state: LobbyState, spots: dict[int, places.Place]) -> dict[int, int]:
    """Returns how far each player still is from their place, as they make room for a newcomer."""
    if len(state.figures) < 2:
        return {}
    newest = max(state.figures, key=lambda figure: figure.seated_at)
    left = 1 - motion.ease_out(motion.progress(state.now - newest.seated_at, _STEP_ASIDE_SECONDS))
    earlier = [seat for seat in spots if seat != newest.player.seat]
    # The second player takes the place of the bot that stood beside the first.
    before = places.row(earlier if len(earlier) > 1 else [*earlier, _BOT_SEAT])
    return {seat: round((before[seat].x - spots[seat].x) * left) for seat in earlier}


def _draw_name(canvas: Canvas, player: Player) -> None:
    name = _(characters.character(player).name)
    canvas.draw_centred(panels.panel(font.SMALL.width(name) + 8, 13), 0, -5)
    canvas.text(name, 0, -9, align="centre", colour=INK)
