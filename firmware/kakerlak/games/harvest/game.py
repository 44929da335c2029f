"""The rules of Harvest. A vegetable with a cockroach on it must be left alone."""

from collections.abc import Iterator, Mapping
from random import Random

from kakerlak.games.harvest import views
from kakerlak.games.harvest.views import ART, HOLES, STAGE, Crop
from kakerlak.kit import awards
from kakerlak.kit.rounds import Contest, Example, Phase, Question, Round, Tally, View
from kakerlak.kit.stage.animals import Mood
from kakerlak.ui import effects
from kakerlak.ui.buttons import VEGETABLES, Button
from kakerlak.ui.cues import Cue, Sound
from kakerlak.ui.ending import Award
from kakerlak.ui.translation import N_
from kakerlak.ui.tunes import tune

RULE = Cue("harvest-rule", words=(N_("Slap the vegetable that pops up!"),))
LEAVE_IT = Cue("harvest-leave-it", words=(N_("A cockroach? Hands off!"),))
STEADY = Cue("harvest-steady", words=(N_("The cockroach never fooled you!"),))
POP = tune("C6:20 G6:30")

_CLEAN_AT_FIRST = 2
_MOST_CLEAN_IN_A_ROW = 4
_COCKROACH_CHANCE = 0.22
_TEMPTING_SECONDS = 2.0
_FIRST_SECONDS, _LAST_SECONDS, _LAST_SECONDS_ALONE = 4.5, 3.5, 1.2


class Harvest(Contest):
    """A race for each vegetable."""

    key = "harvest"
    title = N_("Harvest")
    rule = RULE
    art = ART
    scenery = STAGE
    race = True
    length = 20
    party_length = 16

    draw = staticmethod(views.draw)
    draw_stage = staticmethod(views.draw_stage)
    is_moving = staticmethod(views.is_moving)

    def ask(self, tally: Tally, random: Random) -> Question:
        crop = Crop(random.choice(VEGETABLES), random.choice(HOLES), _is_infested(tally, random))
        # Nobody can guess the moment.
        lead_in = random.uniform(0.7, 2.0)
        if crop.infested:
            return Question((), crop, lead_in, _TEMPTING_SECONDS, difficulty=2)
        # With nobody to race, the vegetables duck back sooner and sooner.
        last = _LAST_SECONDS_ALONE if len(tally.seats) == 1 else _LAST_SECONDS
        seconds = _FIRST_SECONDS + (last - _FIRST_SECONDS) * len(tally.rounds) / tally.length
        return Question((crop.vegetable,), crop, lead_in, seconds)

    def points(self, tally: Tally, round: Round) -> Mapping[int, int]:
        if round.question.shows.infested:
            return dict.fromkeys(round.wrong, -1)
        return dict.fromkeys(round.takers, 1)

    def awards(self, tally: Tally) -> list[awards.Earned]:
        fooled = {seat for r in tally.rounds if not r.question.right for seat in r.wrong}
        fastest = tally.leaders if len(tally.seats) > 1 else ()
        steady = {s: tally.scores[s] > 0 and s not in {*fooled, *fastest} for s in tally.seats}
        return [awards.each(Award(ART["award"], N_("Steady hands"), STEADY), steady, show=None)]

    def examples(self) -> list[Example]:
        def question(vegetable: Button, *, infested: bool = False) -> Question:
            return Question(() if infested else (vegetable,), Crop(vegetable, 0, infested), 0.5)

        return [
            Example(RULE, question(Button.TOMATO), question(Button.PEPPER)),
            Example(LEAVE_IT, question(Button.TOMATO, infested=True)),
        ]

    def mood(self, view: View, seat: int) -> Mood | None:
        return None if seat in views.at_the_bed(view) else super().mood(view, seat)

    def sounds(self, view: View) -> Iterator[tuple[float, Sound]]:
        if view.phase is Phase.ASK:
            yield 0, POP
            yield 0, effects.POP if view.question.right else effects.SCUTTLE
        elif view.phase is Phase.VERDICT:
            yield 0, effects.BOING if view.round.takers else effects.SLIDE
        yield from super().sounds(view)

    def verdict_seconds(self, round: Round) -> float:
        return 1.1


def _is_infested(tally: Tally, random: Random) -> bool:
    """Returns whether a cockroach comes, which it never does twice running, or last of all."""
    recent = [round.question.shows.infested for round in tally.rounds[-_MOST_CLEAN_IN_A_ROW:]]
    if len(recent) < _CLEAN_AT_FIRST or recent[-1] or len(tally.rounds) == tally.length - 1:
        return False
    overdue = len(recent) == _MOST_CLEAN_IN_A_ROW and not any(recent)
    return overdue or random.random() < _COCKROACH_CHANCE
