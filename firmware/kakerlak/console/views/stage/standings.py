"""Draws the evening's wins as a podium, a lone player's score, an award or a changed handicap."""

from kakerlak.console.views import states
from kakerlak.console.views.stage import parts, pictures
from kakerlak.console.views.stage.parts import LEFT_EDGE, MIDDLE, RIGHT_EDGE, Choice
from kakerlak.console.views.states import StandingsState
from kakerlak.kit.stage import animals, art, motion, panels, places, prompts, rooms, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import LEFT, OK, RIGHT, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.ending import Award, HandicapChange
from kakerlak.ui.game import Player
from kakerlak.ui.scene import STAGE_FRAME
from kakerlak.ui.translation import _

_FLOOR = 128
_LOWEST, _HIGHEST = 18, 36
_PLINTH = 10
"""A step reaches this far below its number, so that the prompt can stand in front of it."""
_RISE_SECONDS = 0.6
_MOST_SHOWN = 8
_AUDIENCE_WIDTH = 200


def draw(canvas: Canvas, state: StandingsState) -> None:
    if not (state.player or state.score is not None or places.is_sofa(canvas.table)):
        _draw_table(canvas, state)
        return
    with parts.facing(canvas, state.viewer):
        rooms.draw(canvas, "party")
        if state.player:
            _draw_page(canvas, state, state.player)
        elif state.score is not None:
            _draw_score(canvas, state, state.score)
        else:
            _draw_podium(canvas, state)
        _draw_choices(canvas, state)


def next_frame(state: StandingsState) -> float:
    if state.player or state.score is not None:
        return state.now + STAGE_FRAME
    return parts.next_frame(state, *parts.movements(state.figures))


