"""The rules of What Is Missing?. Every right answer scores, however slow."""

from collections.abc import Iterator, Mapping
from random import Random

from kakerlak.games.missing import views
from kakerlak.games.missing.views import ART, DARK_SECONDS, STAGE, Larder
from kakerlak.kit import awards
from kakerlak.kit.rounds import Contest, Phase, Question, Round, Tally, View, handicap
from kakerlak.ui import effects
from kakerlak.ui.buttons import VEGETABLES
from kakerlak.ui.cues import Cue, Sound
from kakerlak.ui.ending import Award
from kakerlak.ui.translation import N_
from kakerlak.ui.tunes import tune
from kakerlak.ui.words import WORDS

RULE = Cue("missing-rule", words=(N_("Slap the one that the cockroach took!"),))
WHICH = Cue(
    "missing-which", tune("G5:40 C6:60"), (N_("What is missing?"), N_("Which one is gone?"))
)
SHARP = Cue("missing-sharp", words=(N_("You saw what nobody else saw!"),))
LIGHT_OUT = tune("C6:30 -:20 C5:60 -:250 E5:30 -:200 G5:30 -:200 E5:30 -:200 G5:30")

_PLATES = (2, 3, 3, 4, 4, 5, 5, 6, 6)
_LOOK_SECONDS, _LOOK_SECONDS_A_PLATE = 1.4, 0.55
_ANSWER_SECONDS = 8.0
_FAR_BEHIND = 2
_MOST_PLATES_TO_CATCH_UP = 4


class Missing(Contest):
    """A game of memory, in which everybody answers in secret."""

    key = "missing"
    title = N_("What Is Missing?")
    rule = RULE
    art = ART
    scenery = STAGE
    length = len(_PLATES)
    party_length = 7
    most_stars = 5

    draw = staticmethod(views.draw)
    draw_stage = staticmethod(views.draw_stage)
    is_dark = staticmethod(views.is_dark)
    is_moving = staticmethod(views.is_moving)

    def ask(self, tally: Tally, random: Random) -> Question:
        is_late = len(tally.rounds) / tally.length >= 0.75
        count = _PLATES[len(tally.rounds) * len(_PLATES) // tally.length]
        if any(_lent(tally, seat) for seat in tally.seats):
            count, is_late = min(count, _MOST_PLATES_TO_CATCH_UP), False
        # With more than four plates some come twice, so the answer cannot be worked out.
        plates = [*random.sample(VEGETABLES, 4), *random.sample(VEGETABLES, 2)][:count]
        random.shuffle(plates)
        # The late rounds' extra draw keeps the answers of stored seeds as they are.
        gaps = random.sample(range(count), count) if is_late else range(count)
        larder = Larder(tuple(plates), gap=random.choice(gaps))
        lead_in = _LOOK_SECONDS + count * _LOOK_SECONDS_A_PLATE + DARK_SECONDS
        return Question((larder.stolen,), larder, lead_in, _ANSWER_SECONDS, difficulty=count / 2)

    def points(self, tally: Tally, round: Round) -> Mapping[int, int]:
        """Returns a point for each right answer, and one for each lent star while behind.

        Lent stars never take anybody past the leader, so a slip on purpose gains nothing.
        """
        top = max(score + (seat in round.takers) for seat, score in tally.scores.items())
        return {s: min(1 + _lent(tally, s), top - tally.scores[s]) for s in round.takers}

    def learn_stars(self, tally: Tally) -> Mapping[int, int]:
        """Lends stars to whoever falls far behind, until they have caught up."""
        stars = dict(tally.first_stars)
        rights = {s: sum(s in round.takers for round in tally.rounds) for s in tally.seats}
        for seat in tally.seats:
            fewer = max(rights.values()) - rights[seat]
            was_lent = _lent(tally, seat) > 0
            is_far = fewer >= max(_FAR_BEHIND, len(tally.rounds) / 3)
            needs_help = was_lent or is_far or fewer > _FAR_BEHIND
            if needs_help and handicap.answers_with_care(tally, seat):
                stars[seat] += max(0, tally.behind(seat))
        return stars

    def awards(self, tally: Tally) -> list[awards.Earned]:
        alone = [round.takers for round in tally.rounds if len(round.seats) > 1]
        figures = {seat: alone.count((seat,)) for seat in tally.seats}
        return [awards.best(Award(ART["award"], N_("Sharp eyes"), SHARP), figures, show=None)]

    def sounds(self, view: View) -> Iterator[tuple[float, Sound]]:
        if view.phase is Phase.LEAD_IN:
            yield 0, effects.POP
            yield view.question.lead_in - DARK_SECONDS, LIGHT_OUT
            yield view.question.lead_in - DARK_SECONDS / 2, effects.SCUTTLE
        elif view.phase is Phase.ASK:
            yield 0, WHICH
        else:
            yield 0, WORDS[view.shows.stolen]
            yield from ((0.8 + seconds, sound) for seconds, sound in super().sounds(view))
            yield 1.25, effects.THUD

    def verdict_seconds(self, round: Round) -> float:
        return 2.2


def _lent(tally: Tally, seat: int) -> int:
    return max(0, tally.stars[seat] - tally.first_stars[seat])
