"""Questions, answers and scores: the rules that every contest shares. Times are milliseconds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from kakerlak.ui.buttons import Button

LOOK_MS = 200
"""An earlier press was on its way before the picture could be seen, and is ignored."""
STAMMER_MS = 250
"""Another button within this time spoils an answer, so that slapping everything fails."""
DEAD_HEAT_MS = 30
"""Answers this close share first place. A gamepad's stamp can be 8 ms late, and a matrix's 5."""
HEAD_START_MS = 250
"""What one star is worth in a race."""
MOST_STARS = 9


@dataclass(frozen=True)
class Question:
    """What one round asks. With no `right` button, the players must keep still."""

    right: tuple[Button, ...]
    shows: Any = None
    """Whatever the game needs in order to draw the round, and to go on from it."""
    lead_in: float = 1.0
    """The seconds before presses count."""
    seconds: float = 5.0
    """The time limit."""
    seats: tuple[int, ...] | None = None
    """Who may press, if not everybody."""
    difficulty: float = 1.0
    """Multiplies the chance that a bot errs."""

    def __post_init__(self) -> None:
        if not isinstance(self.right, tuple | list) or not set(map(type, self.right)) <= {Button}:
            raise TypeError(f"right must be a tuple of Button, as in (button,), not {self.right!r}")
        if self.seats is not None and not isinstance(self.seats, tuple | list):
            raise TypeError(f"seats must be a tuple of seats, as in (seat,), not {self.seats!r}")


@dataclass(frozen=True)
class Answer:
    """A seat's first press in a round. `also` is a second button that spoilt it."""

    button: Button
    ms: int
    also: Button | None = None

    @property
    def tenths(self) -> int:
        """The time in whole tenths of a second, which a replay gives again exactly."""
        return self.ms // 100


@dataclass(frozen=True)
class Round:
    """A question and its answers so far. `head_starts` is None unless it is a race."""

    question: Question
    seats: tuple[int, ...]
    head_starts: Mapping[int, int] | None = None
    answers: Mapping[int, Answer] = field(default_factory=dict)
    paces: Mapping[int, int] = field(default_factory=dict)
    """In a race, each seat's usual time so far."""
    stand_ins: tuple[int, ...] = ()
    """The seats for which a bot stood in."""

    @property
    def hides_answers(self) -> bool:
        """Several seats answer and it is no race, so one could copy from another."""
        return len(self.seats) > 1 and self.head_starts is None

    @property
    def answer(self) -> Answer | None:
        """The answer in a turn, or None if its player pressed nothing."""
        return next(iter(self.answers.values()), None)

    @cached_property
    def right(self) -> tuple[int, ...]:
        """The seats that pressed a right button, or that kept still if there is none."""
        if not self.question.right:
            return self.waiting
        return tuple(seat for seat in self.seats if seat in self.answers and self._is_right(seat))

    @cached_property
    def wrong(self) -> tuple[int, ...]:
        """The seats that pressed a wrong button, or two at once."""
        return tuple(s for s in self.seats if s in self.answers and not self._is_right(s))

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have pressed nothing."""
        return tuple(seat for seat in self.seats if seat not in self.answers)

    @cached_property
    def takers(self) -> tuple[int, ...]:
        """The seats that pressed a right button, and in a race only the first of them."""
        if not self.question.right:
            return ()
        if self.head_starts is None:
            return self.right
        best = min(map(self.race_time, self.right), default=0)
        return tuple(seat for seat in self.right if self.race_time(seat) <= best + DEAD_HEAT_MS)

    @property
    def limit(self) -> int:
        return round(self.question.seconds * 1000)

    @cached_property
    def ends_at(self) -> int:
        """When no further press could change the outcome."""
        end = self.limit if self.waiting or not self.seats else 0
        if self.head_starts is not None and self.takers and self.waiting:
            best = min(map(self.race_time, self.takers))
            end = min(end, best + max(self.head_starts[s] for s in self.waiting) + DEAD_HEAT_MS)
        return max([end, *(answer.ms + STAMMER_MS for answer in self.answers.values())])

    def race_time(self, seat: int) -> int:
        """Returns a seat's time, less its head start.

        The head start comes off the seat's usual time at best. Otherwise it would pay to dawdle
        for stars, and then to hurry.
        """
        ms = self.answers[seat].ms
        return min(ms, max(ms, self.paces.get(seat, 0)) - (self.head_starts or {}).get(seat, 0))

    def with_press(self, seat: int, button: Button, ms: int) -> "Round":
        """Returns the round after a press, or this very round if the press counts for nothing."""
        if seat not in self.seats or not LOOK_MS <= ms <= self.ends_at:
            return self
        first = self.answers.get(seat)
        if first is None and ms < self.limit:
            answer = Answer(button, ms)
        elif first and self._is_right(seat) and button is not first.button:
            answer = replace(first, also=button) if ms <= first.ms + STAMMER_MS else first
        else:
            return self
        return self if answer is first else replace(self, answers={**self.answers, seat: answer})

    def _is_right(self, seat: int) -> bool:
        answer = self.answers[seat]
        return answer.button in self.question.right and answer.also is None


@dataclass(frozen=True)
class Tally:
    """A match so far. `seats` are clockwise with the starter first, and `stars` is the handicap."""

    seats: tuple[int, ...]
    length: int
    """The game's `length` for this match, which is less in a party."""
    stars: Mapping[int, int]
    """The stars in effect, which may change after any round."""
    scores: Mapping[int, int]
    rounds: tuple[Round, ...] = ()
    gains: Mapping[int, int] = field(default_factory=dict)
    """What the last round added to each score, or took from it."""
    mode: str = "family"
    options: Mapping[str, Any] = field(default_factory=dict)
    """The value of each of the game's options, as the match began."""
    first_stars: Mapping[int, int] = field(default_factory=dict)
    """The stars with which the match began."""

    @property
    def last(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def leaders(self) -> tuple[int, ...]:
        """All who share the highest score, unless that is 0."""
        top = max(self.scores.values())
        return tuple(seat for seat in sorted(self.seats) if self.scores[seat] == top > 0)

    @property
    def extra_stars(self) -> dict[int, int]:
        """Each seat's stars, less those that everybody has, which are nobody's assist."""
        return {seat: count - min(self.stars.values()) for seat, count in self.stars.items()}

    @property
    def next_turn(self) -> int:
        """The starter, or else the seat clockwise from the last that had a turn."""
        return self.after(self.last.seats[0]) if self.last and self.last.seats else self.seats[0]

    def after(self, seat: int) -> int:
        """Returns the next seat clockwise."""
        return self.seats[(self.seats.index(seat) + 1) % len(self.seats)]

    def behind(self, seat: int) -> int:
        """Returns how far a seat trails the best of the others, which is negative in the lead."""
        others = (score for other, score in self.scores.items() if other != seat)
        return max(others, default=self.scores[seat]) - self.scores[seat]

    def slip_rate(self, seat: int) -> float:
        """Returns the share of a seat's rounds in which it pressed wrongly."""
        asked = [round for round in self.rounds if seat in round.seats]
        return sum(seat in round.wrong for round in asked) / max(len(asked), 1)

    def with_round(self, round: Round, points: Mapping[int, int]) -> "Tally":
        """Returns the tally after a round. No score goes below 0."""
        scores = {seat: max(0, self.scores[seat] + points.get(seat, 0)) for seat in self.seats}
        gains = {s: scores[s] - self.scores[s] for s in self.seats if scores[s] != self.scores[s]}
        return replace(self, scores=scores, rounds=(*self.rounds, round), gains=gains)
