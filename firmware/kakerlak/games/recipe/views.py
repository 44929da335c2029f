"""Draws The Cook's Recipe on the OLED and on the stage."""

from typing import NamedTuple

from kakerlak.games.recipe.kitchen import HEARTS, Kitchen, after
from kakerlak.kit.rounds import Phase, View
from kakerlak.kit.stage import art, cockroach, motion, panels, places, sparkle
from kakerlak.kit.stage.cockroach import Act
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import Sheet, emblem

ART = Sheet("kakerlak.games.recipe", "assets/art.txt")
STAGE = Sheet("kakerlak.games.recipe", "assets/stage.txt")

TELL_SECONDS = 0.9
"""How long the cook takes over each vegetable."""

_THROW_SECONDS = 0.4
_IN_A_ROW = 5


class _Moment(NamedTuple):
    """What both displays show of the kitchen."""

    added: int
    hearts: int
    slipped: bool = False
    telling: int | None = None
    """The number of the vegetable that the cook is naming."""


def _moment(view: View) -> _Moment:
    kitchen: Kitchen = view.shows
    if view.phase is Phase.VERDICT:
        hearts = after(view.round, view.tally).hearts
        return _Moment(kitchen.added + len(view.round.takers), hearts, hearts < kitchen.hearts)
    if view.phase is Phase.ASK or not kitchen.is_told:
        return _Moment(kitchen.added, kitchen.hearts)
    number = int(round(view.seconds / TELL_SECONDS - 0.5, 3) // 1)
    return _Moment(0, kitchen.hearts, telling=number if 0 <= number < kitchen.size else None)


def is_moving(view: View) -> bool:
    return view.phase is Phase.VERDICT


def draw(canvas: Canvas, view: View) -> None:
    kitchen: Kitchen = view.shows
    added, hearts, slipped, telling = _moment(view)
    if telling is not None:
        canvas.draw_centred(emblem(kitchen.recipe[telling], 48), 64, 28)
        for number, (x, _) in enumerate(places.grid(kitchen.size, 8, across=kitchen.size)):
            canvas.draw_centred(ART["dot" if number <= telling else "no-dot"], 64 + x, 59)
        return
    if view.phase is Phase.LEAD_IN and kitchen.is_told and view.seconds < TELL_SECONDS:
        canvas.draw_centred(ART["cover"], 64, 32)
        return
    for number, (x, y) in enumerate(places.grid(kitchen.size, 14, across=_IN_A_ROW)):
        if number < added + slipped:
            sprite = emblem(kitchen.recipe[number], 12)
        else:
            sprite = ART["next" if number == added else "no-dot"]
        canvas.draw_centred(sprite, 64 + x, 14 + y)
    if added == kitchen.size:
        canvas.draw_centred(ART["served"], 54, 46)
    elif slipped:
        canvas.draw_centred(emblem(kitchen.wanted, 24), 54, 42)
    elif added:
        canvas.draw_centred(emblem(kitchen.recipe[added - 1], 24), 54, 42)
        canvas.draw_centred(ART["rim"], 54, 57)
    else:
        canvas.draw_centred(ART["pot"], 54, 46)
    for heart in range(HEARTS):
        canvas.draw(ART["heart" if heart < hearts else "no-heart"], 84, 32 + 10 * heart)
    if share := view.time_left:
        canvas.fill(98, 62 - round(30 * share), 2, round(30 * share))


def draw_stage(canvas: Canvas, view: View) -> None:
    kitchen: Kitchen = view.shows
    now = _moment(view)
    is_served = now.added == kitchen.size
    cook, pot, hearts = (
        ((-40, 26), (16, 32), (0, 56)) if view.flat else ((-108, 47), (18, 49), (89, 4))
    )
    mouth = (pot[0], pot[1] - 50)
    landed = view.seconds - _THROW_SECONDS if view.phase is Phase.VERDICT else -1
    if view.players:
        _draw_hearts(canvas, view, now, *hearts)
    # The cook names each vegetable of the dish, and after a slip the one that was wanted.
    is_naming = now.telling is not None or now.slipped
    if not (view.flat and is_naming):  # There the bubble takes the pot's place.
        with canvas.moved(*pot):
            _draw_pot(canvas, view, landed, is_burnt=now.slipped and landed > 0)
    _draw_recipe(canvas, view, now)
    for seat, answer in view.round.answers.items() if -1 < landed < 0 and view.round.takers else ():
        # It starts a third of the way, and so clear of its thrower's face.
        share = (1 + 2 * view.seconds / _THROW_SECONDS) / 3
        thrown = art.vegetable(answer.button, 24)
        canvas.draw_centred(thrown, *motion.between(view.spots[seat], mouth, share, arc=30))
    act = Act.SHOCK if now.slipped else Act.LAUGH if is_served else Act.STAND
    cockroach.draw(canvas, *cook, act, view.clock)
    art.stand(canvas, STAGE["hat"], cook[0], cook[1] - 38)
    if is_naming:
        named = kitchen.wanted if now.telling is None else kitchen.recipe[now.telling]
        x, y = cook[0] + 55, cook[1] - 30
        canvas.draw_centred(panels.panel(56, 56, "www"), x, y)
        canvas.draw(STAGE["tail"], x - 34, y + 2)
        canvas.draw_centred(art.vegetable(named, 48), x, y)
        if now.slipped:
            canvas.draw_centred(art.icon("tick", 24), x + 22, y - 17)
    if is_served:
        sparkle.burst(canvas, *mouth, landed, 44)
        for number, (x, y) in enumerate(view.spots.values()):
            if share := motion.progress(landed, _THROW_SECONDS, number / 10):
                end = (x, y) if view.flat else (x, y + 16)
                canvas.draw_centred(STAGE["bowl"], *motion.between(mouth, end, share, arc=30))


def _draw_recipe(canvas: Canvas, view: View, now: _Moment) -> None:
    """Draws the card with a place for each vegetable, which shows once it is named or added."""
    kitchen: Kitchen = view.shows
    size, apart, middle = (16, 17, -58) if view.flat else (24, 25, -36)
    slots = places.grid(kitchen.size, apart, across=_IN_A_ROW if view.flat else kitchen.size)
    width, height = (2 * -corner + apart + 6 for corner in slots[0])
    canvas.draw_centred(panels.panel(width, height, panels.WHITE), 0, middle + 1)
    shown = now.added + now.slipped if now.telling is None else now.telling + 1
    for number, (x, y) in enumerate(slots):
        if number < shown:
            sprite = art.vegetable(kitchen.recipe[number], size)
        elif number == shown and view.phase is Phase.ASK:
            canvas.draw_centred(panels.panel(size, size, panels.BLUE), x, middle + y)
            sprite, y = art.icon("question", 16), y + motion.sway(view.seconds, 1, 0.8)
        else:
            sprite = STAGE["blank"]
        canvas.draw_centred(sprite, x, middle + y)


def _draw_hearts(canvas: Canvas, view: View, now: _Moment, x: int, y: int) -> None:
    """Draws the hearts, and beneath them the time once it runs short."""
    canvas.draw_centred(panels.panel(58, 22, panels.WHITE), x, y + 1)
    for number in range(HEARTS):
        heart = art.icon("heart", 16)
        is_breaking = now.slipped and number == now.hearts
        jump = motion.hop(motion.progress(view.seconds, 0.4), 8) if is_breaking else 0
        heart = heart if number < now.hearts else heart.silhouette("s")
        canvas.draw_centred(heart, x + 17 * (number - 1), y - jump)
    if share := view.time_left:
        panels.timer(canvas, share, x - 29, y + 12, 58)


def _draw_pot(canvas: Canvas, view: View, landed: float, *, is_burnt: bool) -> None:
    """Draws the pot on its stove, which stands on the origin."""
    pot = STAGE["pot"].recoloured("oay", "qxs") if is_burnt else STAGE["pot"]
    art.stand(canvas, motion.squashed(pot, landed), 0, -10)
    art.stand(canvas, STAGE[f"hob-{motion.cycle((0, 1), view.clock)}"], 0, 0)
    if is_burnt:
        art.stand(canvas, motion.popped(STAGE["smoke"], landed), 0, -44)
    else:
        sparkle.steam(canvas, 0, -48, view.clock)
