"""The pictures of a victory."""

from collections.abc import Sequence

from kakerlak.kit.art import ART
from kakerlak.kit.stage import animals, art, motion, panels, places, rooms, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE, character, smile
from kakerlak.ui.game import Player
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _

BEAT = 0.45
"""Seconds between the OLED's frames."""

_STARS = ((0, 1), (41, 26), (41, 1), (0, 26))
_PODIUM_TOP, _FLOOR = 108, 142
_MOST_BESIDE_TROPHY = 4
_BESIDE_HERO = ((), (76,), (76, 244), (42, 86, 244), (42, 86, 234, 278), (34, 68, 102, 234, 278))
"""Where the others stand, by their number."""


def _headline(winners: Sequence[Player]) -> str:
    return {0: _("Good game!"), 1: _("wins!")}.get(len(winners), _("Winners!"))


def draw(
    canvas: Canvas, winners: Sequence[Player], others: Sequence[Player], seconds: float
) -> None:
    beat, left = ticks(seconds, BEAT) % 2, 6 * (len(winners) > 1)
    canvas.backdrop("i")
    if winners:
        canvas.draw(ART["trophy"], left + 9, 4)
        for x, y in _STARS[beat * 2 :][:2]:
            canvas.draw(ICONS["star"], left + x, y, colour="y")
    if len(winners) == 1:
        canvas.draw(smile(winners[0]).scaled(3), 66, 6 + 2 * beat)
        canvas.text(_headline(winners), 25, 45, align="centre", room=50, colour="y")
        return
    left = 62 if winners else 0
    canvas.text(_headline(winners), (left + WIDTH) // 2, 16, align="centre", room=WIDTH - left)
    shown = winners or others
    for place, player in enumerate(shown):
        x = WIDTH // 2 - 10 * len(shown) + 20 * place + 2
        canvas.draw(smile(player), x, 62 - FACE_SIZE - 3 * ((beat + place) % 2))


def draw_stage(
    canvas: Canvas, winners: Sequence[Player], others: Sequence[Player], seconds: float
) -> None:
    """Draws one winner in close-up or several on a podium, and the others clapping."""
    rooms.draw(canvas, "party")
    if len(winners) == 1:
        _draw_hero(canvas, winners[0], seconds)
    elif winners:
        _draw_podium(canvas, winners, seconds)
    row = places.row(range(len(others)), 171 if winners else 150)
    for index, player in enumerate(others):
        x = _BESIDE_HERO[len(others)][index] if len(winners) == 1 else row[index].x
        animals.draw(canvas, player, x, row[index].y, Mood.CLAP, seconds)
    if winners:
        sparkle.confetti(canvas, seconds + 0.6)
    name = f"{_(character(winners[0]).name)} " if len(winners) == 1 else ""
    panels.title(canvas, name + _headline(winners), 14)


def _draw_trophy(canvas: Canvas, x: int, bottom: int, seconds: float) -> None:
    cup = motion.popped(art.icon("trophy", 56), seconds - 0.3, 0.35)
    canvas.draw(cup, x - cup.width // 2, bottom - cup.height)
    sparkle.twinkle(canvas, x, bottom - 30, seconds, 34)


def _draw_hero(canvas: Canvas, winner: Player, seconds: float) -> None:
    canvas.draw(panels.panel(40, _FLOOR - _PODIUM_TOP, panels.BLUE), 224, _PODIUM_TOP)
    canvas.draw(panels.panel(48, 9, panels.GOLD), 220, _PODIUM_TOP - 4)
    _draw_trophy(canvas, 244, _PODIUM_TOP, seconds)
    animals.draw_hero(canvas, winner, canvas.width // 2, 158, seconds)


def _draw_podium(canvas: Canvas, winners: Sequence[Player], seconds: float) -> None:
    trophy = len(winners) <= _MOST_BESIDE_TROPHY
    width = 46 * len(winners) + 58 * trophy + 8
    left = (canvas.width - width) // 2
    risen = motion.overshoot(motion.progress(seconds, 0.5))
    top = round(_FLOOR - 8 + (_PODIUM_TOP - _FLOOR + 8) * risen)
    canvas.draw(panels.panel(width, _FLOOR - top, panels.BLUE), left, top)
    canvas.draw(panels.panel(width + 8, 9, panels.GOLD), left - 4, top - 2)
    if top <= _PODIUM_TOP + 2:
        canvas.draw_centred(art.icon("star", 16), canvas.width // 2, top + 19)
    if trophy:
        _draw_trophy(canvas, left + 34, top, seconds)
    for index, player in enumerate(winners):
        animals.draw(canvas, player, left + 58 * trophy + 27 + 46 * index, top, Mood.WIN, seconds)
