"""What a contest may set or override: its rules, and how it looks and sounds."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from kakerlak.kit.awards import Earned
from kakerlak.kit.rounds import handicap
from kakerlak.kit.rounds.tally import MOST_STARS, Question, Round, Tally
from kakerlak.kit.rounds.view import STILL_SECONDS, Phase, View
from kakerlak.kit.stage import panels
from kakerlak.kit.stage.animals import Mood
from kakerlak.ui import effects
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue, Sound
from kakerlak.ui.game import Game
from kakerlak.ui.sprites import Sheet
from kakerlak.ui.tunes import tune

_SCORED = tune("C6:50 E6:50 G6:90")
_NOBODY_SCORED = tune("E6:90 -:20 C6:140")


@dataclass(frozen=True)
class Example:
    """One step of a lesson. The robot answers `shown` to `rule`, and the players `tried`."""

    rule: Cue | None
    shown: Question
    tried: Question | None = None


class Hooks(Game):
    """The part of a `Contest` that a game writes, with the defaults.

    It is a class apart because the scenes import it, and `Contest` imports them.
    """

    length = 10
    """The number of rounds, unless `is_over` reads it in another way."""
    party_length: int | None = None
    """The length in a party, if that is less."""
    turns_each = False
    """`length` counts each player's turns, so that all get equally many."""
    race = False
    """Only the first right answer takes a round, and a star is a head start in time."""
    star_points = 1
    """The points that each star is worth at the start, unless it is a race."""
    first_stars = 0
    most_stars = MOST_STARS
    rule: Cue | None = None
    """One short line that explains the game, on the shelf, in the lesson and at the start."""
    scenery: Sheet | None = None
    """Sprites for the stage. Any named `room` and `flat-room` fill it, behind the players."""

    # The rules. They must give the same result whenever they are given the same.

    @abstractmethod
    def ask(self, tally: Tally, random: Random) -> Question:
        """Returns the next question."""

    def points(self, tally: Tally, round: Round) -> Mapping[int, int]:
        """Returns what a round adds to each seat's score. `tally` is from before it."""
        return dict.fromkeys(round.takers, 1)

    def is_over(self, tally: Tally) -> bool:
        return len(tally.rounds) >= tally.length * (len(tally.seats) if self.turns_each else 1)

    def winners(self, tally: Tally) -> Sequence[int]:
        return tally.leaders

    def learn_stars(self, tally: Tally) -> Mapping[int, int]:
        """Returns the stars for the next round. A seat that is left out keeps its own."""
        return handicap.by_pace(tally) if self.race else {}

    def next_stars(self, tally: Tally, people: Sequence[int]) -> Mapping[int, int]:
        """Returns the stars for the next match, of the people who played all of this one."""
        if self.race or not self.star_points:
            return {seat: tally.stars[seat] for seat in people}
        return handicap.by_scores(tally, people)

    def awards(self, tally: Tally) -> Sequence[Earned]:
        """Returns the game's own awards, the finest first. The usual ones follow them."""
        return ()

    # What is seen and heard.

    @abstractmethod
    def draw(self, canvas: Canvas, view: View) -> None:
        """Draws the OLED's columns 27 to 100. The kit draws the players on either side."""

    def draw_stage(self, canvas: Canvas, view: View) -> None:
        """Draws the game on the stage, about (0, 0). By default that is the OLED's picture."""
        canvas.draw_centred(panels.panel(84, 74, "xkk"), 0, 1)
        spots = {seat: (x + WIDTH // 2, y + HEIGHT // 2) for seat, (x, y) in view.spots.items()}
        with canvas.moved(-WIDTH // 2, -HEIGHT // 2):
            self.draw(canvas, replace(view, spots=spots))

    def mood(self, view: View, seat: int) -> Mood | None:
        """Returns what a player's animal does on the stage, or None if `draw_stage` draws it."""
        round = view.round
        if seat in round.wrong and not view.is_secret:
            return Mood.WINCE
        if view.phase is Phase.VERDICT:
            if view.tally.gains.get(seat, 0) > 0 or seat in round.takers:
                return Mood.CHEER
            return Mood.CLAP if seat in round.right else Mood.WAIT
        if seat in round.answers:
            return Mood.HOLD if view.is_secret else Mood.SLAP
        # The question's first frame leaves the animals as they were, and so is shown sooner.
        is_asked = view.phase is Phase.ASK and view.seconds > STILL_SECONDS and seat in round.seats
        return Mood.THINK if is_asked and not self.race else Mood.WAIT

    def is_moving(self, view: View) -> bool:
        """Returns whether the picture needs every frame just now. If not, it gets five a second."""
        return True

    def is_dark(self, view: View) -> bool:
        """Returns whether the stage's room and players are drawn with the light out."""
        return False

    def sounds(self, view: View) -> Iterable[tuple[float, Sound]]:
        """Returns what to play in the phase that is beginning, each with its second."""
        if view.phase is Phase.VERDICT:
            scored = view.round.takers or (not view.question.right and not view.round.wrong)
            yield 0, _SCORED if scored else _NOBODY_SCORED
            yield 0.4, effects.SPARKLE if scored else effects.OOPS

    def verdict_seconds(self, round: Round) -> float:
        return 1.5

    def reminder(self, question: Question) -> Question:
        """Returns a question as it is put after a break, perhaps with a longer lead-in."""
        return question

    def examples(self) -> Sequence[Example]:
        """Returns the lesson. By default it has two questions such as a match begins with."""
        shown, *others = (self.ask(practice(self), Random(seed)) for seed in range(1, 9))
        # With another answer than the robot's, the players cannot just copy its hand.
        return [Example(self.rule, shown, min(others, key=lambda each: each.right == shown.right))]


def practice(game: Hooks) -> Tally:
    """Returns the tally of a match that one player is about to begin."""
    options = {option.key: option.default for option in game.options}
    none, mode = {1: 0}, game.modes[0].key
    return Tally((1,), game.length, none, none, mode=mode, options=options, first_stars=none)
