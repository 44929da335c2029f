"""Draws a changed handicap on the stage, as a seesaw that comes level.

On the party's stage, beside a large number, it would be taken for one more prize.
"""

from kakerlak.console.match.after_game import AfterGame
from kakerlak.kit.stage import animals, art, cockroach, motion, panels, rooms
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.ending import HandicapChange
from kakerlak.ui.game import Player
from kakerlak.ui.options import HANDICAP
from kakerlak.ui.translation import _

_PLANK_Y, _HALF_PLANK, _SEAT_X, _TILT = 122, 100, 72, 16
_PLANK_STEP = 4
_MOST_PICTURES, _PICTURES_WIDTH = 8, 80
_FLIGHT_SECONDS, _LEVELLING_SECONDS = 0.7, 0.8


def draw(
    canvas: Canvas, end: AfterGame, player: Player, change: HandicapChange, seconds: float
) -> None:
    """Draws the player at one end, which is up if they won, and their rival at the other."""
    has_won = player.seat in end.result.winners
    level = motion.overshoot(motion.progress(seconds, _LEVELLING_SECONDS, _FLIGHT_SECONDS))
    slope = (1 - level) * _TILT / _SEAT_X * (1 if has_won else -1)
    rise = round(slope * _SEAT_X)
    rooms.draw(canvas, "meadow")
    _draw_seesaw(canvas, slope)
    with canvas.moved(MIDDLE + _SEAT_X, _PLANK_Y + rise + 1):
        if rival := _rival(end, has_won):
            mood = Mood.CLAP if has_won and level >= 1 else Mood.WAIT
            art.stand(canvas, animals.figure(rival, mood, seconds), 0, 0)
        else:
            cockroach.draw(canvas, 0, 0, seconds=seconds, leftward=True)
    with canvas.moved(MIDDLE - _SEAT_X, _PLANK_Y - rise + 1):
        _draw_pictures(canvas, change, seconds)
        holding = Mood.LIFT if has_won else Mood.CARRY
        art.stand(canvas, animals.figure(player, holding if change.after else Mood.WAIT), 0, 0)
    sentence = f"{_(HANDICAP.label)}: {change.after - change.before:+} {_('in the next game')}"
    canvas.draw_centred(panels.panel(284, 20), MIDDLE, 161)
    panels.write(canvas, sentence, MIDDLE, 156, room=276)


def _rival(end: AfterGame, has_won: bool) -> Player | None:
    """Returns the last of the losers for a winner, and else a winner, if there is one."""
    result = end.result
    others = [each for each in end.players if (each.seat in result.winners) != has_won]
    return min(others, key=lambda each: result.scores.get(each.seat, 0), default=None)


def _draw_seesaw(canvas: Canvas, slope: float) -> None:
    plank = panels.panel(2 * _HALF_PLANK, 9, "t1h")
    step = _PLANK_STEP if slope else plank.width
    for left in range(0, plank.width, step):
        x = left - _HALF_PLANK
        piece = plank.cropped(left, 0, step, plank.height)
        canvas.draw(piece, MIDDLE + x, _PLANK_Y + round(slope * x))
    art.stand(canvas, art.ICONS["pivot"], MIDDLE, _PLANK_Y + 27)


def _draw_pictures(canvas: Canvas, change: HandicapChange, seconds: float) -> None:
    """Draws the count's pictures above the player's head. New ones fly in, and spent ones away."""
    picture = change.stage_picture or art.from_oled(change.picture, double=True)
    most, flown = max(change.before, change.after), motion.progress(seconds, _FLIGHT_SECONDS)
    count = min(most, _MOST_PICTURES)
    kept = count - abs(change.after - change.before)
    pitch = min(picture.width - 7, (_PICTURES_WIDTH - picture.width) // max(count - 1, 1))
    for place in range(count):
        x, y = (2 * place + 1 - count) * pitch // 2, 11 - animals.HEIGHT - 4 * (place % 2)
        if place >= kept:
            away = 1 - motion.ease_out(flown) if change.after > change.before else flown**2
            y -= round(away * _PLANK_Y)
        art.stand(canvas, picture, x, y)
