"""The stage's pictures of a streak's end, a player's figures, the best streaks and a replay."""

from kakerlak.games.salad.rules import Card, Rule, Word
from kakerlak.games.salad.rules.referee import Answer, Figures, Turn
from kakerlak.games.salad.views.stage import art, mistake, table
from kakerlak.games.salad.views.state import RULES, Streaks, TableState, figure_rows, streak_rows
from kakerlak.kit.art import STAGE_ART
from kakerlak.kit.stage import animals, motion, panels, prompts, rooms, sparkle
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.views import pages
from kakerlak.kit.views.facing import facing
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.game import Player
from kakerlak.ui.translation import _


def draw_streak(
    canvas: Canvas, player: Player, score: int, streaks: Streaks, place: int | None, seconds: float
) -> None:
    """Draws a streak's score counting up over its player, beside the best streaks."""
    with facing(canvas, player.seat):
        rooms.draw(canvas, "party")
        animals.draw_hero(canvas, player, 84, 160, 0 if place is None else seconds)
        if place is not None:
            sparkle.confetti(canvas, seconds)
        counted = round(score * motion.ease_out(motion.progress(seconds, 0.8)))
        canvas.draw(panels.panel(148, 46, panels.NIGHT), 144, 9)
        digits = shared.number(counted, 40 if score < 100 else 20)
        canvas.draw_centred(digits, 182, 33 + digits.height // 12)
        panels.write(canvas, _("in a row"), 252, 28, room=72, colour="w")
        canvas.draw(panels.panel(148, 115), 144, 57)
        _draw_streaks(canvas, streaks, 150, 62, 136, place)


def draw_best_streaks(canvas: Canvas, streaks: Streaks) -> None:
    canvas.draw_centred(STAGE_ART["pedestal"], 68, 114)
    canvas.draw_centred(shared.icon("trophy", 56), 68, 75)
    _draw_streaks(canvas, streaks, 114, 33, 176)
    panels.title(canvas, _("Streaks"), 7)


def _draw_streaks(
    canvas: Canvas, streaks: Streaks, x: int, y: int, width: int, mark: int | None = None
) -> None:
    for place, (name, score) in enumerate(streak_rows(streaks)):
        top = y + 21 * place
        canvas.draw(panels.panel(width, 20, panels.GOLD if place == mark else panels.WHITE), x, top)
        who = streaks[place][0] if score else None
        picture = shared.icon("star" if score else "star-empty", 12)
        if who and who in CHARACTERS:
            picture = animals.head(Player(1, character=who))
        canvas.draw_centred(picture, x + 12, top + 10)
        if score:
            taken = panels.write(canvas, score, x + width - 6, top + 5, align="right")
            panels.write(canvas, name, x + 24, top + 5, align="left", room=width - 34 - taken)


def draw_figures(canvas: Canvas, player: Player, figures: Figures) -> None:
    pages.draw_portrait(canvas, player)
    for row, (icon, text) in enumerate(figure_rows(figures)):
        shown = "tick" if icon == "cross" and not figures.mistakes else icon
        pages.draw_row(canvas, (shown, text, ""), 36 + 21 * row)
    if figures.worst:
        canvas.draw(panels.panel(172, 58, panels.WHITE), 122, 78)
        _draw_rule(canvas, figures.worst, 149, 103)
        panels.write(canvas, _("Most often:"), 236, 84, room=108)
        panels.paragraph(canvas, _(RULES[figures.worst]), 181, 98, 110, 34)
    elif figures.milliseconds is not None:
        canvas.draw_centred(shared.icon("crown"), 208, 97)
        sparkle.twinkle(canvas, 208, 100, 0.2, 22)
        panels.write(canvas, _("Flawless!"), 208, 120, room=168)


def _draw_rule(canvas: Canvas, rule: Rule, x: int, y: int) -> None:
    """Draws an example of a rule: a card with its right answer, or else what was wrong."""
    if rule in (Rule.TRUTH, Rule.COCKROACH, Rule.NO_COCKROACH):
        taboo = rule is Rule.COCKROACH
        canvas.draw_centred(art.card(Card(Word.TOMATO, taboo), art.SMALL), x - 2, y)
        right = Button.COCKROACH if taboo else Button.TOMATO
        prompts.draw_judged(canvas, right, x + 9, y + 19, is_right=True)
        return
    also = Word.PEPPER if rule is Rule.STAMMER else None
    answer = Answer(None if rule is Rule.LATE else Word.TOMATO, also=also)
    mistake.draw_reason(canvas, x, y, rule, answer)
    canvas.draw_centred(STAGE_ART["wrong"], x + 18, y + 16)


def draw_replay(canvas: Canvas, state: TableState, turn: Turn) -> None:
    """Draws a turn that is played again, between the edges of a film."""
    seconds = state.now - state.judged_at
    if seconds < 0:
        table.draw(canvas, state)
    elif turn.broken:
        mistake.draw_pounce(canvas, state, seconds)
    else:
        where = table.draw(canvas, state, {turn.seat: (Mood.CHEER, seconds)})
        if where.sofa:
            table.draw_coach(canvas, state, where)
        sparkle.burst(canvas, *where.places[turn.seat].point(0, 28), seconds, 40)
    _draw_film(canvas)


def draw_title(
    canvas: Canvas, player: Player, title: str, figure: str, turn: Turn, seconds: float
) -> None:
    """Draws the player beside a still of the turn: its card, their word, and its figure."""
    with facing(canvas, player.seat):
        rooms.draw(canvas, "party")
        if turn.broken:
            for x, y in ((72, 76), (94, 84), (82, 96)):
                canvas.draw_centred(art.card(None, art.SMALL), x, y)
            animals.draw(canvas, player, 84, 160, Mood.STRAIN, seconds)
        else:
            animals.draw_hero(canvas, player, 84, 160, seconds)
        slid = motion.ease_out(motion.progress(seconds, 0.3))
        with canvas.moved(214 + round(180 * (1 - slid)), 92):
            canvas.draw_centred(panels.panel(148, 96, panels.NIGHT), 0, 0)
            with canvas.clipped(-72, -48, 144, 96):
                for y in (-47, 39):
                    canvas.draw(art.ART["film"], -74, y)
            canvas.draw_centred(art.card(turn.card), 30, 0)
            _draw_word(canvas, turn)
            if slid == 1:
                icon, paint = ("cards", panels.GREY) if turn.broken else ("clock", panels.GOLD)
                panels.badge(canvas, figure, 0, 58, picture=shared.icon(icon, 16), paint=paint)
        panels.title(canvas, _(title), 16)
        _draw_film(canvas)


def _draw_word(canvas: Canvas, turn: Turn) -> None:
    """Draws the word with its verdict, below the barred vegetable if the card needed a fib."""
    word, y = turn.answer.word, -4
    if turn.position.needs_fib(turn.card):
        y, is_barred = 16, word in turn.position.barred()
        art.draw_barred(canvas, [word if word and is_barred else turn.card.vegetable], -44, -22)
    art.draw_words(canvas, -44, y, word)
    canvas.draw_centred(STAGE_ART["wrong" if turn.broken else "right"], -20, y + 12)


def _draw_film(canvas: Canvas) -> None:
    for x in (0, canvas.width - 8):
        canvas.draw(art.ART["film"].turned(1), x, -12)
