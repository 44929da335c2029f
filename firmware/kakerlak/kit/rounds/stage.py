"""Draws a contest's stage: its room, the players with their scores, and the game in the middle."""

from contextlib import nullcontext
from dataclasses import replace

from kakerlak.kit.rounds.rules import Rules
from kakerlak.kit.rounds.view import Phase, View
from kakerlak.kit.stage import animals, art, motion, panels, places, rooms, sparkle
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Match

_SOFA_MIDDLE, _FLAT_MIDDLE = (160, 64), (160, 90)
_CHEST = 26
_STAR_SECONDS = 0.5


def draw(canvas: Canvas, game: Rules, view: View, match: Match) -> None:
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
                _draw_stars(canvas, view, seat)
    with canvas.moved(x, y):
        game.draw_stage(canvas, view)
    if view.turn and view.phase is not Phase.VERDICT:
        with where[view.turn].seen(canvas):
            canvas.draw_centred(art.icon("right", 16), -28 + motion.sway(view.seconds, 2, 0.6), -36)
    for seat in view.round.answers if view.turn is None else ():
        with where[seat].seen(canvas):
            _draw_answer(canvas, view, seat)


def _draw_score(canvas: Canvas, view: View, seat: int) -> None:
    gain = view.tally.gains.get(seat, 0) if view.phase is Phase.VERDICT else 0
    jump = motion.hop(motion.progress(view.seconds, 0.3, 0.3), 5) if gain else 0
    paint = panels.GOLD if gain > 0 else panels.PAPER
    if view.tally.scores[seat] or gain:
        panels.badge(canvas, view.tally.scores[seat], 14, -8 - jump, paint=paint)


def _draw_stars(canvas: Canvas, view: View, seat: int) -> None:
    """Draws a pile of a player's stars. New ones drop on to it, and lost ones float away."""
    count, (change, since) = view.stars[seat], view.star_changes.get(seat, (0, 0.0))
    share = motion.progress(since, _STAR_SECONDS)
    for number in range(count - min(change, 0) * (share < 1)):
        is_new = count - change <= number < count
        lift = 1 - share**2 if is_new else share if number >= count else 0
        canvas.draw_centred(art.icon("star", 12), -17, -6 - 3 * number - round(36 * lift))
    if change > 0:
        sparkle.burst(canvas, -17, -3 - 3 * count, since - _STAR_SECONDS, 14)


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
