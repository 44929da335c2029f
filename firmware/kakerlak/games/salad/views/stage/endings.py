"""The stage's pictures of a streak's end, a player's figures, the best streaks and a replay."""

from kakerlak.games.salad.rules import Card, Rule, Word
from kakerlak.games.salad.rules.referee import Tally, Turn
from kakerlak.games.salad.views.stage import art, mistake, table
from kakerlak.games.salad.views.state import RULES, Streaks, TableState, streak_rows
from kakerlak.kit.awards import show_milliseconds
from kakerlak.kit.stage import animals, motion, panels, rooms, sparkle
from kakerlak.kit.stage import art as shared
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.views.facing import facing
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import CHARACTERS, character
from kakerlak.ui.game import Player
from kakerlak.ui.translation import _, ngettext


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


def draw_best_streaks(streaks: Streaks, canvas: Canvas) -> None:
    canvas.draw_centred(shared.icon("trophy", 56), 66, 86)
    _draw_streaks(canvas, streaks, 110, 35, 176)
    panels.title(canvas, _("Streaks"))


def _draw_streaks(
    canvas: Canvas, streaks: Streaks, x: int, y: int, width: int, mark: int | None = None
) -> None:
    for place, (name, score) in enumerate(streak_rows(streaks)):
        top = y + 21 * place
        canvas.draw(panels.panel(width, 20, panels.GOLD if place == mark else panels.WHITE), x, top)
        if score and (who := streaks[place][0]) in CHARACTERS:
            canvas.draw(animals.head(Player(1, character=who)), x + 4, top + 3)
        taken = panels.write(canvas, score, x + width - 6, top + 5, align="right")
        if score:
            panels.write(canvas, name, x + 24, top + 5, align="left", room=width - 34 - taken)
        else:
            canvas.draw(shared.icon("star-empty", 12), x + 6, top + 3)


def draw_figures(player: Player, tally: Tally, canvas: Canvas) -> None:
    canvas.draw(panels.panel(68, 96, panels.GREEN), 28, 39)
    animals.draw(canvas, player, 62, 114, Mood.WAVE)
    mistakes = ngettext("{number} mistake", "{number} mistakes", tally.mistakes)
    time = "–" if tally.milliseconds is None else show_milliseconds(tally.milliseconds)
    lines = mistakes.format(number=tally.mistakes), _("usually {time}").format(time=time)
    for row, (icon, text) in enumerate(zip(("cross", "clock"), lines, strict=True)):
        canvas.draw(shared.icon(icon, 16), 106, 40 + 19 * row)
        panels.write(canvas, text, 128, 43 + 19 * row, align="left", room=164)
    if tally.worst:
        canvas.draw(panels.panel(190, 56, panels.WHITE), 102, 79)
        example = Card(Word.TOMATO, taboo=tally.worst is Rule.COCKROACH)
        stammer = art.said(Word.TOMATO, Word.PEPPER)
        picture = mistake.reason(tally.worst, Word.TOMATO, example)
        canvas.draw_centred(stammer if tally.worst is Rule.STAMMER else picture, 133, 106)
        canvas.text(_("Most often:"), 224, 85, align="centre", colour="h")
        panels.paragraph(canvas, _(RULES[tally.worst]), 160, 97, 128, 32)
    elif tally.milliseconds is not None:
        canvas.draw(panels.panel(190, 56, panels.BLUE), 102, 79)
        canvas.draw_centred(shared.icon("crown"), 130, 106)
        panels.write(canvas, _("Flawless!"), 218, 102, room=136, colour="w")
    panels.title(canvas, _(character(player).name))


def draw_highlight(canvas: Canvas, state: TableState, turn: Turn) -> None:
    """Draws a turn that is played again, under the bars of a film."""
    seconds = state.now - state.spoken_at
    if turn.broken and state.speaker == turn.seat and state.word:
        mistake.draw_pounce(canvas, state, turn, seconds)
    elif state.card and state.word:
        where = table.draw(canvas, state, {turn.seat: (Mood.CHEER, seconds)})
        sparkle.burst(canvas, *where.places[turn.seat].point(0, 28), seconds, 40)
    else:
        table.draw(canvas, state)
    _draw_film(canvas, state.now)


def draw_highlight_title(
    canvas: Canvas, player: Player, turn: Turn, title: str, figure: str, seconds: float
) -> None:
    """Draws the player beside a still of the turn: its card, their word, and its figure."""
    with facing(canvas, player.seat):
        rooms.draw(canvas, "party")
        animals.draw_hero(canvas, player, 84, 160, seconds)
        slid = motion.ease_out(motion.progress(seconds, 0.3))
        with canvas.moved(214 + round(180 * (1 - slid)), 92):
            canvas.draw_centred(panels.panel(148, 96, panels.NIGHT), 0, 0)
            with canvas.clipped(-72, -48, 144, 96):
                for y in (-47, 39):
                    canvas.draw(art.ART["film"], -74, y)
            canvas.draw_centred(art.card(turn.card), 30, 0)
            canvas.draw_centred(art.bubble(art.said(turn.answer.word), "left"), -40, -4)
            verdict = shared.crossing(24) if turn.broken else shared.icon("tick", 24)
            canvas.draw_centred(motion.popped(verdict, seconds - 0.4), -24, 18)
            if slid == 1:
                unit = shared.icon("cards" if turn.broken else "clock", 16)
                panels.badge(canvas, figure, 0, 58, picture=unit, paint=panels.GOLD)
        panels.title(canvas, _(title), 16)
        _draw_film(canvas, seconds)


def _draw_film(canvas: Canvas, seconds: float) -> None:
    for y in (0, canvas.height - 8):
        canvas.draw(art.ART["film"], -int(seconds * 30) % 12 - 12, y)
