"""The Cook's Recipe as a contest, which all win or lose together."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from kakerlak.games.recipe import views
from kakerlak.games.recipe.kitchen import HEARTS, Kitchen, after
from kakerlak.games.recipe.views import ART, STAGE, TELL_SECONDS
from kakerlak.kit import awards
from kakerlak.kit.rounds import Contest, Example, Phase, Question, Round, Tally, View
from kakerlak.ui import effects
from kakerlak.ui.buttons import VEGETABLES, Button
from kakerlak.ui.cues import Cue, Sound, Talk
from kakerlak.ui.ending import Award
from kakerlak.ui.translation import N_
from kakerlak.ui.tunes import tune
from kakerlak.ui.words import WORDS

RULE = Cue("recipe-rule", words=(N_("Take turns, and copy the cook!"),))
TASTY = Cue(
    "recipe-tasty", tune("C6:70 E6:70 G6:70 C7:160"), (N_("Delicious!"), N_("Yummy!")), Talk.CHAT
)
SPOILT = tune("G5:140 -:30 E5:260")
AGAIN = Cue("recipe-again", SPOILT, (N_("Oops! Watch the cook again."),))
FINISHER = Cue("recipe-finisher", words=(N_("You finished the longest recipe!"),))

_LONGEST_RECIPE = 9
_STARS_TO_BEGIN_WITH_TWO = 4
"""With this many, the first dish has two vegetables."""
_STARS_FOR_HEARTS = HEARTS - 1
"""The table's first stars each give a heart, and the rest each take a vegetable off."""
_EARLY_TURNS = 15
_LENT_STARS = 4
_TURN_SECONDS = 8.0


class Recipe(Contest):
    """A game of memory in turns. Its `length` is the number of dishes."""

    key = "recipe"
    title = N_("The Cook's Recipe")
    rule = RULE
    art = ART
    scenery = STAGE
    length = 6
    party_length = 5
    together = True
    star_points = 0
    first_stars = 3
    most_stars = 7

    draw = staticmethod(views.draw)
    draw_stage = staticmethod(views.draw_stage)
    is_moving = staticmethod(views.is_moving)

    def ask(self, tally: Tally, random: Random) -> Question:
        if tally.last:
            kitchen = after(tally.last, tally)
            dish = max(kitchen.size, _last_dish(tally))
            return _question(replace(kitchen, recipe=kitchen.recipe[:dish]), tally.next_turn)
        recipe = [random.choice(VEGETABLES)]
        while len(recipe) < _last_dish(tally):
            recipe.append(random.choice([each for each in VEGETABLES if each is not recipe[-1]]))
        size = max(2, len(recipe) + 1 - tally.length)
        kitchen = Kitchen(tuple(recipe), size, hearts=min(1 + max(tally.stars.values()), HEARTS))
        return _question(kitchen, tally.next_turn)

    def points(self, tally: Tally, round: Round) -> Mapping[int, int]:
        """Returns a point for everybody for a right vegetable. A slip costs only its player one."""
        return dict.fromkeys(tally.seats, 1) if round.takers else dict.fromkeys(round.wrong, -1)

    def is_over(self, tally: Tally) -> bool:
        return tally.last is not None and after(tally.last, tally).is_over

    def winners(self, tally: Tally) -> Sequence[int]:
        return tally.seats if after(tally.rounds[-1], tally).is_won else ()

    def learn_stars(self, tally: Tally) -> Mapping[int, int]:
        """Lends stars for a second slip in the first dishes, as the recipe is then too long."""
        slips = [round for round in tally.rounds[:_EARLY_TURNS] if round.wrong]
        if len(slips) < 2:
            return {}
        return dict.fromkeys(slips[1].wrong, max(tally.first_stars.values()) + _LENT_STARS)

    def next_stars(self, tally: Tally, people: Sequence[int]) -> Mapping[int, int]:
        """Returns stars that lengthen the recipe after a win, and shorten it after a loss."""
        end, most = after(tally.rounds[-1], tally), max(tally.first_stars.values())
        if end.is_won:
            fewer = 1 if any(round.wrong for round in tally.rounds) else 2
            return {seat: min(tally.first_stars[seat], most - fewer) for seat in people}
        slips = {seat: sum(seat in round.wrong for round in tally.rounds) for seat in people}
        more = 2 if end.size < len(end.recipe) - 1 else 1
        return {seat: most + more for seat in people if slips[seat] == max(slips.values())}

    def awards(self, tally: Tally) -> list[awards.Earned]:
        ends = [r for r in tally.rounds if r.takers and after(r, tally).is_told]
        figures = {round.seats[0]: round.question.shows.size for round in ends[-1:]}
        return [awards.each(Award(ART["award"], N_("Head cook"), FINISHER), figures)]

    def reminder(self, question: Question) -> Question:
        return _question(replace(question.shows, is_told=True), *question.seats or ())

    def examples(self) -> list[Example]:
        first = Kitchen((Button.TOMATO, Button.PEPPER), size=2)
        second = replace(first, added=1, is_told=False)
        return [Example(RULE, _question(first, 1), _question(second, 1))]

    def sounds(self, view: View) -> Iterator[tuple[float, Sound]]:
        kitchen: Kitchen = view.shows
        if view.phase is Phase.LEAD_IN and kitchen.is_told:
            for number, vegetable in enumerate(kitchen.recipe[: kitchen.size]):
                yield (number + 0.5) * TELL_SECONDS, WORDS[vegetable]
        elif view.phase is Phase.VERDICT:
            then = after(view.round, view.tally)
            if view.round.answers:
                yield from ((0, effects.SWISH), (0.4, effects.BUBBLE))
            if then.hearts < kitchen.hearts:
                yield 0, AGAIN if then.hearts else SPOILT
            elif then.is_told:
                yield from ((0.45, TASTY), (0.45, effects.CHEER))

    def verdict_seconds(self, round: Round) -> float:
        kitchen: Kitchen = round.question.shows
        if not round.takers:
            return 2.2 if round.wrong else 1.5
        return 2.0 if kitchen.added + 1 == kitchen.size else 0.45


def _last_dish(tally: Tally) -> int:
    """Returns how long the recipe is, with the stars in effect."""
    fewer = max(*tally.stars.values(), _STARS_FOR_HEARTS) - _STARS_TO_BEGIN_WITH_TWO
    return max(2, min(tally.length + 1 - fewer, _LONGEST_RECIPE))


def _question(kitchen: Kitchen, seat: int) -> Question:
    lead_in = (kitchen.size + 0.8) * TELL_SECONDS if kitchen.is_told else 0.1
    return Question((kitchen.wanted,), kitchen, lead_in, _TURN_SECONDS, (seat,), kitchen.size / 6)
