"""Draws a contest's stage: its room, the players with their scores, and the game in the middle."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace

from kakerlak.kit.rounds.hooks import Hooks
from kakerlak.kit.rounds.view import Phase, View
from kakerlak.kit.stage import animals, art, motion, panels, places, prompts, rooms, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.panels import PLINTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.translation import _

SOFA_Y, _FLAT_Y = 60, 90
_BALLOON_X = -21
_POINTED_AT_SECONDS = 0.6
"""How long before the question the player whose turn it is gets pointed at."""


def draw(canvas: Canvas, game: Hooks, view: View) -> None:
    flat = not places.is_sofa(canvas.table)
    where = places.places(canvas.table, view.players, aside=flat)
    x, y = panels.MIDDLE, _FLAT_Y if flat else SOFA_Y
    middles = {seat: place.point(up=PLINTH + animals.HEIGHT // 2) for seat, place in where.items()}
    spots = {seat: (across - x, down - y) for seat, (across, down) in middles.items()}
    view = replace(view, spots=spots, flat=flat)
    with lighting(canvas, game, view):
        draw_room(canvas, game, view)
        for seat, place in where.items():
            with place.seen(canvas):
                _draw_player(canvas, game, view, seat, place)
    with canvas.moved(x, y):
        game.draw_stage(canvas, view)


def draw_opening(canvas: Canvas, game: Hooks, view: View) -> None:
    """Draws the game's cover and name in its room, while its rule is said and the players wave."""
    flat = not places.is_sofa(canvas.table)
    draw_room(canvas, game, replace(view, flat=flat))
    for seat, place in places.places(canvas.table, view.players, aside=flat).items():
        with place.seen(canvas):
            player = view.players[seat]
            animals.draw(canvas, player, 0, -PLINTH, Mood.WAVE, view.clock, small=place.small)
    top = 80 if flat else 66
    canvas.draw_centred(panels.panel(54, 54, panels.GOLD), panels.MIDDLE, top - 25)
    canvas.draw_centred(game.stage_cover(), panels.MIDDLE, top - 25)
    panels.title(canvas, _(game.title), top)


def lighting(canvas: Canvas, game: Hooks, view: View) -> AbstractContextManager[None]:
    """Darkens what the `with` block draws, if the game has put the light out."""
    return canvas.recoloured(*rooms.NIGHT) if game.is_dark(view) else nullcontext()


def draw_room(canvas: Canvas, game: Hooks, view: View) -> None:
    name = "flat-room" if view.flat else "room"
    if game.scenery and name in game.scenery:
        canvas.draw(game.scenery[name], 0, 0)
    else:
        rooms.draw(canvas, "table" if view.flat else "kitchen")


def _draw_player(canvas: Canvas, game: Hooks, view: View, seat: int, place: places.Place) -> None:
    is_near = view.seconds > view.question.lead_in - _POINTED_AT_SECONDS
    is_due = is_near if view.phase is Phase.LEAD_IN else view.phase is Phase.ASK
    mood, has_turn = game.mood(view, seat), is_due and seat == view.turn
    if has_turn and mood:
        canvas.draw_centred(art.ICONS["spot"], 0, -PLINTH - 2)
    if mood and view.stars[seat]:
        # A star would look like a prize, and these go to whoever is behind.
        art.stand(canvas, art.ICONS["balloon"], _BALLOON_X, -PLINTH - 5)
    if mood:
        _draw_animal(canvas, view, seat, mood, small=place.small)
    if not game.together:
        has_gained = view.phase is Phase.VERDICT and view.tally.gains.get(seat, 0) > 0
        gold = (has_gained and mood in (Mood.CHEER, None)) or (has_turn and not mood)
        panels.plinth(canvas, view.tally.scores[seat], place.room, gold=gold)
    if seat in view.new_stars:
        sparkle.twinkle(canvas, _BALLOON_X, -52, view.clock, 14)
    if has_turn and mood:
        canvas.draw_centred(art.icon("right", 16), motion.sway(view.clock, 2, 0.8) - 24, -28)


def _draw_animal(canvas: Canvas, view: View, seat: int, mood: Mood, *, small: bool) -> None:
    """Draws an animal with its answer, which is in an envelope for as long as it is secret."""
    player, away = view.away.get(seat, view.players[seat]), seat in view.away
    answer, is_right = view.round.answers.get(seat), seat not in view.round.wrong
    is_shown = answer and not view.is_secret and (view.round.hides_answers or not is_right)
    # The answer would hide a small animal, and the mouth of a large one that did not rise.
    lift, x = (0, 19) if small else (5 * bool(is_shown), 0)
    animals.draw(canvas, player, 0, -PLINTH, mood, view.clock, away=away, small=small, lift=lift)
    if answer and view.is_secret:
        canvas.draw_centred(art.ICONS["envelope"], 0, -PLINTH - 10)
    elif answer and is_shown:
        prompts.draw_judged(
            canvas, answer.also or answer.button, x, -PLINTH - 12, is_right=is_right
        )
