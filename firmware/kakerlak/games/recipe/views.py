"""Draws The Cook's Recipe on the OLED and on the stage."""

from math import ceil

from kakerlak.games.recipe.rules import HEARTS, Kitchen
from kakerlak.kit.rounds import Phase, Round, Tally, View
from kakerlak.kit.stage import art, cockroach, motion, panels, rooms, sparkle
from kakerlak.kit.stage.cockroach import Act
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import Sheet, emblem

ART = Sheet("kakerlak.games.recipe", "assets/art.txt")
STAGE = Sheet("kakerlak.games.recipe", "assets/stage.txt")

TELL_SECONDS = 0.9
"""How long the cook takes over each vegetable."""

_THROW_SECONDS = 0.4
_IN_A_ROW = 5


def after(round: Round, tally: Tally) -> Kitchen:
    """Returns the kitchen as a turn left it."""
    kitchen: Kitchen = round.question.shows
    if round.takers:
        return kitchen.after_right()
    return kitchen.after_slip() if round.wrong else kitchen.after_pass(len(tally.seats))


def _being_told(view: View) -> tuple[int, float] | None:
    """Returns which vegetable the cook is holding up, and for how many seconds it has been."""
    number, share = divmod(view.seconds / TELL_SECONDS - 0.5, 1)
    telling = view.phase is Phase.LEAD_IN and view.shows.is_told and 0 <= number < view.shows.size
    return (int(number), share * TELL_SECONDS) if telling else None


def _now(view: View) -> tuple[int, int, bool]:
    """Returns how many vegetables are in the pot, the hearts, and whether one was just lost."""
    kitchen: Kitchen = view.shows
    if view.phase is not Phase.VERDICT:
        return (
            kitchen.added * (view.phase is Phase.ASK or not kitchen.is_told),
            kitchen.hearts,
            False,
        )
    hearts = after(view.round, view.tally).hearts
    return kitchen.added + bool(view.round.takers), hearts, hearts < kitchen.hearts


