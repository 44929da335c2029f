"""Hot Pot as a contest. When the lid blows, everybody but the holder scores."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil, log
from random import Random

from kakerlak.games.hot_pot import views
from kakerlak.games.hot_pot.pot import (
    COCKROACH,
    COCKROACH_TENTHS,
    COOLING,
    LEAST_FUSE,
    MOST_FUSE,
    Pot,
    blew,
    heat_added,
    heat_of_a_pass,
)
from kakerlak.games.hot_pot.views import ART, STAGE
from kakerlak.kit import awards
from kakerlak.kit.rounds import Contest, Phase, Question, Round, Tally, View, handicap
from kakerlak.kit.stage.animals import Mood
from kakerlak.ui import effects
from kakerlak.ui.buttons import VEGETABLES
from kakerlak.ui.cues import Cue, Sound, Talk
from kakerlak.ui.ending import Award
from kakerlak.ui.translation import N_
from kakerlak.ui.tunes import Note, tune

RULE = Cue("hot-pot-rule", words=(N_("Slap what is in the pot, to pass it on!"),))
BLOWS = Cue(
    "hot-pot-blows",
    tune("C7:40 G6:40 E6:40 C6:40 G5:40 E5:40 C5:300"),
    (N_("Splash!"), N_("Soup everywhere!")),
    Talk.CHAT,
)
COOL = Cue("hot-pot-cool", words=(N_("The lid never blew on you!"),))

_RATTLE_SECONDS = 0.4
_STARS_A_POINT = 2


class HotPot(Contest):
    """A race against a hidden clock, in turns. Its `length` is the number of pots."""

    key = "hot-pot"
    title = N_("Hot Pot")
    rule = RULE
    art = ART
    scenery = STAGE
    length = 5
    star_points = 0

    draw = staticmethod(views.draw)
    draw_stage = staticmethod(views.draw_stage)
    is_moving = staticmethod(views.is_moving)

    def ask(self, tally: Tally, random: Random) -> Question:
        last, fuse = tally.last, random.uniform(LEAST_FUSE, MOST_FUSE)
        if last is None:
            return _question(tally, Pot(0, tally.seats[0], random.choice(VEGETABLES), fuse))
        before: Pot = last.question.shows
        vegetable = random.choice([each for each in VEGETABLES if each != before.vegetable])
        if blew(last):
            return _question(tally, Pot(before.number + 1, _next(tally, before), vegetable, fuse))
        holder = before.holder if last.wrong else _next(tally, before)
        heat = before.heat + heat_added(last)
        pot = Pot(before.number, holder, vegetable, before.fuse, heat, thrower=before.holder)
        return _question(tally, pot)

    def points(self, tally: Tally, round: Round) -> Mapping[int, int]:
        return {seat: 1 for seat in tally.seats if blew(round) and seat not in round.seats}

    def is_over(self, tally: Tally) -> bool:
        last = tally.last
        return bool(last and blew(last) and last.question.shows.number + 1 >= tally.length)

    def winners(self, tally: Tally) -> Sequence[int]:
        beaten = len(tally.seats) == 1 and 2 * sum(tally.scores.values()) < tally.length
        return () if beaten else tally.leaders

    def learn_stars(self, tally: Tally) -> Mapping[int, int]:
        """Returns stars with which a pass heats the pot alike for everybody who looks."""
        lookers = [seat for seat in tally.seats if handicap.answers_with_care(tally, seat)]
        paces = {seat: handicap.pace(times) for seat in lookers if (times := _times(tally, seat))}
        if len(paces) < 2:
            return {seat: tally.stars[seat] * (seat in lookers) for seat in tally.seats}
        heats = {seat: heat_of_a_pass(paces[seat], tally.slip_rate(seat)) for seat in paces}
        stars = dict.fromkeys(tally.seats, 0)
        for seat in handicap.slower(heats):
            for_heat = ceil(log(min(heats.values()) / heats[seat], COOLING))
            stars[seat] = for_heat + _STARS_A_POINT * tally.behind(seat)
        return stars

    def awards(self, tally: Tally) -> list[awards.Earned]:
        splashed = {seat for round in tally.rounds if blew(round) for seat in round.seats}
        dry = {seat: seat not in splashed for seat in tally.seats}
        return [awards.each(Award(ART["award"], N_("Kept dry"), COOL), dry, show=None)]

    def mood(self, view: View, seat: int) -> Mood | None:
        return None if seat in views.at_the_fire(view) else views.mood(view, seat)

    def sounds(self, view: View) -> Iterator[tuple[float, Sound]]:
        pot: Pot = view.shows
        if view.phase is Phase.LEAD_IN and pot.thrower != pot.holder:
            yield 0, effects.SWISH
        elif view.phase is Phase.ASK:
            yield 0, effects.BUBBLE
            # The lid's rattle rises with the heat, and says nothing of the fuse.
            for beat in range(int(view.question.seconds / _RATTLE_SECONDS) + 1):
                heat = pot.heat + pot.warmed(round(10 * beat * _RATTLE_SECONDS))
                yield beat * _RATTLE_SECONDS, (Note(round(700 + 18 * heat), 0.025),)
        elif view.phase is Phase.VERDICT and blew(view.round):
            yield from ((0, BLOWS), (0, effects.BANG), (views.GUSH_SECONDS + 0.3, effects.THUD))

    def verdict_seconds(self, round: Round) -> float:
        return 2.6 if blew(round) else 0.4 if round.wrong else 0.05


def _times(tally: Tally, seat: int) -> list[float]:
    return [round.answers[seat].tenths + 0.5 for round in tally.rounds if seat in round.answers]


def _next(tally: Tally, pot: Pot) -> int:
    if len(tally.seats) > 1:
        return tally.after(pot.holder)
    return tally.seats[0] if pot.holder == COCKROACH else COCKROACH


def _question(tally: Tally, pot: Pot) -> Question:
    lead_in = 1.2 if pot.thrower is None else 0.2 if pot.thrower == pot.holder else 0.5
    if pot.holder == COCKROACH:
        return Question((), pot, lead_in, min(COCKROACH_TENTHS, pot.tenths_left) / 10, seats=())
    times = _times(tally, pot.holder)
    pot = replace(pot, stars=tally.stars[pot.holder], pace=handicap.pace(times) if times else 0)
    return Question((pot.vegetable,), pot, lead_in, pot.tenths_left / 10, (pot.holder,))
