"""Draws Harvest on the OLED and on the stage."""

from dataclasses import dataclass
from math import dist

from kakerlak.kit.rounds import Phase, View
from kakerlak.kit.stage import art, cockroach, motion, panels, sparkle
from kakerlak.kit.stage.cockroach import Act
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import Sheet, emblem

ART = Sheet("kakerlak.games.harvest", "assets/art.txt")
STAGE = Sheet("kakerlak.games.harvest", "assets/stage.txt")

HOLES = (-1, 0, 1)

_FLIGHT_SECONDS = 0.4
_SINK_SECONDS = 0.35
_MOST_DOTS = 24


@dataclass(frozen=True)
class Crop:
    """What comes out of the ground, and from which hole of the stage."""

    vegetable: Button
    hole: int
    infested: bool


def draw(canvas: Canvas, view: View) -> None:
    crop: Crop = view.shows
    verdict, flown = view.phase is Phase.VERDICT, motion.progress(view.seconds, _FLIGHT_SECONDS)
    if view.phase is Phase.LEAD_IN:
        canvas.draw_centred(ART["sprout"], 64 + motion.sway(view.seconds, 1, 0.4), 50)
        left = min(view.tally.length - len(view.tally.rounds), _MOST_DOTS) if view.players else 0
        for dot in range(left):
            canvas.fill(65 - 3 * left // 2 + 3 * dot, 2, 2, 2)
    elif verdict and view.round.takers and view.spots:
        for seat in view.round.takers:
            x, y = view.spots[seat]
            spot = motion.between((64, 32), (39 if x < 64 else 89, min(max(y, 12), 44)), flown)
            canvas.draw_centred(emblem(crop.vegetable, 24).cut_out(), *spot)
    else:
        stays = not verdict or view.round.takers
        sunk = 0 if stays else round(56 * motion.progress(view.seconds, _SINK_SECONDS))
        canvas.draw_centred(emblem(crop.vegetable, 48), 64, 30 + sunk)
        if crop.infested:
            canvas.draw_centred(ART["pest"], 64, 30)
    canvas.draw(ART["soil"], 29, 56)


def draw_room(canvas: Canvas, view: View) -> None:
    canvas.draw(STAGE["bed" if view.flat else "allotment"], 0, 0)


def draw_stage(canvas: Canvas, view: View) -> None:
    crop: Crop = view.shows
    apart, ground, size = (60, 20, 48) if view.flat else (68, 34, 64)
    if view.players and view.tally.length <= _MOST_DOTS:
        done = len(view.tally.rounds)
        panels.pips(canvas, done, view.tally.length, 0, -31 if view.flat else -48)
    for hole in HOLES:
        canvas.draw_centred(STAGE["hole"], hole * apart, ground)
        if view.phase is Phase.LEAD_IN or hole != crop.hole:
            # They all stir, so that none gives the place away.
            stir = motion.sway(view.seconds + hole / 3, 1, 0.5) * (view.phase is Phase.LEAD_IN)
            canvas.draw_centred(STAGE["sprout"], hole * apart + stir, ground - 9)
    x, y = crop.hole * apart, ground + 4 - size // 2
    is_taken = view.phase is Phase.VERDICT and bool(view.round.takers)
    if view.phase is not Phase.LEAD_IN and not is_taken:
        _draw_crop(canvas, view, (x, y), size)
    for hole in HOLES:
        canvas.draw_centred(STAGE["rim"], hole * apart, ground + 5)
    if view.phase is Phase.ASK:
        _draw_clods(canvas, x, ground, view.seconds)
        _draw_ropes(canvas, view, (x, ground - 4))
    if is_taken:
        _draw_flights(canvas, view, (x, y), size)
    elif crop.infested and view.phase is not Phase.LEAD_IN:
        over = Act.LAUGH if view.round.wrong else Act.SHRUG
        act = Act.STAND if view.phase is Phase.ASK else over
        cockroach.draw(canvas, x + size // 8, ground + 6, act, view.seconds)


def _draw_crop(canvas: Canvas, view: View, middle: motion.Point, size: int) -> None:
    """Draws the vegetable whole from its first frame, so that nobody waits for a movement."""
    crop: Crop = view.shows
    x, y = middle
    with canvas.clipped(x - size, y - size, 2 * size, size + size // 2):
        if view.phase is Phase.VERDICT:
            y += round(size * motion.progress(view.seconds, _SINK_SECONDS))
        else:
            y -= motion.hop(motion.progress(view.seconds, 0.25), 8)
            # It strains at its roots while a slower player's head start runs.
            x += motion.sway(view.seconds, 2, 0.2) * bool(view.round.takers)
        canvas.draw_centred(art.vegetable(crop.vegetable, size), x, y)


def _draw_clods(canvas: Canvas, x: int, ground: int, seconds: float) -> None:
    if (share := motion.progress(seconds, 0.4)) < 1:
        for reach, height in ((-44, 16), (-34, 28), (36, 24), (46, 13)):
            start, end = (x + reach // 2, ground), (x + reach, ground + 4)
            canvas.draw_centred(STAGE["clod"], *motion.between(start, end, share, arc=height))


def _draw_ropes(canvas: Canvas, view: View, root: motion.Point) -> None:
    """Draws a rope to each who has slapped rightly, and pulls while a slower player may yet."""
    for seat in view.round.takers:
        (x, y), slack = view.spots[seat], motion.sway(view.seconds, 2, 0.2) - 3
        paw = (x + (18 if root[0] > x else -18), y + 10)
        knots = round(dist(root, paw) / 5) + 1
        for knot in range(knots + 1):
            spot = motion.between(root, paw, knot / knots, arc=slack)
            canvas.draw_centred(STAGE["knot"], *spot)


def _draw_flights(canvas: Canvas, view: View, start: motion.Point, size: int) -> None:
    share = motion.progress(view.seconds, _FLIGHT_SECONDS)
    for seat in view.round.takers:
        end = view.spots.get(seat, start)
        if share < 1 or not view.spots:
            flying = size if share < 0.3 or not view.spots else 32 if share < 0.7 else 24
            spot = motion.between(start, end, motion.ease_in_out(share), arc=22)
            canvas.draw_centred(art.vegetable(view.shows.vegetable, flying), *spot)
        sparkle.burst(canvas, *end, view.seconds - _FLIGHT_SECONDS)
