"""Draws a contest's stage: its room, the players with their scores, and the game in the middle."""

from contextlib import nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING

from kakerlak.kit.rounds.view import Phase, View
from kakerlak.kit.stage import animals, art, motion, panels, places, rooms
from kakerlak.kit.stage.animals import Mood
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Match

if TYPE_CHECKING:
    from kakerlak.kit.rounds.contest import Contest

_SOFA_MIDDLE, _FLAT_MIDDLE = (160, 64), (160, 90)
_CHEST = 26


def draw(canvas: Canvas, game: "Contest", view: View, match: Match) -> None:
    flat = not places.is_sofa(canvas.table)
    where = places.places(canvas.table, view.players, aside=flat)
    x, y = _FLAT_MIDDLE if flat else _SOFA_MIDDLE
    chests = {seat: place.point(up=_CHEST) for seat, place in where.items()}
    spots = {seat: (across - x, down - y) for seat, (across, down) in chests.items()}
    view = replace(view, spots=spots, flat=flat)
    with canvas.recoloured(*rooms.NIGHT) if game.is_dark(view) else nullcontext():
        game.draw_room(canvas, view)
        for player in match.record.players:
            seat, place = player.seat, where[player.seat]
            with place.seen(canvas):
                if seat == view.turn:
                    canvas.draw_centred(art.ICONS["spot"], 0, -2)
                mood, away = game.mood(view, seat), seat in match.away
                animals.draw(canvas, player, 0, 0, mood, view.seconds, away=away, small=place.small)
        for seat, place in where.items():
            with place.seen(canvas):
                if not game.together:
                    _draw_score(canvas, view, seat)
                if view.stars[seat]:
                    canvas.draw_centred(art.icon("star", 12), -15, -6)
    with canvas.moved(x, y):
        game.draw_stage(canvas, view)
    for seat in view.round.answers if view.turn is None else ():
        with where[seat].seen(canvas):
            _draw_answer(canvas, view, seat)


def usual_mood(view: View, seat: int) -> Mood:
    round = view.round
    if view.phase is Phase.LEAD_IN:
        return Mood.WAIT
    if seat in round.wrong and not view.is_secret:
        return Mood.WINCE
    if view.phase is Phase.ASK:
        thinks = seat in round.seats and round.head_starts is None
        return Mood.SLAP if seat in round.answers else Mood.THINK if thinks else Mood.WAIT
    if view.tally.gains.get(seat, 0) > 0 or seat in round.takers:
        return Mood.CHEER
    if seat == view.turn:
        return Mood.WINCE
    return Mood.CLAP if seat in round.right else Mood.WAIT


def _draw_score(canvas: Canvas, view: View, seat: int) -> None:
    gain = view.tally.gains.get(seat, 0) if view.phase is Phase.VERDICT else 0
    jump = motion.hop(motion.progress(view.seconds, 0.3, 0.3), 5) if gain else 0
    paint = panels.GOLD if gain > 0 else panels.PAPER
    if view.tally.scores[seat] or gain:
        panels.badge(canvas, view.tally.scores[seat], 14, -8 - jump, paint=paint)


def _draw_answer(canvas: Canvas, view: View, seat: int) -> None:
    """Draws what a player pressed, or a card face down while that is secret."""
    answer, is_wrong = view.round.answers[seat], seat in view.round.wrong
    pressed = art.vegetable(answer.also or answer.button, 16)
    mark = art.icon("cross" if is_wrong else "tick", 12)
    if view.is_secret:
        canvas.draw_centred(panels.panel(16, 18, panels.BLUE), -15, -14)
        canvas.draw_centred(art.ICONS["sparkle-2"], -15, -15)
    elif view.round.head_starts is not None and not is_wrong:
        return
    elif view.flat:
        # A bubble would cover the middle of the table.
        canvas.draw_centred(panels.panel(20, 21, panels.WHITE), -17, -12)
        canvas.draw_centred(pressed, -17, -13)
        canvas.draw_centred(mark, -9, -5)
    else:
        panels.bubble(canvas, pressed, 0, -42)
        canvas.draw_centred(mark, 12, -50)