def _slots(count: int, apart: int, in_a_row: int) -> list[motion.Point]:
    """Returns the middle of each vegetable's place on the recipe, about its own middle."""
    rows = ceil(count / in_a_row)
    across = ceil(count / rows)
    cells = (divmod(number, across) for number in range(count))
    return [((2 * x + 1 - across) * apart // 2, (2 * y + 1 - rows) * apart // 2) for y, x in cells]


def draw(canvas: Canvas, view: View) -> None:
    kitchen: Kitchen = view.shows
    added, hearts, slipped = _now(view)
    if told := _being_told(view):
        canvas.draw_centred(emblem(Button(kitchen.dish[told[0]]), 48), 64, 28)
        for number, (x, _) in enumerate(_slots(kitchen.size, 8, kitchen.size)):
            canvas.draw_centred(ART["dot" if number <= told[0] else "no-dot"], 64 + x, 59)
        return
    if view.phase is Phase.LEAD_IN and kitchen.is_told and view.seconds < TELL_SECONDS:
        canvas.draw_centred(ART["cover"], 64, 32)
        return
    for number, (x, y) in enumerate(_slots(kitchen.size, 14, _IN_A_ROW)):
        if number < added or (slipped and number == added):
            sprite = emblem(Button(kitchen.dish[number]), 12)
        else:
            sprite = ART["next" if number == added else "no-dot"]
        canvas.draw_centred(sprite, 64 + x, 14 + y)
    if added == kitchen.size:
        canvas.draw_centred(ART["served"], 54, 46)
    elif slipped or added:
        latest = kitchen.wanted if slipped else kitchen.dish[added - 1]
        canvas.draw_centred(emblem(Button(latest), 24), 54, 42)
        if not slipped:
            canvas.draw_centred(ART["rim"], 54, 57)
    else:
        canvas.draw_centred(ART["pot"], 54, 46)
    for heart in range(HEARTS):
        canvas.draw(ART["heart" if heart < hearts else "no-heart"], 84, 32 + 10 * heart)
    if share := view.time_left:
        canvas.fill(98, 62 - round(30 * share), 2, round(30 * share))


def draw_room(canvas: Canvas, view: View) -> None:
    if view.flat:
        canvas.draw(STAGE["counter"], 0, 0)
    else:
        rooms.draw(canvas, "kitchen")


def draw_stage(canvas: Canvas, view: View) -> None:
    kitchen: Kitchen = view.shows
    added, hearts, slipped = _now(view)
    served = view.phase is Phase.VERDICT and added == kitchen.size
    pot = (0, 16 if view.flat else 26)
    _draw_recipe(canvas, view, added, slipped=slipped)
    _draw_cook(canvas, view, Act.SHOCK if slipped else Act.LAUGH if served else Act.STAND)
    landed = (
        view.seconds - _THROW_SECONDS if view.phase is Phase.VERDICT and view.round.answers else -1
    )
    sprite = STAGE["pot"].recoloured("oay", "qxs") if slipped and landed > 0 else STAGE["pot"]
    sprite = motion.squashed(sprite, landed)
    canvas.draw(sprite, -sprite.width // 2, pot[1] + 26 - sprite.height)
    canvas.draw_centred(STAGE[f"fire-{ticks(view.seconds, 0.2) % 2}"], 0, pot[1] + 25)
    for puff in range(3):
        share = (view.seconds / 1.5 + puff / 3) % 1
        steam = STAGE["smoke" if slipped and landed > 0 else f"steam-{int(share * 3)}"]
        canvas.draw_centred(
            steam, 16 * puff - 16 + motion.sway(share, 2, 1), pot[1] - 20 - round(16 * share)
        )
    canvas.draw_centred(panels.panel(58, 24), 70, 11)
    for heart in range(HEARTS):
        sprite = art.icon("heart", 16)
        lost = heart >= hearts
        y = 10 - motion.hop(motion.progress(view.seconds, 0.4), 8) * (slipped and heart == hearts)
        canvas.draw_centred(sprite.silhouette("q") if lost else sprite, 53 + 17 * heart, y)
    if served:
        sparkle.burst(canvas, 0, pot[1] - 14, landed, 44)
        sparkle.twinkle(canvas, *pot, view.seconds, 40)
        _draw_bowls(canvas, view, (0, pot[1] - 16), landed)
    if slipped:
        _draw_wanted(canvas, view)
    if left := view.time_left:
        panels.timer(canvas, left, 42, 26, 56)
    _draw_vegetable(canvas, view, (0, pot[1] - 16))


def _draw_wanted(canvas: Canvas, view: View) -> None:
    """Draws the cook saying which vegetable it should have been."""
    wanted = art.vegetable(Button(view.shows.wanted), 32)
    if view.seconds > _THROW_SECONDS:
        panels.bubble(canvas, wanted, -66, -26 if view.flat else 4)


def _draw_bowls(canvas: Canvas, view: View, start: motion.Point, seconds: float) -> None:
    """Draws a bowl of the soup that flies to each player."""
    for number, (x, y) in enumerate(view.spots.values()):
        if share := motion.progress(seconds, _THROW_SECONDS, number / 10):
            end = (x, y) if view.flat else (x, y + 13)
            canvas.draw_centred(STAGE["bowl"], *motion.between(start, end, share, arc=30))


def _draw_recipe(canvas: Canvas, view: View, added: int, *, slipped: bool) -> None:
    """Draws the card with a place for each vegetable, which shows once it is in the pot."""
    kitchen: Kitchen = view.shows
    size, apart, middle = (16, 17, -52) if view.flat else (24, 26, -38)
    slots = _slots(kitchen.size, apart, _IN_A_ROW if view.flat else kitchen.size)
    width, height = (2 * -corner + apart + 8 for corner in slots[0])
    canvas.draw_centred(panels.panel(width, height), 0, middle + 1)
    told = _being_told(view)
    for number, (x, y) in enumerate(slots):
        if number < added or (slipped and number == added) or (told and number <= told[0]):
            sprite = art.vegetable(Button(kitchen.dish[number]), size)
        elif number == added and view.phase is Phase.ASK:
            sprite, y = art.icon("question", 16), y + motion.sway(view.seconds, 1, 0.8)
        else:
            sprite = STAGE["blank"]
        canvas.draw_centred(sprite, x, middle + y)


def _draw_cook(canvas: Canvas, view: View, act: Act) -> None:
    feet = 28 if view.flat else 56
    canvas.draw_centred(art.ICONS["shadow"], -66, feet - 1)
    cockroach.draw(canvas, -66, feet, act, view.seconds)
    canvas.draw_centred(STAGE["hat"], -66, feet - 48)


def _draw_vegetable(canvas: Canvas, view: View, mouth: motion.Point) -> None:
    """Draws the vegetable that the cook holds up, or that a player throws into the pot."""
    if told := _being_told(view):
        sprite = motion.popped(art.vegetable(Button(view.shows.dish[told[0]]), 48), told[1])
        canvas.draw_centred(sprite, mouth[0], mouth[1] - 8)
    elif view.phase is Phase.VERDICT and view.seconds < _THROW_SECONDS:
        for seat, answer in view.round.answers.items():
            start, share = view.spots.get(seat, (60, 50)), view.seconds / _THROW_SECONDS
            thrown = art.vegetable(answer.also or answer.button, 32)
            canvas.draw_centred(thrown, *motion.between(start, mouth, share, arc=36))
