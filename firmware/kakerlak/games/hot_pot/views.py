"""Draws Hot Pot on the OLED, from above, and on the stage."""

from kakerlak.games.hot_pot.rules import COCKROACH, MOST_FUSE, Pot
from kakerlak.kit.rounds import Phase, Round, View
from kakerlak.kit.stage import art, cockroach, motion
from kakerlak.kit.stage.cockroach import Act
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import Sheet, emblem

ART = Sheet("kakerlak.games.hot_pot", "assets/art.txt")
STAGE = Sheet("kakerlak.games.hot_pot", "assets/stage.txt")

COCKROACH_TENTHS = 13

_GLOWS = ("z6b", "cya", "ao2", "ord")
_FLAMES = ((-29, 59), (29, 59), (-29, 5), (29, 5))
_SPLASH_SECONDS = 0.9
_SPLASHES = ((-58, 34), (-40, 52), (-22, 40), (18, 56), (38, 38), (60, 46))


def heat_added(round: Round) -> float:
    """Returns the heat of a turn that ended with a pass or a fumble."""
    pot: Pot = round.question.shows
    tenths = round.answer.tenths if round.answer else COCKROACH_TENTHS
    return pot.warmed(tenths, fumbled=bool(round.wrong))


def blew(round: Round) -> bool:
    """Returns whether the lid blew in this turn."""
    pot: Pot = round.question.shows
    if round.wrong or pot.holder == COCKROACH:
        return pot.heat + heat_added(round) >= pot.fuse
    return not round.takers


def _heat(view: View) -> float:
    """Returns how hot the pot looks, from 0 to 1."""
    pot: Pot = view.shows
    held = round(10 * view.seconds) if view.phase is Phase.ASK else 0
    if view.phase is Phase.VERDICT and view.round.answers:
        return min((pot.heat + heat_added(view.round)) / MOST_FUSE, 1)
    return min((pot.heat + pot.warmed(held)) / MOST_FUSE, 1)


def _flown(view: View) -> float:
    return motion.ease_in_out(motion.progress(view.seconds, min(view.question.lead_in, 0.5)))


def draw(canvas: Canvas, view: View) -> None:
    pot: Pot = view.shows
    spots = {COCKROACH: (115, 32), **view.spots}
    if len(view.players) == 1:
        canvas.draw_centred(emblem(Button.COCKROACH, 24), *spots[COCKROACH])

    def beside(seat: int | None, reach: int) -> motion.Point:
        x, y = spots.get(-1 if seat is None else seat, (64, 32))
        return 64 + reach * (x - 64) // 55, 32 + reach * (y - 32) // 36

    if view.phase is Phase.LEAD_IN:
        spot = motion.between(beside(pot.thrower, 12), beside(pot.holder, 12), _flown(view))
        canvas.draw_centred(ART["cover"], spot[0], 32)
    elif view.phase is Phase.VERDICT and blew(view.round):
        x = beside(pot.holder, 7)[0] + motion.shake(view.seconds)
        canvas.draw_centred(ART["splash"], x, 32)
    else:
        x = beside(pot.holder, 4)[0] + (ticks(view.seconds, 0.125) % 2) * (_heat(view) > 0.4)
        canvas.draw_centred(ART["pot"], x, 32)
        canvas.draw_centred(emblem(Button(pot.vegetable), 48).cut_out(), x, 32)
        flame = ART["flame"].mirrored() if ticks(view.seconds, 0.375) % 2 else ART["flame"]
        for across, down in _FLAMES[: 1 + int(_heat(view) * 5)]:
            canvas.draw_centred(flame, x + across, down)


def draw_room(canvas: Canvas, view: View) -> None:
    canvas.draw(STAGE["clearing" if view.flat else "camp"], 0, 0)


