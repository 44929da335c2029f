"""A lesson on the stage: the card, and at its left whatever bars it."""

from kakerlak.games.salad.views.stage import art, table
from kakerlak.games.salad.views.stage.art import ART, BIG, SMALL
from kakerlak.games.salad.views.state import Example
from kakerlak.kit.goes import TEACHER
from kakerlak.kit.stage import animals, motion, panels, prompts, sparkle
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.views.facing import facing
from kakerlak.ui.buttons import LEFT, RIGHT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.translation import _

_CARD, _ALONE, _ROBOT = (176, 73), (124, 73), (42, 100)
_MEMORY_X = 92


def draw_example(example: Example, canvas: Canvas, seconds: float) -> None:
    """Draws the robot's turn before the example, which then moves aside for the new card."""
    canvas.draw(ART["lesson-table"], 0, 0)
    last, said = example.position.last_card, example.position.said
    moved = motion.ease_in_out(motion.progress(seconds, 0.25, example.turns_at))
    turned = seconds >= example.lead_in - 1e-6
    middle = _CARD if last else _ALONE
    if last and said:
        animals.draw(canvas, TEACHER, *_ROBOT, Mood.WAIT if moved else Mood.SLAP, seconds)
        card_y, word_y = (54, 98) if example.follows_fib else (_CARD[1], 0)
        at = motion.between(_CARD, (_MEMORY_X, card_y), moved)
        whole = (
            art.card(last, SMALL) if moved == 1 else table.sized(art.card(last), BIG, SMALL, moved)
        )
        canvas.draw_centred(whole, *at)
        if example.follows_fib or not moved:
            bubble = motion.popped(art.bubble(art.vegetable(said, 32), "left"), seconds)
            canvas.draw_centred(
                bubble, *motion.between((_MEMORY_X, 73), (_MEMORY_X, word_y), moved)
            )
        if turned:
            like_card = last.vegetable is example.card.vegetable
            canvas.draw_centred(ART["equals"], 126, card_y if like_card else word_y)
            for y in (card_y, word_y) if example.follows_fib else ():
                canvas.draw_centred(shared.icon("cross", 16), _MEMORY_X + 17, y - 14)
    if turned:
        canvas.draw_centred(art.card(example.card), *middle)
        panels.caption(canvas, _(example.caption), 10, 124, 196)
    elif seconds >= example.turns_at:
        flown = motion.progress(seconds, 0.28, example.turns_at)
        back = table.sized(art.card(None), 22, BIG, flown)
        edge = motion.progress(seconds, 0.12, example.turns_at + 0.28)
        narrowed = back.resized(back.width - 12 * round(5 * edge), back.height)
        canvas.draw_centred(narrowed, *motion.between((160, 130), middle, flown))


def draw_goal(canvas: Canvas, player: Player, cards: int, each: float, seconds: float) -> None:
    """Draws a player who plays one of `cards` every `each` seconds, and then has won."""
    left = max(cards - int(seconds / each + 1e-6), 0)
    with facing(canvas, player.seat):
        canvas.draw(ART["lesson-table"], 0, 0)
        animals.draw(canvas, player, 100, 112, Mood.HOLD if left else Mood.WIN, seconds)
        if left:
            canvas.draw_centred(art.fan(left), 100, 101)
        panels.badge(canvas, left, 100, 122, paint=panels.GOLD)
        for index in range(cards if left else 0):
            flown = motion.ease_out(motion.progress(seconds, 0.3, each * (index + 1) - 0.3))
            if flown:
                at = motion.between((100, 101), (206 + 4 * index, 84), flown, arc=20)
                canvas.draw_centred(table.sized(art.card(None, SMALL), 22, SMALL, flown), *at)
        if not left:
            won = seconds - cards * each
            canvas.draw_centred(motion.popped(shared.icon("trophy", 56), won), 210, 84)
            sparkle.twinkle(canvas, 210, 84, won, 36)
        panels.caption(canvas, _("No cards left? You win!"), 12)
        canvas.draw(panels.panel(220, 28), 50, 141)
        for x, button in ((68, LEFT), (92, RIGHT)):
            prompts.draw_button(canvas, button, x, 154, size=20, down=True)
        panels.write(canvas, _("hold to pause"), 176, 150, room=136)
        canvas.draw_centred(shared.icon("pause", 16), 257, 154)
