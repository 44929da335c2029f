"""Draws the end of a match, and the records."""

from collections.abc import Mapping, Sequence

from kakerlak.games.garden import sounds
from kakerlak.games.garden.animation import BINDING_SECONDS
from kakerlak.games.garden.records import ModeRecord
from kakerlak.games.garden.rules import PAGES, PAGES_PER_STAR, Position
from kakerlak.games.garden.views.stage.art import ART, backdrop, draw_half, emblem
from kakerlak.games.garden.views.state import State
from kakerlak.kit.stage import animals, motion, panels, places, prompts, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import icon
from kakerlak.kit.views.facing import facing
from kakerlak.ui.buttons import OK
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Mode, Player
from kakerlak.ui.translation import _

_BOOK = (160, 88)
_STARS = PAGES // PAGES_PER_STAR
_FLIGHT_SECONDS = 0.6


def draw_ending(canvas: Canvas, state: State) -> None:
    """Draws the friends outside the wall with their book, or the king who was back first."""
    end, players, seconds = state.position, state.players, state.seconds
    canvas.draw(backdrop("outside" if end.escaped else "outside-at-night"), 0, 0)
    bound = seconds - BINDING_SECONDS
    if end.escaped:
        _draw_binding(canvas, end, seconds)
        sparkle.confetti(canvas, bound)
        mood = Mood.WIN if bound > 0 else Mood.CLAP
    else:
        walked = motion.ease_out(motion.progress(seconds, 1.0))
        canvas.draw_centred(motion.popped(ART["padlock"], seconds - 1.0), 160, 80)
        canvas.draw_centred(ART["king-64"], *motion.between((-30, 86), (104, 86), walked))
        mood = Mood.WINCE if 1.0 < seconds < 3.0 else Mood.THINK
    seated = places.row(sorted(player.seat for player in players))
    # Beside the book there is room for two in close-up.
    heroes = end.escaped and len(players) == 2 and not any(map(state.is_away, players))
    for player in players:
        place = seated[player.seat]
        if heroes:
            animals.draw_hero(canvas, player, 94 if place.x < _BOOK[0] else 226, place.y, seconds)
        else:
            animals.draw(
                canvas, player, place.x, place.y, mood, seconds, away=state.is_away(player)
            )
    panels.title(canvas, _("Escaped!") if end.escaped else _("The king is back!"))
    if bound > 0 and end.saved:
        panels.badge(canvas, len(end.saved), 160, 112 + 16 * heroes, picture=icon("book", 16))


def draw_send_off(canvas: Canvas, people: Sequence[Player], seconds: float) -> None:
    """Draws the learners cheering under the shapes of the twelve tales that they can now save."""
    learners = {player.seat: player for player in people}
    with facing(canvas, next(iter(learners), None)):
        canvas.draw(backdrop("outside"), 0, 0)
        canvas.draw_centred(panels.panel(190, 70), 160, 80)
        for number in range(PAGES):
            shape = motion.popped(emblem(number + 1, 24).silhouette("t"), seconds - 0.06 * number)
            canvas.draw_centred(shape, 85 + 30 * (number % 6), 64 + 30 * (number // 6))
        for seat, place in places.row(sorted(learners)).items():
            animals.draw(canvas, learners[seat], place.x, place.y, Mood.CHEER, seconds)
        panels.caption(canvas, _(sounds.WELL_DONE.words[0]), 9)
        prompts.draw_press(canvas, OK, 282, 76, seconds, touch=OK)


def draw_records(canvas: Canvas, tallies: Mapping[Mode, ModeRecord]) -> None:
    """Draws each mode's picture over its stars, its best book and its escapes."""
    for column, (mode, tally) in enumerate(tallies.items()):
        x = 58 + 68 * column
        canvas.draw_centred(panels.panel(54, 55, panels.GOLD if tally.best else panels.GREY), x, 48)
        canvas.draw_centred(ART[f"mode-{mode.key}"], x, 47)
        panels.write(canvas, _(mode.title), x, 78, room=64)
        for star in range(_STARS):
            name = "star" if star < tally.best // PAGES_PER_STAR else "star-empty"
            canvas.draw_centred(icon(name, 16), x + 17 * (star - 1), 97)
        panels.badge(canvas, tally.best, x, 114, picture=icon("book", 16))
        escapes = tally.escapes_shown if tally.games else "–"
        panels.badge(canvas, escapes, x, 132, picture=icon("door", 16))


def _draw_binding(canvas: Canvas, end: Position, seconds: float) -> None:
    """Draws the pages as they fly from both sides into the book, and then its stars."""
    every = (BINDING_SECONDS - _FLIGHT_SECONDS) / len(end.saved)
    for number, page in enumerate(end.saved):
        flown = motion.progress(seconds, _FLIGHT_SECONDS, number * every)
        if 0 < flown < 1:
            start = (340 if number % 2 else -20), 100 - 20 * (number % 3)
            draw_half(canvas, page, 24, motion.between(start, _BOOK, flown, arc=30))
    bound = seconds - BINDING_SECONDS
    canvas.draw_centred(motion.squashed(ART["book-64"], bound), *_BOOK)
    sparkle.burst(canvas, *_BOOK, bound, 60)
    for star in range(_STARS):
        sprite = icon("star", 24) if star < end.stars else icon("star-empty", 16)
        x, y = _BOOK[0] + 28 * (star - 1), 48 - 4 * (star == 1)
        canvas.draw_centred(motion.popped(sprite, bound - 0.25 * star), x, y)
