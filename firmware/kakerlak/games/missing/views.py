"""Draws What Is Missing? on the OLED and on the stage."""

from contextlib import nullcontext
from dataclasses import dataclass

from kakerlak.kit.rounds import Phase, View
from kakerlak.kit.stage import art, cockroach, motion, panels, places, rooms, sparkle
from kakerlak.kit.stage.cockroach import Act
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import Sheet, emblem

ART = Sheet("kakerlak.games.missing", "assets/art.txt")
STAGE = Sheet("kakerlak.games.missing", "assets/stage.txt")

DARK_SECONDS = 1.4

_CAUGHT_SECONDS = 1.1


@dataclass(frozen=True)
class Larder:
    """The vegetables on the plates. After the dark, the plate at `gap` is empty."""

    plates: tuple[Button, ...]
    gap: int

    @property
    def stolen(self) -> Button:
        return self.plates[self.gap]


def is_dark(view: View) -> bool:
    """Returns whether the room is dark. Its light comes on a moment after the plates'.

    A frame that changes the whole stage is slow to reach a television.
    """
    return _sneaked(view) is not None or (view.phase is Phase.ASK and view.seconds < 0.1)


def is_moving(view: View) -> bool:
    return view.phase is Phase.VERDICT or view.seconds < 0.5 or _sneaked(view) is not None


def _sneaked(view: View) -> float | None:
    """Returns how far the thief has come, from 0 to 1, if it is about."""
    share = 1 - round(view.question.lead_in - view.seconds, 3) / DARK_SECONDS
    return min(share, 1) if view.phase is Phase.LEAD_IN and share >= 0 else None


def draw(canvas: Canvas, view: View) -> None:
    larder: Larder = view.shows
    if (share := _sneaked(view)) is not None:
        canvas.draw_centred(ART["eyes"], *motion.between((42, 32), (86, 32), share))
        return
    if view.phase is Phase.VERDICT and view.seconds < _CAUGHT_SECONDS:
        canvas.draw_centred(emblem(larder.stolen, 48), 64, 32)
        return
    plates = larder.plates
    for number, (x, y) in enumerate(places.grid(len(plates), 25, across=3, down=27)):
        empty = view.phase is Phase.ASK and number == larder.gap
        canvas.draw_centred(ART["gap"] if empty else emblem(plates[number], 24), 64 + x, 32 + y)
    if share := view.time_left:
        canvas.fill(64 - round(36 * share), 61, 2 * round(36 * share), 2)


def draw_stage(canvas: Canvas, view: View) -> None:
    larder: Larder = view.shows
    plates, sneaked = _plates(len(larder.plates), view), _sneaked(view)
    with canvas.recoloured(*rooms.NIGHT) if is_dark(view) else nullcontext():
        if view.players:
            done = len(view.tally.rounds)
            panels.pips(canvas, done, view.tally.length, 0, -80 if view.flat else -43)
        for x, y in plates:
            art.stand(canvas, STAGE["plate" if sneaked is None else "covered"], x, y + 5)
    if sneaked is not None:
        _draw_thief(canvas, view, sneaked)
        return
    for number, (x, y) in enumerate(plates):
        if view.phase is Phase.LEAD_IN:
            if (since := view.seconds - number / 20) > 0:
                art.stand(canvas, art.growing(larder.plates[number], 48, since), x, y)
        elif number != larder.gap:
            since = view.seconds if view.phase is Phase.ASK else 1
            art.stand(canvas, art.growing(larder.plates[number], 48, since), x, y)
    x, y = plates[larder.gap]
    if view.phase is Phase.VERDICT:
        _draw_return(canvas, view, x, y)
    elif view.phase is Phase.ASK and not is_dark(view):
        art.stand(canvas, STAGE["gap"], x, y - 5 + motion.sway(view.seconds, 1, 0.8))
    if share := view.time_left:
        panels.timer(canvas, share, -42, 73 if view.flat else 38, 84)


def _plates(count: int, view: View) -> list[motion.Point]:
    """Returns where each vegetable stands: in a row, or two abreast down a flat screen."""
    if view.flat:
        return [(x, y + 22) for x, y in places.grid(count, 48, across=2)]
    apart = 48 if count == 6 else 54
    return [(x, 33) for x, _ in places.grid(count, apart, across=count)]


def _draw_thief(canvas: Canvas, view: View, share: float) -> None:
    """Draws the cockroach tiptoeing over the table. Its sack fills halfway, whatever is taken."""
    # It has left the stage by the last frame of the dark.
    x, y = motion.between((-130, 32), (210, 32), share)
    if share > 0.4:
        canvas.draw_centred(STAGE["sack"], x - 20, y - 28)
    cockroach.draw(canvas, x, y, Act.SNEAK, 2 * view.seconds)


def _draw_return(canvas: Canvas, view: View, x: int, y: int) -> None:
    """Draws the thief, caught with the vegetable, which then drops back on its plate."""
    stolen, since = view.shows.stolen, view.seconds - _CAUGHT_SECONDS
    if since < 0:
        y += 8 - motion.hop(motion.progress(view.seconds, 0.25), 4)
        cockroach.draw(canvas, x, y, Act.CARRY, view.seconds, load=art.vegetable(stolen, 32))
        return
    vegetable = motion.squashed(art.vegetable(stolen, 48), since - 0.15)
    art.stand(canvas, vegetable, x, y - round(30 * (1 - motion.progress(since, 0.15))))
    sparkle.burst(canvas, x, y - 24, since - 0.15)
    run = round(400 * since) * (-1 if x > 0 else 1)
    cockroach.draw(canvas, x + run, y + 4, Act.SCUTTLE, 3 * since, leftward=x > 0)
