"""Fairy-Tale Garden, as the console knows it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

from kakerlak.games.garden.layout import (
    EASY,
    GUIDED,
    HARDER,
    NORMAL,
    lay_out,
)
from kakerlak.games.garden.log import (
    LARGEST_SEED,
    OFFER_SEED,
    STUDY_TOGETHER,
    check_players,
    write_setup,
)
from kakerlak.games.garden.records import well_formed
from kakerlak.games.garden.replay import replay
from kakerlak.games.garden.rules import FEWEST_PLAYERS, MOST_PLAYERS
from kakerlak.games.garden.scenes.guided_lesson import GuidedLesson
from kakerlak.games.garden.scenes.guided_match import GuidedPlay
from kakerlak.games.garden.scenes.records import RecordsScreen
from kakerlak.games.garden.scenes.steered_lesson import Tutorial
from kakerlak.games.garden.scenes.steered_match import Play
from kakerlak.games.garden.views.art import ART
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.game import Game, Json, Match, MatchRecord, Mode, Player, ReplayStep
from kakerlak.ui.options import Option, Value
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.table import Table
from kakerlak.ui.translation import N_

CHOOSE_OPEN = Option(key="choose_open", label=N_("Choose gaps"), default=False)


class Garden(Game):
    """The game's modes, set-up and scenes."""

    key = "garden"
    title = N_("Fairy-Tale Garden")
    modes = tuple(
        Mode(key=key, title=title, fewest=FEWEST_PLAYERS, most=MOST_PLAYERS)
        for key, title in (
            (GUIDED, N_("Guided")),
            (EASY, N_("Easy")),
            (NORMAL, N_("Normal")),
            (HARDER, N_("Harder")),
        )
    )
    printed_mode = NORMAL
    options = (CHOOSE_OPEN,)
    later_keys = (STUDY_TOGETHER,)
    takes_stand_ins = True

    def icon(self) -> Bitmap:
        return ART["icon"]

    def set_up(
        self,
        mode: str,
        players: tuple[Player, ...],
        choices: Mapping[str, Value],
        records: Json,
        random: Random,
    ) -> Json:
        check_players(len(players))
        start = lay_out(self.mode(mode).key, len(players), random)
        if mode == GUIDED:
            return write_setup(start) | {OFFER_SEED: random.randint(0, LARGEST_SEED)}
        choose_open = choices.get(CHOOSE_OPEN.key, CHOOSE_OPEN.default)
        return write_setup(replace(start, may_reopen=bool(choose_open))) | {STUDY_TOGETHER: True}

    def play(self, stage: Stage, match: Match) -> Scene:
        if match.record.mode == GUIDED:
            return GuidedPlay(stage, match)
        return Play(stage, match)

    def lesson(self, stage: Stage, seats: tuple[int, ...], mode: str) -> Scene:
        if mode != GUIDED:
            return self.tutorial(stage, seats)
        return GuidedLesson(stage, seats)

    def read_records(self, records: Json) -> Json:
        return well_formed(records)

    def tutorial(self, stage: Stage, seats: tuple[int, ...]) -> Scene:
        return Tutorial(stage, seats)

    def show_records(self, stage: Stage, records: Json, seat: int) -> Scene:
        return RecordsScreen(stage, records, self.modes, seat)

    def replay(self, record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
        return replay(record, table)
