"""Draws Hot Pot on the OLED, from above, and on the stage."""

from kakerlak.games.hot_pot.pot import COCKROACH, MOST_FUSE, Pot, blew, heat_added
from kakerlak.kit.rounds import Phase, View
from kakerlak.kit.stage import animals, art, cockroach, motion, panels, prompts, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.cockroach import Act
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import character_of
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import Sheet, emblem

ART = Sheet("kakerlak.games.hot_pot", "assets/art.txt")
STAGE = Sheet("kakerlak.games.hot_pot", "assets/stage.txt")

GUSH_SECONDS = 0.9
"""How long the soup gushes, before the pot lands on its holder's head."""

_FLAMES = ((-29, 59), (29, 59), (-29, 5), (29, 5))
_BY_THE_FIRE = ((0, 1), (-1, 0), (0, -1), (1, 0))
"""On which side the holder stands, by the quarter turns to their edge."""
_HEAD = 15
"""How far above an animal's middle the crown of its head is."""
_EARS = {"cat": 4, "mouse": 4, "owl": 3, "pig": 2, "fish": 2, "rabbit": 10, "robot": 6}
"""How much higher the pot rests, so that it hides no ears."""


def is_moving(view: View) -> bool:
    return view.phase is not Phase.ASK or view.seconds < 0.1


def _heat(view: View) -> float:
    """Returns how hot the pot looks, from 0 to 1."""
    pot: Pot = view.shows
    held = round(10 * view.seconds) if view.phase is Phase.ASK else 0
    if view.phase is Phase.VERDICT and view.round.answers:
        return min((pot.heat + heat_added(view.round)) / MOST_FUSE, 1)
    return min((pot.heat + pot.warmed(held)) / MOST_FUSE, 1)


def _flown(view: View) -> float:
    return motion.ease_in_out(min(view.seconds / 0.4, 1)) if view.phase is Phase.LEAD_IN else 1


def _is_open(view: View) -> bool:
    """Returns whether the lid is off. A child would slap any vegetable that showed."""
    return view.phase is not Phase.LEAD_IN and view.shows.holder != COCKROACH


def draw(canvas: Canvas, view: View) -> None:
    pot: Pot = view.shows
    spots = {COCKROACH: (115, 32), **view.spots}
    if len(view.players) == 1:
        canvas.draw_centred(emblem(Button.COCKROACH, 24), *spots[COCKROACH])

    def toward(seat: int | None, reach: int) -> int:
        return 64 + reach * (spots[seat][0] - 64) // 55 if seat in spots else 64

    if view.phase is Phase.VERDICT and blew(view.round):
        canvas.draw_centred(ART["splash"], toward(pot.holder, 7) + motion.shake(view.seconds), 32)
    elif not _is_open(view):
        start, end = (toward(pot.thrower, 12), 32), (toward(pot.holder, 12), 32)
        canvas.draw_centred(ART["cover"], *motion.between(start, end, _flown(view)))
    else:
        x = toward(pot.holder, 4) + motion.cycle((0, int(_heat(view) > 0.4)), view.seconds)
        canvas.draw_centred(ART["pot"], x, 32)
        canvas.draw_centred(emblem(pot.vegetable, 48).cut_out(), x, 32)
        flame = motion.cycle((ART["flame"], ART["flame"].mirrored()), view.seconds / 2)
        for across, down in _FLAMES[: 1 + int(_heat(view) * 5)]:
            canvas.draw_centred(flame, x + across, down)


def mood(view: View, seat: int) -> Mood:
    if view.phase is Phase.VERDICT and blew(view.round):
        if view.seconds < GUSH_SECONDS:
            return Mood.STRAIN if seat == view.turn else Mood.GASP
        return Mood.WINCE if seat == view.turn else Mood.CHEER
    if seat != view.turn:
        return Mood.WAIT
    return Mood.STRAIN if view.round.wrong else Mood.LIFT


def at_the_fire(view: View) -> dict[int, float]:
    """Returns what share of the way to the middle of a flat screen each seat has walked.

    At its holder's own place the pot would cover the neighbours.
    """
    pot: Pot = view.shows
    if not view.flat:
        return {}
    if pot.thrower == pot.holder or _flown(view) == 1:
        return {pot.holder: 1}
    going_home = {} if pot.thrower is None else {pot.thrower: 1 - _flown(view)}
    return going_home | {pot.holder: _flown(view)}