def draw_stage(canvas: Canvas, view: View) -> None:
    pot: Pot = view.shows
    has_blown = view.phase is Phase.VERDICT and blew(view.round)
    spots = {COCKROACH: (100, 0) if view.flat else (84, 81), **view.spots}
    if len(view.players) == 1:
        shocked = pot.holder == COCKROACH
        act = Act.STAND if not has_blown else Act.SHOCK if shocked else Act.LAUGH
        x, y = spots[COCKROACH]
        cockroach.draw(canvas, x, y + 26, act, view.seconds)
    if view.players:
        _draw_pots_left(canvas, view)

    def above(seat: int | None) -> motion.Point:
        if seat not in spots:
            return (0, 8 if view.flat else 30) if seat else (0, -100)
        x, y = spots[seat]
        if not view.flat:
            return x, 41
        # Between players at the long edges there is room only in the middle.
        return (x * 2 // 5, 22) if abs(y) < 30 else (x // 12, 22 + y // 4)

    x, y = above(pot.holder)
    if view.phase is Phase.LEAD_IN and pot.thrower != pot.holder:
        x, y = motion.between(above(pot.thrower), (x, y), _flown(view), arc=26)
    elif view.phase is Phase.VERDICT and not view.spots:
        x += round(500 * view.seconds**2)
    if view.flat and view.phase is not Phase.LEAD_IN:
        _draw_trail(canvas, (x, y - 10), spots[pot.holder], view.seconds)
    with canvas.moved(x, y):
        if has_blown:
            _draw_blowing(canvas, view)
        else:
            _draw_pot(canvas, view)
    if has_blown and (flown := motion.progress(view.seconds, 0.4, 0.2)):
        across, down = spots[pot.holder]
        head = (across, down - (0 if view.flat else 8))
        splat = motion.squashed(STAGE["splat"], view.seconds - 0.6)
        canvas.draw_centred(splat, *motion.between((x, y - 30), head, flown, arc=30))


def _draw_trail(canvas: Canvas, start: motion.Point, end: motion.Point, seconds: float) -> None:
    """Draws drops that run from the pot to its holder, who may be some way off."""
    for drop in range(5):
        share = (drop + seconds * 3 % 1) / 5
        canvas.draw_centred(STAGE["drop"], *motion.between(start, end, 0.75 * share))


def _draw_pots_left(canvas: Canvas, view: View) -> None:
    count = view.tally.length
    for number in range(min(count, 9)):
        sprite = STAGE["little-pot"]
        sprite = sprite.silhouette("q") if number < view.shows.number else sprite
        canvas.draw_centred(sprite, (2 * number + 1 - min(count, 9)) * 8, -75 if view.flat else -49)


def _draw_pot(canvas: Canvas, view: View) -> None:
    """Draws the pot with its middle at the origin. The lid is shut until presses count."""
    heat, is_open = _heat(view), view.phase is not Phase.LEAD_IN
    rattle = motion.sway(view.seconds, 1 + round(2 * heat), 0.2)
    glow = _GLOWS[min(int(heat * 5), len(_GLOWS) - 1)]
    for puff in range(1 + round(3 * heat)):
        share, side = (view.seconds / 0.9 + puff / 4) % 1, 1 if puff % 2 else -1
        steam = STAGE[f"steam-{int(share * 3)}"]
        canvas.draw_centred(steam, side * round(28 + 14 * share), -18 - round(26 * share))
    canvas.draw_centred(STAGE["mouth"], 0, -15)
    if is_open:
        canvas.draw_centred(art.vegetable(Button(view.shows.vegetable), 48), 0, -31)
    canvas.draw_centred(STAGE["pot"].recoloured(_GLOWS[0], glow), rattle * (heat > 0.4), 4)
    lid = STAGE["lid"].recoloured(_GLOWS[0], glow)
    canvas.draw_centred(lid, rattle, (-60 if is_open else -23) - abs(rattle))


def _draw_blowing(canvas: Canvas, view: View) -> None:
    seconds = view.seconds
    if seconds < 1.2:
        blast = motion.popped(STAGE["blast"], min(seconds, 1.2 - seconds), 0.2)
        canvas.draw_centred(blast, 0, -34)
    canvas.draw_centred(STAGE["mouth"], 0, -15)
    pot = STAGE["pot"].recoloured(_GLOWS[0], _GLOWS[-1] if seconds < 1.2 else _GLOWS[0])
    canvas.draw_centred(motion.squashed(pot, seconds), motion.shake(seconds), 4)
    share = motion.progress(seconds, _SPLASH_SECONDS)
    for reach, height in _SPLASHES if share < 1 else ():
        spot = motion.between((reach // 4, -18), (reach, 40), share, arc=height)
        canvas.draw_centred(STAGE["drop"], *spot)
    if share == 1:
        canvas.draw_centred(STAGE["spill"], 0, -8)
    lift = motion.hop(motion.progress(seconds, 1.6), 150)
    canvas.draw_centred(motion.squashed(STAGE["lid"], seconds - 1.6), 0, -23 - lift)
