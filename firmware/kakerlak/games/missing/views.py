"""Draws What Is Missing? on the OLED and on the stage."""

from dataclasses import dataclass

from kakerlak.kit.rounds import Phase, View
from kakerlak.kit.stage import art, cockroach, motion, panels, rooms, sparkle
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
    """The plates before and after the dark. The one at `gap` is then empty."""

    before: tuple[Button, ...]
    after: tuple[Button, ...]
    gap: int

    @property
    def stolen(self) -> Button:
        return self.after[self.gap]


def is_dark(view: View) -> bool:
    return view.phase is Phase.LEAD_IN and _darkness(view) > 0


def _darkness(view: View) -> float:
    """Returns how much of the dark has passed, from 0 to 1."""
    return motion.progress(view.seconds, DARK_SECONDS, view.question.lead_in - DARK_SECONDS)


def draw(canvas: Canvas, view: View) -> None:
    larder: Larder = view.shows
    if is_dark(view):
        canvas.draw_centred(ART["eyes"], *motion.between((42, 32), (86, 32), _darkness(view)))
        return
    if view.phase is Phase.VERDICT and view.seconds < _CAUGHT_SECONDS:
        canvas.draw_centred(emblem(larder.stolen, 48), 64, 32)
        return
    plates = larder.before if view.phase is Phase.LEAD_IN else larder.after
    across = len(plates) if len(plates) <= 3 else (len(plates) + 1) // 2
    for number, vegetable in enumerate(plates):
        row, column = divmod(number, across)
        in_row = min(across, len(plates) - row * across)
        x = 64 + (2 * column + 1 - in_row) * 25 // 2
        y = 32 if across == len(plates) else 18 + 27 * row
        empty = view.phase is Phase.ASK and number == larder.gap
        canvas.draw_centred(ART["gap"] if empty else emblem(vegetable, 24), x, y)
    if share := view.time_left:
        canvas.fill(64 - round(36 * share), 61, 2 * round(36 * share), 2)


def draw_room(canvas: Canvas, view: View) -> None:
    if view.flat:
        rooms.draw(canvas, "table")
    else:
        canvas.draw(STAGE["larder"], 0, 0)


def draw_stage(canvas: Canvas, view: View) -> None:
    larder: Larder = view.shows
    size, apart = (32, 30) if view.flat else (48, 48)
    count = len(larder.before)
    xs = [(2 * number + 1 - count) * apart // 2 for number in range(count)]
    top = size // 2 - 2
    if is_dark(view):
        with canvas.recoloured(*rooms.NIGHT):
            _draw_table(canvas, view, xs, top)
        x, y = motion.between((xs[0] - 30, top + 8), (xs[-1] + 30, top + 8), _darkness(view))
        thief = cockroach.figure(Act.SNEAK, 2 * view.seconds).silhouette("k")
        canvas.draw(thief, x - thief.width // 2, y - thief.height)
        canvas.draw_centred(STAGE["eyes"], x + 2, y - 31)
        for across, down in () if view.flat else view.spots.values():
            canvas.draw_centred(STAGE["eyes"], across, down - 3)
        return
    if view.players:
        spot = (0, -76) if view.flat else (-76, -48)
        panels.pips(canvas, len(view.tally.rounds), view.tally.length, *spot)
    _draw_table(canvas, view, xs, top)
    for number, x in enumerate(xs):
        if view.phase is Phase.LEAD_IN:
            sprite = motion.popped(
                art.vegetable(larder.before[number], size), view.seconds - number / 20
            )
            canvas.draw(sprite, x - sprite.width // 2, top + 2 - sprite.height)
        elif number != larder.gap:
            canvas.draw(art.vegetable(larder.after[number], size), x - size // 2, top + 2 - size)
    x = xs[larder.gap]
    if view.phase is Phase.ASK:
        bob = motion.sway(view.seconds, 2, 1.2)
        canvas.draw_centred(STAGE[f"gap-{size}"], x, top - size // 2 + bob)
    elif view.phase is Phase.VERDICT:
        _draw_return(canvas, view, x, top, size)
    if share := view.time_left:
        panels.timer(canvas, share, -42, -44 if view.flat else -36, 84)


def _draw_table(canvas: Canvas, view: View, xs: list[int], top: int) -> None:
    if not view.flat:
        left, right = xs[0] - 32, xs[-1] + 32
        for x in (left + 8, right - 16):
            canvas.draw(STAGE["leg"], x, top + 12)
        with canvas.clipped(left, top - 8, right - left, 32):
            canvas.draw(STAGE["cloth"], -160, top - 4)
        for x in (left - 1, right):
            canvas.fill(x, top - 3, 1, 17, colour=art.INK)
    for x in xs:
        canvas.draw_centred(STAGE["small-plate" if view.flat else "plate"], x, top + 1)


def _draw_return(canvas: Canvas, view: View, x: int, top: int, size: int) -> None:
    """Draws the thief, caught with the vegetable, which then drops back on its plate."""
    vegetable, since = art.vegetable(view.shows.stolen, size), view.seconds - _CAUGHT_SECONDS
    if since < 0:
        rise = round(20 * (1 - motion.ease_out(motion.progress(view.seconds, 0.25))))
        cockroach.draw(canvas, x, top + 24 + rise, Act.CARRY, view.seconds, load=vegetable)
        return
    fall = motion.progress(since, 0.15)
    sprite = motion.squashed(vegetable, since - 0.15)
    canvas.draw(sprite, x - sprite.width // 2, top + 2 - sprite.height - round(18 * (1 - fall)))
    sparkle.burst(canvas, x, top - size // 2, since - 0.15)
    leftward = x > 0
    run = round(400 * since) * (-1 if leftward else 1)
    cockroach.draw(canvas, x + run, top + 26, Act.SCUTTLE, 3 * since, leftward=leftward)