def draw_stage(canvas: Canvas, view: View) -> None:
    pot: Pot = view.shows
    has_blown = view.phase is Phase.VERDICT and blew(view.round)
    spots = {COCKROACH: (-84, -44) if view.flat else (84, 80), **view.spots}
    turns = {seat: canvas.table.view(seat).quarters for seat in view.players}
    ears = {seat: _EARS.get(character_of(player), 1) for seat, player in view.players.items()}
    if view.players:
        edge = 73 if turns.get(pot.holder) == 2 else -75  # The beads keep clear of the holder.
        panels.pips(canvas, pot.number, view.tally.length, 0, edge if view.flat else -43)
    stepped_in = at_the_fire(view)
    for seat, share in stepped_in.items():
        (across, down), reach = _BY_THE_FIRE[turns.get(seat, 0)], 44 + ears.get(seat, 0)
        spots[seat] = motion.between(spots[seat], (across * reach, down * reach), share)
    x, y = spots[pot.holder]
    if view.phase is Phase.ASK and view.players and (view.flat or pot.holder == COCKROACH):
        with canvas.turned(turns.get(pot.holder, 0), x, y):
            canvas.draw_centred(art.ICONS["spot"], x, y + 24)
        if pot.holder == COCKROACH:  # Beside a player, the arrow could land on a neighbour.
            canvas.draw_centred(art.icon("right", 16), x - 30, y + 12)
    for seat in filter(view.players.get, stepped_in):
        figure = animals.figure(view.players[seat], mood(view, seat), view.clock)
        canvas.draw_centred(figure.turned(turns[seat]), *spots[seat])
    if len(view.players) == 1:
        holding, watching = (Act.SHOCK, Act.LAUGH) if has_blown else (Act.CARRY, Act.STAND)
        act = holding if pot.holder == COCKROACH else watching
        canvas.draw_centred(cockroach.figure(act, view.clock), *spots[COCKROACH])
    if view.phase is Phase.LEAD_IN and pot.thrower != pot.holder:
        # A new pot drops in from above.
        start = (x, -120) if pot.thrower is None else spots[pot.thrower]
        x, y = motion.between(start, (x, y), _flown(view), arc=26)
    elif view.phase is Phase.VERDICT and not view.players:
        x, y = motion.between((x, y), (x + 64, y), min(view.seconds / 0.4, 1), arc=26)
    # On a sofa an animal rises behind its wrong answer.
    lift = ears.get(pot.holder, 0) + 5 * bool(view.round.wrong and not view.flat)
    with canvas.turned(turns.get(pot.holder, 0), x, y), canvas.moved(x, y - _HEAD - lift):
        if has_blown:
            _draw_blowing(canvas, view.seconds, lift)
        else:
            _draw_pot(canvas, view)
        if view.flat and view.round.wrong and (answer := view.round.answer):
            prompts.draw_judged(canvas, answer.also or answer.button, 0, 35 + lift, is_right=False)


def _draw_pot(canvas: Canvas, view: View) -> None:
    """Draws the pot standing on the origin."""
    level, is_open = min(int(_heat(view) * 5), 3), _is_open(view)
    x = motion.cycle((-level, level), view.clock)
    for side in (-1, 1)[:level]:
        sparkle.steam(canvas, side * 34, -28, view.clock)
    if is_open:
        since = view.seconds if view.phase is Phase.ASK else 1
        vegetable = art.growing(view.shows.vegetable, 48, since)
        art.stand(canvas, STAGE["open-lid"], x, -28)
        art.stand(canvas, vegetable, x, -30 + vegetable.height // 6)
    art.stand(canvas, STAGE[f"pot-{level}"], x, 2)
    if not is_open:
        art.stand(canvas, STAGE["lid"], x, -28)


def _draw_blowing(canvas: Canvas, seconds: float, lift: int) -> None:
    """Draws the lid spinning away on a splash of soup, and then the pot falling on a head."""
    if seconds < GUSH_SECONDS:
        geyser = STAGE[f"geyser-{motion.cycle((0, 1), 2 * seconds)}"]
        art.stand(canvas, STAGE["pot-3"], motion.shake(seconds, 3, GUSH_SECONDS), 2)
        art.stand(canvas, motion.popped(geyser, seconds, 0.15), 0, -16)
    else:
        fall, landed = motion.progress(seconds, 0.3, GUSH_SECONDS), seconds - GUSH_SECONDS - 0.3
        tipped = motion.squashed(STAGE["tipped"], landed)
        art.stand(canvas, tipped, 0, lift + 26 - round(16 * (1 - fall)) - motion.hop(fall, 20))
        art.stand(canvas, motion.popped(STAGE["puddle"], landed), 0, lift + 41)
    lid = STAGE["lid"].turned(ticks(seconds, 0.12))
    canvas.draw_centred(lid, *motion.between((0, -36), (330, -170), seconds / 2, arc=40))
