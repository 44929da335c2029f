"""The pictures of a victory."""

from collections.abc import Sequence

from kakerlak.kit.art import ART, STAGE_ART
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
_PODIUM_TOP = 108
_MOST_BESIDE_TROPHY = 4
_BESIDE_HERO = ((), (76,), (76, 244), (42, 86, 244), (42, 86, 234, 278), (34, 68, 102, 234, 278))
"""Where the others stand, by their number."""


def _headline(winners: Sequence[Player]) -> str:
    return {0: _("Good game!"), 1: _("wins!")}.get(len(winners), _("Winners!"))


def draw(
    canvas: Canvas, winners: Sequence[Player], others: Sequence[Player], seconds: float
) -> None:
    beat, left = ticks(seconds, BEAT) % 2, 6 * (len(winners) > 1)
    if winners:
        canvas.draw(ART["trophy"], left + 9, 4)
        for x, y in _STARS[beat * 2 :][:2]:
            canvas.draw(ICONS["star"], left + x, y)
    if len(winners) == 1:
        canvas.draw(smile(winners[0]).scaled(3), 66, 6 + 2 * beat)
        canvas.text(_headline(winners), 25, 45, align="centre", room=50)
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
    canvas.draw_centred(STAGE_ART["pedestal"], 244, _PODIUM_TOP + 12)
    _draw_trophy(canvas, 244, _PODIUM_TOP + 2, seconds)
    animals.draw_hero(canvas, winner, canvas.width // 2, 158, seconds)


def _draw_podium(canvas: Canvas, winners: Sequence[Player], seconds: float) -> None:
    podium, trophy = STAGE_ART[f"podium-{len(winners)}"], len(winners) <= _MOST_BESIDE_TROPHY
    left = (canvas.width - podium.width) // 2
    canvas.draw(podium, left, _PODIUM_TOP - 8)
    if trophy:
        _draw_trophy(canvas, left + 42, _PODIUM_TOP + 1, seconds)
    for index, player in enumerate(winners):
        x = left + 58 * trophy + 31 + 46 * index
        animals.draw(canvas, player, x, _PODIUM_TOP + 1, Mood.WIN, seconds)
