"""Draws the end of a match, and the records."""

from collections.abc import Collection, Mapping, Sequence

from kakerlak.games.garden.records import Tally
from kakerlak.games.garden.rules import PAGES, PAGES_PER_STAR, Position
from kakerlak.games.garden.views.oled.results import BINDING_SECONDS
from kakerlak.games.garden.views.stage.art import ART, half
from kakerlak.kit.stage import animals, motion, panels, places, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import icon
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.scene import ticks
from kakerlak.ui.translation import _

_BOOK = (160, 82)
_STARS = PAGES // PAGES_PER_STAR
_FLIGHT_SECONDS = 0.6


def draw_ending(
    canvas: Canvas, end: Position, players: Sequence[Player], away: Collection[int], seconds: float
) -> None:
    """Draws the friends outside the wall with their book, or the king who was back first."""
    canvas.draw(ART["outside" if end.escaped else "outside-at-dusk"], 0, 0)
    bound = seconds - BINDING_SECONDS
    if end.escaped:
        _draw_binding(canvas, end, seconds)
        sparkle.confetti(canvas, bound)
        mood = Mood.WIN if bound > 0 else Mood.CLAP
    else:
        king = ART["king-wave-64" if ticks(seconds, 0.4) % 2 else "king-64"]
        walked = motion.ease_out(motion.progress(seconds, 1.0))
        canvas.draw_centred(king, *motion.between((350, 82), (160, 82), walked))
        mood = Mood.WINCE if 0.6 < seconds < 1.6 else Mood.WAVE if bound > 0 else Mood.WAIT
    seated = places.row(sorted(player.seat for player in players))
    # Beside the book there is room for two in close-up.
    heroes = end.escaped and len(players) == 2 and not away
    for player in players:
        place = seated[player.seat]
        if heroes:
            animals.draw_hero(canvas, player, 70 if place.x < _BOOK[0] else 250, place.y, seconds)
        else:
            animals.draw(canvas, player, place.x, place.y, mood, seconds, away=player.seat in away)
    panels.title(canvas, _("Escaped!") if end.escaped else _("The king is back!"))
    if bound > 0 and end.saved:
        panels.badge(canvas, len(end.saved), 160, 106, picture=icon("book", 16))


def draw_records(canvas: Canvas, tallies: Mapping[str, Tally]) -> None:
    """Draws the results of each mode, by its title."""
    panels.write(canvas, _("Escapes"), 160, 24, room=70)
    panels.write(canvas, _("Best"), 245, 24, room=80)
    for row, (title, tally) in enumerate(tallies.items()):
        y = 40 + 25 * row
        canvas.draw(panels.panel(256, 23, panels.WHITE), 32, y)
        panels.write(canvas, _(title), 40, y + 6, room=86, align="left")
        panels.write(canvas, tally.escapes_shown, 160, y + 6, room=60)
        panels.write(canvas, str(tally.best), 222, y + 6, align="right")
        for star in range(_STARS):
            name = "star" if star < tally.best // PAGES_PER_STAR else "star-empty"
            canvas.draw(icon(name, 16), 229 + 18 * star, y + 3)


def _draw_binding(canvas: Canvas, end: Position, seconds: float) -> None:
    """Draws the pages as they fly from both sides into the book, and then its stars."""
    every = (BINDING_SECONDS - _FLIGHT_SECONDS) / len(end.saved)
    for number, page in enumerate(end.saved):
        flown = motion.progress(seconds, _FLIGHT_SECONDS, number * every)
        if 0 < flown < 1:
            start = (340 if number % 2 else -20), 100 - 20 * (number % 3)
            canvas.draw_centred(half(page, 24), *motion.between(start, _BOOK, flown, arc=30))
    bound = seconds - BINDING_SECONDS
    canvas.draw_centred(motion.squashed(ART["book-64"], bound), *_BOOK)
    sparkle.burst(canvas, *_BOOK, bound, 60)
    for star in range(_STARS):
        sprite = icon("star", 24) if star < end.stars else icon("star-empty", 16)
        x, y = _BOOK[0] + 28 * (star - 1), 46 - 4 * (star == 1)
        canvas.draw_centred(motion.popped(sprite, bound - 0.25 * star), x, y)
