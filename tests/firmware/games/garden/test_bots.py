from dataclasses import replace
from random import Random

import pytest

from kakerlak.games.garden import rules
from kakerlak.games.garden.bots import STRENGTHS, Bot, Strength
from kakerlak.games.garden.rules import CELLS, Flip, Pass, Phase
from kakerlak.games.garden.set_up import PATHS, lay_out
from tests.firmware.games.garden.gardens import after, garden, random_game
from tools import garden_paths

PERFECT = Strength(studied=1, forgets=0, whims=0, depth=2)


def having_studied(position, strength=PERFECT):
    bot, study = Bot(strength, Random(0)), replace(position, phase=Phase.STUDY)
    bot.watch(rules.play(study, Pass()))
    return bot


@pytest.mark.parametrize("strength", STRENGTHS)
def test_what_lies_under_the_tiles_never_changes_a_choice(strength):
    bot = Bot(STRENGTHS[strength], Random(0))
    for number, played in enumerate(random_game(strength)):
        before = played.before
        hidden = tuple(before.half(cell) if cell in before.open else 0 for cell in CELLS)
        choices = []
        for position in (before, replace(before, halves=hidden)):
            twin = Bot(STRENGTHS[strength], Random(number))
            twin.known = dict(bot.known)
            choices.append(twin.choose(position))
        assert choices[0] == choices[1]
        bot.watch(played)


def test_a_bot_learns_what_was_open_or_glimpsed_and_nothing_else():
    bot, seen = Bot(replace(PERFECT, studied=0), Random(0)), set()
    for played in random_game(3):
        bot.watch(played)
        seen |= played.after.open | ({played.move.cell} if isinstance(played.move, Flip) else set())
        assert bot.known == {cell: played.after.half(cell) for cell in seen}


def test_weaker_bots_remember_less():
    def remembered(strength):
        bot, total = Bot(strength, Random(0)), 0
        for played in random_game(1, "easy"):
            bot.watch(played)
            total += len(bot.known)
        return total

    weak, middle, strong = map(remembered, STRENGTHS.values())
    assert weak < middle < strong < remembered(PERFECT)


def test_a_bot_that_remembers_finds_a_page_that_is_two_slides_away():
    def finds(position):
        ends = (after(position, slide) for slide in rules.slides(position.open))
        return any(end.saved and end.figures == position.figures for end in ends)

    starts = [after(lay_out("easy", 2, Random(seed)), Pass()) for seed in range(100)]
    starts = [start for start in starts if not finds(start)]
    starts = [s for s in starts if any(finds(after(s, slide)) for slide in rules.slides(s.open))]
    assert len(starts) >= 3
    for position in starts:
        bot = having_studied(position)
        while position.turn == 1:
            position = after(position, bot.choose(position))
        assert position.saved


def test_a_bot_does_not_end_the_game_while_there_is_time_for_more_pages():
    fields = {"figures": ((5, 3), None), "saved": (1,), "phase": Phase.STEP}
    position = garden("cgg..g gggggg .ggggg gggggc", **fields)
    bot = having_studied(position)
    assert bot.choose(position) == Pass()
    late = replace(position, king=9)
    assert after(late, bot.choose(late)).escaped


@pytest.mark.parametrize(
    "mode", ["normal", *(pytest.param(mode, marks=pytest.mark.soak) for mode in ("easy", "harder"))]
)
def test_the_paths_still_suit_the_bots(mode):
    """A coarse guard. tools/garden_paths.py measures."""
    ends = [end for n in PATHS[mode] for end in garden_paths.games(mode, n, range(500, 520))]
    assert 0.5 <= garden_paths.win_rate(ends) <= 0.8


def test_riding_straight_to_the_gate_makes_a_thin_book():
    ends = garden_paths.games("easy", 2, range(30), kind=garden_paths.Rider)
    assert garden_paths.win_rate(ends) < 0.1
