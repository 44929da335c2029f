"""`Contest`, a game that says only what to ask and how to draw it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from kakerlak.kit.awards import Earned
from kakerlak.kit.pages import Line, records_screen
from kakerlak.kit.records import WINS, counts, owner, well_formed, without
from kakerlak.kit.rounds import ending, handicap
from kakerlak.kit.rounds.lesson import Example, course, practice
from kakerlak.kit.rounds.play import Play
from kakerlak.kit.rounds.referee import LARGEST_SEED, Referee, replay_steps
from kakerlak.kit.rounds.stage import usual_mood
from kakerlak.kit.rounds.tally import MOST_STARS, Question, Round, Tally
from kakerlak.kit.rounds.view import Phase, View
from kakerlak.kit.stage import panels, rooms
from kakerlak.kit.stage.animals import Mood
from kakerlak.ui import effects
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue, Sound
from kakerlak.ui.game import FAMILY_MODE, Game, Json, Match, MatchRecord, Player, ReplayStep
from kakerlak.ui.options import HANDICAP, Value
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.sprites import Sheet
from kakerlak.ui.table import Table
from kakerlak.ui.translation import N_
from kakerlak.ui.tunes import tune

__all__ = ["Contest", "Example"]

_SCORED = tune("C6:50 E6:50 G6:90")
_NOBODY_SCORED = tune("E6:90 -:20 C6:140")


class Contest(Game):
    """A game of rounds. It needs `key`, `title`, `ask` and `draw`, and the rest has defaults.

    The kit adds the referee, bots, stand-ins, the handicap, a lesson, awards, records, resume,
    replays and a round for the party.
    """

    length = 10
    """The number of rounds, unless `is_over` reads it in another way."""
    party_length: int | None = None
    """The length in a party, if that is less."""
    race = False
    """Only the first right answer takes a round, and a star is a head start in time."""
    together = False
    """All win or lose as one, so no scores are drawn."""
    star_points = 1
    """The points that each star is worth at the start, unless it is a race."""
    first_stars = 0
    most_stars = MOST_STARS
    rule: Cue | None = None
    """One short line that explains the game, on the shelf, in the lesson and at the start."""
    art: Sheet | None = None
    """Sprites. Any named `icon`, `cover` and `stage-cover` go on the shelf."""

    takes_stand_ins = True
    starts_with_records = True
    party_mode: str | None = FAMILY_MODE.key

    def __init__(self) -> None:
        if self.modes == Game.modes and self.rule:
            self.modes = (replace(FAMILY_MODE, line=self.rule.words[0]),)
        if self.party_mode == FAMILY_MODE.key:
            self.party_mode = self.modes[0].key

    # The rules. They must give the same result whenever they are given the same.

    @abstractmethod
    def ask(self, tally: Tally, random: Random) -> Question:
        """Returns the next question."""

    def points(self, tally: Tally, round: Round) -> Mapping[int, int]:
        """Returns what a round adds to each seat's score. `tally` is from before it."""
        return dict.fromkeys(round.takers, 1)

    def is_over(self, tally: Tally) -> bool:
        return len(tally.rounds) >= tally.length

    def winners(self, tally: Tally) -> Sequence[int]:
        return tally.leaders

    def next_stars(self, tally: Tally, people: Sequence[int]) -> Mapping[int, int]:
        """Returns the stars for the next match, of the people who played all of this one."""
        return handicap.even_out(tally, handicap.by_scores(tally, people, race=self.race))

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

    def draw_room(self, canvas: Canvas, view: View) -> None:
        """Draws the scenery, which fills the stage behind the players."""
        rooms.draw_kitchen(canvas)

    def mood(self, view: View, seat: int) -> Mood:
        """Returns what a player's animal does on the stage."""
        return usual_mood(view, seat)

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
        tally = practice(self)
        return [Example(self.rule, self.ask(tally, Random(1)), self.ask(tally, Random(2)))]

    # What the console asks of any game.

    def icon(self) -> Bitmap:
        return self.art["icon"] if self.art and "icon" in self.art else super().icon()

    def cover(self) -> Bitmap:
        return self.art["cover"] if self.art and "cover" in self.art else super().cover()

    def stage_cover(self) -> Bitmap:
        return self.art["stage-cover"] if self.art and "stage-cover" in self.art else self.cover()

    def set_up(
        self,
        mode: str,
        players: tuple[Player, ...],
        choices: Mapping[str, Value],
        records: Json,
        random: Random,
    ) -> Json:
        adapts = bool(choices.get(HANDICAP.key, True))
        kept = records.get(ending.STARS, {}) if adapts else {}
        stars = {
            str(player.seat): min(kept.get(owner(player), self.first_stars), self.most_stars)
            for player in [player for player in players if not player.bot] or players
        }
        return {
            "seed": random.randint(0, LARGEST_SEED),
            "length": self.length,
            "stars": stars,
            "adapts": adapts,
            "options": {each.key: choices.get(each.key, each.default) for each in self.options},
            "replay": False,
        }

    def set_up_round(
        self,
        players: tuple[Player, ...],
        choices: Mapping[str, Value],
        records: Json,
        random: Random,
    ) -> Json:
        setup = super().set_up_round(players, choices, records, random)
        return setup | {"length": self.party_length or self.length}

    def play(self, stage: Stage, match: Match) -> Scene:
        return Play(stage, match, self)

    def tutorial(self, stage: Stage, seats: tuple[int, ...]) -> Scene:
        return course(stage, seats, self)

    def show_records(self, stage: Stage, records: Json, seat: int) -> Scene:
        return records_screen(stage, seat, records, Line(ending.BEST, N_("Best score")))

    def read_records(self, records: Json) -> Json:
        parts = (WINS, ending.BEST, ending.STARS)
        return well_formed(records, **dict.fromkeys(parts, counts))

    def forget(self, records: Json, character: str) -> Json:
        return without(records, character)

    def cues(self) -> Iterable[Cue]:
        return [*super().cues(), *filter(None, [self.rule])]

    def replay_setup(self, record: MatchRecord) -> Json:
        return record.setup | {"replay": True}

    def replay(self, record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
        return replay_steps(Referee(self, record))
