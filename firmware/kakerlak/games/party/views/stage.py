"""Draws the scoreboard and the ceremony on the stage."""

from collections.abc import Sequence

from kakerlak.games.party.rules import ROUNDS
from kakerlak.games.party.views.board import COUNTED_SECONDS, Board, Guest, Phase
from kakerlak.kit.stage import animals, art, motion, panels, places, rooms, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.places import Place
from kakerlak.ui import characters
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Game
from kakerlak.ui.translation import _

_MIDDLE = (panels.MIDDLE, 90)
_ROW_Y, _PITCH = 64, 57
_FLIGHT_SECONDS = 0.5
_MOODS = {Phase.POINTS: Mood.CLAP, Phase.NEXT: Mood.WAIT, Phase.DRUM_ROLL: Mood.THINK}


def draw(canvas: Canvas, board: Board) -> None:
    on_sofa = places.is_sofa(canvas.table)
    rooms.draw(canvas, "party" if on_sofa else "table")
    if board.phase is Phase.DRUM_ROLL:
        _draw_trophy(canvas, board.seconds, 76 if on_sofa else _MIDDLE[1])
    elif on_sofa:
        _draw_row(canvas, board)
    elif board.phase is Phase.NEXT and board.coming:
        _draw_middle(canvas, board, board.coming)
    elif board.seconds >= COUNTED_SECONDS:
        star = motion.popped(art.icon("star"), board.seconds - COUNTED_SECONDS)
        canvas.draw_centred(star, *_MIDDLE)
    if on_sofa:
        panels.title(canvas, _title(board))
    stands = places.places(canvas.table, [guest.player.seat for guest in board.guests])
    for guest in board.guests:
        _draw_guest(canvas, board, guest, stands[guest.player.seat])
    if board.phase is Phase.POINTS:
        source = (_column(len(board.played) - 1), _ROW_Y) if on_sofa else _MIDDLE
        for guest in board.guests:
            _draw_gain(canvas, board.seconds, guest, source, stands[guest.player.seat])


