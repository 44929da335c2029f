"""`Contest`, a game that says only what to ask and how to draw it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random

from kakerlak.kit.pages import Line, records_screen
from kakerlak.kit.records import BEST, WINS, counts, owner, well_formed, without
from kakerlak.kit.rounds import ending
from kakerlak.kit.rounds.hooks import Hooks
from kakerlak.kit.rounds.lesson import course
from kakerlak.kit.rounds.play import Play
from kakerlak.kit.rounds.referee import LARGEST_SEED, Referee, replay_steps
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import FAMILY_MODE, Game, Json, Match, MatchRecord, Player, ReplayStep
from kakerlak.ui.options import HANDICAP, Value
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.table import Table
from kakerlak.ui.translation import N_


class Contest(Hooks):
    """A game of rounds. It needs `key`, `title`, `ask` and `draw`, and the rest has defaults.

    The kit adds the referee, bots, stand-ins, the handicap, a lesson, awards, records, resume,
    replays and a round for the party.
    """

    takes_stand_ins = True
    starts_with_records = True
    party_mode: str | None = FAMILY_MODE.key
    """Left as it is, this becomes the first mode, whatever that is called."""

    def __init__(self) -> None:
        if self.modes == Game.modes and self.rule:
            self.modes = (replace(FAMILY_MODE, line=self.rule.words[0]),)
        if self.party_mode == FAMILY_MODE.key:
            self.party_mode = self.modes[0].key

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
        return setup | {"length": self.party_length or self.length, "in_party": True}

    def play(self, stage: Stage, match: Match) -> Scene:
        return Play(stage, match, self)

    def tutorial(self, stage: Stage, seats: tuple[int, ...]) -> Scene:
        return course(stage, seats, self)

    def show_records(self, stage: Stage, records: Json, seat: int) -> Scene:
        return records_screen(stage, seat, records, Line(BEST, N_("Best score")))

    def read_records(self, records: Json) -> Json:
        parts = (WINS, BEST, ending.STARS)
        return well_formed(records, **dict.fromkeys(parts, counts))

    def forget(self, records: Json, character: str) -> Json:
        return without(records, character)

    def cues(self) -> Iterable[Cue]:
        return [*super().cues(), *filter(None, [self.rule])]

    def replay_setup(self, record: MatchRecord) -> Json:
        # A replay's times differ a little and its bots are people, which must not move the stars.
        return record.setup | {"replay": True, "learnt": Referee(self, record).handicaps}

    def replay(self, record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
        return replay_steps(Referee(self, record))