def _draw_podium(canvas: Canvas, state: StandingsState) -> None:
    figures = {figure.player.seat: figure for figure in state.figures}
    most = max((figure.wins for figure in state.figures), default=0) or 1
    risen = motion.overshoot(motion.progress(state.seconds, _RISE_SECONDS))
    for seat, place in places.row(sorted(figures), _FLOOR).items():
        figure = figures[seat]
        leads = figure.wins == most
        height = _LOWEST + round((_HIGHEST - _LOWEST) * risen * figure.wins / most)
        with place.seen(canvas):
            paint = panels.GOLD if leads else panels.BLUE
            canvas.draw(panels.panel(46, height + _PLINTH, paint), -23, -height)
            if leads:
                canvas.draw_centred(_in_red(figure.wins, 20), 0, 2 - height // 2)
            else:
                panels.write(canvas, str(figure.wins), 0, 4 - height, colour="w")
            with canvas.moved(0, 2 - height):
                mood = Mood.CLAP if leads else Mood.WAIT
                parts.draw_figure(canvas, state, figure, mood, touch=seat, crowned=leads)
                if leads:
                    sparkle.twinkle(canvas, 0, -30, state.seconds, 24)


def _draw_table(canvas: Canvas, state: StandingsState) -> None:
    """Draws each player at their edge of a flat screen, and the choices between them."""
    rooms.draw(canvas, "table")
    figures = {figure.player.seat: figure for figure in state.figures}
    most = max((figure.wins for figure in state.figures), default=0) or 1
    for seat, place in places.places(canvas.table, figures, aside=True).items():
        figure = figures[seat]
        leads = figure.wins == most
        with place.seen(canvas):
            mood, crowned = Mood.CLAP if leads else Mood.WAIT, leads and not place.small
            parts.draw_figure(
                canvas, state, figure, mood, small=place.small, touch=seat, crowned=crowned
            )
            x, y = (0, -30) if place.small else (14, -8)
            panels.badge(canvas, figure.wins, x, y, paint=panels.GOLD if leads else panels.PAPER)
    with parts.facing(canvas, state.viewer):
        _draw_middle(canvas, state)


def _draw_middle(canvas: Canvas, state: StandingsState) -> None:
    if state.ready:
        for choice, y in zip(_choices(state), (22, 49, 156), strict=True):
            if choice:
                parts.draw_hold(canvas, state, choice, MIDDLE, y, "centre")
        _draw_again(canvas, state, 90)
    else:
        canvas.draw_centred(motion.popped(art.icon("trophy", 56), state.seconds + 0.05), MIDDLE, 90)
        if state.queued:
            parts.draw_hold(canvas, state, _play_now(), MIDDLE, 140, "centre")


def _in_red(number: int | str, size: int) -> Bitmap:
    return art.number(number, size).recoloured("cya", panels.RED)


def _draw_score(canvas: Canvas, state: StandingsState, score: int) -> None:
    player = state.figures[0].player
    if state.best is not None and score >= state.best > 0:
        sparkle.confetti(canvas, state.seconds + 1)
    animals.draw_hero(canvas, player, 68, 150, state.seconds)
    canvas.draw_centred(panels.panel(112, 64, panels.BLUE), 196, 78)
    canvas.draw_centred(motion.popped(art.number(score), state.seconds + 0.05), 196, 80)
    if state.best is not None:
        panels.badge(canvas, state.best, 196, 120, picture=art.icon("crown", 16))


def _draw_page(canvas: Canvas, state: StandingsState, player: Player) -> None:
    """Draws one player in close-up with what they have earned, while the others clap."""
    if state.award:
        sparkle.confetti(canvas, state.seconds + 1)
    others = [figure for figure in state.figures if figure.player.seat != player.seat]
    pitch = min(_AUDIENCE_WIDTH // max(len(others), 1), 52)
    for place, figure in enumerate(sorted(others, key=lambda figure: figure.player.seat)):
        with canvas.moved(202 + (2 * place + 1 - len(others)) * pitch // 2, 168):
            parts.draw_figure(canvas, state, figure, Mood.CLAP if state.award else Mood.WAIT)
    animals.draw_hero(canvas, player, 58, 160, state.seconds)
    with canvas.moved(12, 0):
        canvas.draw(panels.panel(180, 68), 106, 42)
        if state.award:
            _draw_award(canvas, state, state.award)
        elif state.handicap:
            _draw_handicap(canvas, state, state.handicap)


def _draw_award(canvas: Canvas, state: StandingsState, award: Award) -> None:
    canvas.draw_centred(motion.popped(art.ICONS["medal"], state.seconds + 0.05), 138, 72)
    picture = motion.popped(pictures.for_stage(award.picture), state.seconds + 0.05)
    canvas.draw_centred(picture, 138, 66)
    sparkle.burst(canvas, 138, 66, state.seconds - 0.2, 40)
    panels.paragraph(canvas, _(award.text), 168, 48, 110, 36 if award.figure else 56)
    if award.figure:
        panels.badge(canvas, award.figure, 223, 95, paint=panels.GOLD)


def _draw_handicap(canvas: Canvas, state: StandingsState, change: HandicapChange) -> None:
    """Draws the count's pictures. Those that are new pop in, and those that go shrink away."""
    picture = art.from_oled(change.picture, double=True)
    count = min(max(change.before, change.after), _MOST_SHOWN)
    pitch = min(picture.width + 2, 96 // max(count, 1))
    for place in range(count):
        sprite = picture
        if place >= change.before:
            sprite = motion.popped(picture, state.seconds + 0.05 - 0.2 * (place - change.before))
        elif place >= change.after:
            sprite = motion.popped(picture, 1.2 - state.seconds)
        canvas.draw_centred(sprite, 228 + (2 * place + 1 - count) * pitch // 2, 68)
    canvas.draw_centred(_in_red(f"{change.after - change.before:+}", 40), 144, 72)
    panels.write(canvas, _("in the next game"), 196, 94, room=168)


def _choices(state: StandingsState) -> tuple[Choice, Choice | None, Choice | None]:
    """Returns the lobby, the details and the lesson. One that is not offered is None."""
    lobby = Choice(LEFT, _("Lobby"), states.BACK, art.icon("shelf", 16))
    details = Choice(RIGHT, _("Details"), states.DETAILS, art.icon("stairs", 16))
    lesson = Choice(UP, "", states.LEARN, art.icon("learn", 16))
    return lobby, details if state.has_details else None, lesson if state.offers_lesson else None


def _play_now() -> Choice:
    return Choice(OK, _("Play now"), states.MORE)


def _draw_choices(canvas: Canvas, state: StandingsState) -> None:
    if not state.ready:
        if state.queued:
            parts.draw_hold(canvas, state, _play_now(), RIGHT_EDGE, 23, "right")
        return
    lobby, details, lesson = _choices(state)
    parts.draw_hold(canvas, state, lobby, LEFT_EDGE, 21)
    if details:
        parts.draw_hold(canvas, state, details, RIGHT_EDGE, 21, "right")
    if lesson:
        parts.draw_hold(canvas, state, lesson, LEFT_EDGE, 156)
    _draw_again(canvas, state, 144)


def _draw_again(canvas: Canvas, state: StandingsState, y: int) -> None:
    prompts.prompt(
        canvas,
        OK,
        _("Play again"),
        MIDDLE,
        y,
        touch=states.YES,
        seconds=state.seconds,
        picture=art.icon("again", 16),
        room=110,
    )