def draw_ceremony(canvas: Canvas, guests: Sequence[Guest], seconds: float) -> None:
    """Draws a podium that rises under each player, as high as their points."""
    rooms.draw(canvas, "party")
    stands = places.row(guest.player.seat for guest in guests)
    fewest, most = min(g.points for g in guests), max(g.points for g in guests)
    risen = motion.ease_out(motion.progress(seconds, 0.8))
    for guest in guests:
        place = stands[guest.player.seat]
        share = (guest.points - fewest) / (most - fewest) if most > fewest else 1
        height = 22 + round(34 * share * risen)
        top, paint = place.y - height, panels.GOLD if guest.won else panels.BLUE
        canvas.draw(panels.panel(46, height, paint), place.x - 23, top)
        mood = Mood.WIN if guest.won else Mood.CLAP
        animals.draw(canvas, guest.player, place.x, top + 2, mood, seconds, away=guest.away)
        if guest.won:
            crown = motion.popped(art.icon("crown", 24), seconds - 0.8)
            canvas.draw_centred(crown, place.x, top - 66)
            canvas.draw_centred(art.icon("trophy", 32), place.x, top + height // 2 - 9)
            sparkle.twinkle(canvas, place.x, top - 30, seconds, 32)
    sparkle.confetti(canvas, seconds - 0.6)
    for guest in guests:
        place = stands[guest.player.seat]
        panels.badge(canvas, guest.points, place.x, place.y - 11, picture=art.icon("star", 12))
    winners = [guest for guest in guests if guest.won]
    if len(winners) == 1:
        name = characters.ROBOT if winners[0].away else characters.character(winners[0].player)
        panels.title(canvas, _("{name} wins the party!").format(name=_(name.name)))
    else:
        panels.title(canvas, _("Winners of the party!"))


def _title(board: Board) -> str:
    if board.phase is Phase.NEXT and board.coming:
        return _(board.coming.title)
    return _("Who has won?") if board.phase is Phase.DRUM_ROLL else _("Points")


def _column(number: int) -> int:
    return panels.MIDDLE + (number - ROUNDS // 2) * _PITCH


def _draw_row(canvas: Canvas, board: Board) -> None:
    """Draws the five rounds: those played with a tick, the next one, and the rest as presents."""
    for number in range(ROUNDS):
        x = _column(number)
        if number < len(board.played):
            _draw_cover(canvas, board.played[number], x, _ROW_Y, panels.GREY, 1.0)
            canvas.draw_centred(art.icon("tick", 24), x + 15, _ROW_Y + 17)
        elif number == len(board.played) and board.coming and board.phase is Phase.NEXT:
            _draw_cover(canvas, board.coming, x, _ROW_Y, panels.GOLD, board.seconds)
            sparkle.burst(canvas, x, _ROW_Y, board.seconds, 40)
            sparkle.twinkle(canvas, x, _ROW_Y, board.seconds, 30)
        else:
            canvas.draw_centred(panels.panel(44, 44, panels.BLUE), x, _ROW_Y)
            picture = art.icon("trophy" if number == ROUNDS - 1 else "question")
            canvas.draw_centred(picture, x, _ROW_Y)
    if board.phase is Phase.NEXT and board.stake:
        worth = _("The last game is worth {number} points!").format(number=board.stake)
        panels.caption(canvas, worth, 95)
    elif board.phase is Phase.NEXT and board.has_room:
        panels.caption(canvas, _("New here? Slap to join."), 95)


def _draw_middle(canvas: Canvas, board: Board, game: Game) -> None:
    """Draws the next game between those who sit round a flat screen, and a star for each round."""
    x, y = _MIDDLE
    _draw_cover(canvas, game, x, y, panels.GOLD, board.seconds)
    for number in range(ROUNDS):
        star = art.icon("star" if number <= len(board.played) else "star-empty", 16)
        row, column = divmod(number, 3)
        canvas.draw_centred(star, x - 72 + 16 * column + 8 * row, y - 8 + 16 * row)
    if board.stake:
        canvas.draw_centred(art.number(f"+{board.stake}", 20), x + 58, y + 2)


def _draw_cover(canvas: Canvas, game: Game, x: int, y: int, paint: str, seconds: float) -> None:
    canvas.draw_centred(motion.popped(panels.panel(54, 54, paint), seconds), x, y)
    canvas.draw_centred(motion.popped(game.stage_cover(), seconds), x, y)


def _draw_trophy(canvas: Canvas, seconds: float, y: int) -> None:
    x = panels.MIDDLE + motion.sway(seconds, 2, 0.4)
    canvas.draw_centred(motion.popped(art.icon("trophy", 56), seconds), x, y)
    sparkle.twinkle(canvas, panels.MIDDLE, y, seconds, 40)


def _draw_guest(canvas: Canvas, board: Board, guest: Guest, place: Place) -> None:
    points = board.shown_points(guest)
    leads = points == max(map(board.shown_points, board.guests)) and points > 0
    mood = _MOODS[board.phase]
    if guest.won or guest.is_new:
        mood = Mood.CHEER if guest.won else Mood.WAVE
    with place.seen(canvas):
        animals.draw(
            canvas, guest.player, 0, 0, mood, board.seconds, away=guest.away, small=place.small
        )
        if leads and not place.small and mood is not Mood.CHEER:
            canvas.draw_centred(art.icon("crown", 16), 0, -49 + motion.sway(board.seconds, 1))
        x, y = (0, -30) if place.small else (12, -8)
        panels.badge(canvas, points, x, y, paint=panels.GOLD if leads else panels.PAPER)


def _draw_gain(
    canvas: Canvas, seconds: float, guest: Guest, source: tuple[int, int], place: Place
) -> None:
    """Draws a gain that flies from its game to above its player, and bursts as it is added."""
    target = place.point(up=50 if place.small else 64)
    if guest.gain and seconds < COUNTED_SECONDS:
        share = motion.ease_out(motion.progress(seconds, _FLIGHT_SECONDS))
        x, y = motion.between(source, target, share, arc=16)
        with canvas.turned(place.side.quarters, x, y):
            canvas.draw_centred(art.number(f"+{guest.gain}", 20), x, y)
    elif guest.gain:
        sparkle.burst(canvas, *place.point(12, 8), seconds - COUNTED_SECONDS, 18)
