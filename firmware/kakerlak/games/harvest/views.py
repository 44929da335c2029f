"""Draws Harvest on the OLED and on the stage."""

from dataclasses import dataclass

from kakerlak.kit.rounds import Phase, View
from kakerlak.kit.stage import animals, art, cockroach, motion, panels, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.cockroach import Act
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import Sheet, emblem

ART = Sheet("kakerlak.games.harvest", "assets/art.txt")
STAGE = Sheet("kakerlak.games.harvest", "assets/stage.txt")

HOLES = (-1, 0, 1)

_FLIGHT_SECONDS = 0.4
_POP_SECONDS, _SINK_SECONDS = 0.4, 0.35
_LEAP_SECONDS, _HOME_SECONDS = 0.15, 0.6
_MOST_DOTS = 24
_STIR = (0, 1, 0, -1)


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
        canvas.draw_centred(ART["sprout"], 64 + motion.cycle(_STIR, view.seconds), 50)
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


def is_moving(view: View) -> bool:
    if view.phase is Phase.ASK:
        return view.seconds < _POP_SECONDS or bool(at_the_bed(view))
    return view.phase is Phase.VERDICT


def at_the_bed(view: View) -> tuple[int, ...]:
    """Returns the seats whose animals have run to the vegetable, and are not back yet.

    They are the first who was right, and whoever then takes it with a head start.
    """
    if view.shows.infested or (view.phase is Phase.VERDICT and view.seconds >= _HOME_SECONDS):
        return ()
    first = [seat for seat in view.round.answers if seat in view.round.right][:1]
    return tuple(dict.fromkeys([*first, *view.round.takers]))


def draw_stage(canvas: Canvas, view: View) -> None:
    crop: Crop = view.shows
    apart, ground, size = (50, 18, 48) if view.flat else (68, 33, 64)
    x, is_up = crop.hole * apart, view.phase is not Phase.LEAD_IN
    if view.players:
        done = len(view.tally.rounds)
        panels.pips(canvas, done, view.tally.length, 0, -75 if view.flat else -43)
    for hole in HOLES:
        canvas.draw_centred(STAGE["hole"], hole * apart, ground)
        if not is_up or hole != crop.hole:
            # They all stir, so that none gives the place away.
            stir = motion.cycle(_STIR, view.clock, hole)
            art.stand(canvas, STAGE["sprout"], hole * apart + 2 * stir, ground + 2)
    if is_up and not (view.phase is Phase.VERDICT and view.round.takers and view.players):
        with canvas.clipped(x - size, ground - 2 * size, 2 * size, 2 * size + 4):
            _draw_crop(canvas, view, (x, ground + 4), size)
        canvas.draw_centred(STAGE["rim"], x, ground)
    if view.phase is Phase.ASK and 0 < (share := view.seconds / _POP_SECONDS) < 1:
        for reach, height in ((-44, 16), (-34, 28), (36, 24), (46, 13)):
            start, end = (x + reach // 2, ground), (x + reach, ground + 4)
            canvas.draw_centred(STAGE["clod"], *motion.between(start, end, share, arc=height))
    if view.players:
        _draw_pickers(canvas, view, (x, ground - 20), size)


def _draw_crop(canvas: Canvas, view: View, root: motion.Point, size: int) -> None:
    """Draws the vegetable, which ducks back if nobody takes it, and any cockroach on it."""
    crop: Crop = view.shows
    (x, y), is_over = root, view.phase is Phase.VERDICT
    sunk = round(size * motion.progress(view.seconds, _SINK_SECONDS)) if is_over else 0
    lift = 0 if is_over else motion.hop(motion.progress(view.seconds, 0.25), 8)
    tug = motion.sway(view.seconds, 2, 0.2) if at_the_bed(view) else 0
    vegetable = art.growing(crop.vegetable, 32 if crop.infested else size, view.seconds + is_over)
    art.stand(canvas, vegetable, x + tug, y - lift + (0 if view.round.takers else sunk))
    if crop.infested:
        act = Act.STAND if not is_over else Act.LAUGH if view.round.wrong else Act.SHRUG
        # It starts in front of the vegetable, climbs on top, and sinks with it.
        climbed = 1 if is_over else motion.progress(view.seconds, 0.1)
        feet = min(y + 18 - round(40 * climbed) - lift + sunk, y if is_over else y + 18)
        cockroach.draw(canvas, x, feet, act, view.seconds)
        if not is_over:
            art.stand(canvas, STAGE["stop"], x + 33, y + 50 - round(50 * climbed))


def _draw_pickers(canvas: Canvas, view: View, middle: motion.Point, size: int) -> None:
    """Draws those who slapped rightly. They leap to the vegetable, tug, and come home."""
    first_side = 1 if middle[0] < 0 else -1
    for number, seat in enumerate(at_the_bed(view)):
        # They take the two sides by turns, and in a dead heat of three or more they line up.
        home, side = view.spots[seat], first_side * (-1) ** number
        there = (middle[0] + side * (size // 2 + 8 + 14 * (number // 2)), middle[1])
        if view.phase is Phase.ASK:
            share = motion.progress(view.seconds, _LEAP_SECONDS, view.round.answers[seat].ms / 1000)
            x, y = motion.between(home, there, share, arc=12)
            figure = animals.figure(view.players[seat], Mood.PULL if share == 1 else Mood.WAVE)
            figure = figure.mirrored() if side > 0 else figure
            canvas.draw_centred(figure, x + motion.sway(view.seconds, 2, 0.2), y)
            continue
        share = motion.ease_in_out(view.seconds / _HOME_SECONDS)
        x, y = motion.between(there, home, share, arc=14)
        has_it = seat in view.round.takers
        if has_it:
            art.stand(canvas, art.vegetable(view.shows.vegetable, 32), x, y - 14)
        mood = Mood.CARRY if has_it else Mood.WAIT
        canvas.draw_centred(animals.figure(view.players[seat], mood), x, y)
    for seat in view.round.takers if view.phase is Phase.VERDICT else ():
        x, y = view.spots[seat]
        sparkle.burst(canvas, x, y - 28, view.seconds - _HOME_SECONDS, 22)
