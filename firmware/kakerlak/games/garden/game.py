"""Fairy-Tale Garden, as the console knows it.

All the rest is imported when it is wanted, so that the console starts sooner.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from kakerlak.games.garden.names import (
    EASY,
    FEWEST_PLAYERS,
    GUIDED,
    HARDER,
    MOST_PLAYERS,
    NORMAL,
    STUDY_TOGETHER,
)
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.game import Game, Json, Match, MatchRecord, Mode, Player
from kakerlak.ui.options import Option, Value
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.table import Table
from kakerlak.ui.translation import N_

if TYPE_CHECKING:
    from kakerlak.ui.game import ReplayStep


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
        from kakerlak.games.garden.art import ART

        return ART["icon"]

    def set_up(
        self,
        mode: str,
        players: tuple[Player, ...],
        choices: Mapping[str, Value],
        records: Json,
        random: Random,
    ) -> Json:
        from kakerlak.games.garden.layout import lay_out
        from kakerlak.games.garden.log import LARGEST_SEED, OFFER_SEED, check_players, write_setup

        check_players(len(players))
        start = lay_out(self.mode(mode).key, len(players), random)
        if mode == GUIDED:
            return write_setup(start) | {OFFER_SEED: random.randint(0, LARGEST_SEED)}
        choose_open = choices.get(CHOOSE_OPEN.key, CHOOSE_OPEN.default)
        return write_setup(replace(start, may_reopen=bool(choose_open))) | {STUDY_TOGETHER: True}

    def play(self, stage: Stage, match: Match) -> Scene:
        if match.record.mode == GUIDED:
            from kakerlak.games.garden.guided_play import GuidedPlay

            return GuidedPlay(stage, match)
        from kakerlak.games.garden.play import Play

        return Play(stage, match)

    def lesson(self, stage: Stage, seats: tuple[int, ...], mode: str) -> Scene:
        if mode != GUIDED:
            return self.tutorial(stage, seats)
        from kakerlak.games.garden.guided_lesson import GuidedLesson

        return GuidedLesson(stage, seats)

    def read_records(self, records: Json) -> Json:
        from kakerlak.games.garden.records import well_formed

        return well_formed(records)

    def tutorial(self, stage: Stage, seats: tuple[int, ...]) -> Scene:
        from kakerlak.games.garden.tutorial import Tutorial

        return Tutorial(stage, seats)

    def show_records(self, stage: Stage, records: Json, seat: int) -> Scene:
        from kakerlak.games.garden.records_screen import RecordsScreen

        return RecordsScreen(stage, records, self.modes, seat)

    def replay(self, record: MatchRecord, table: Table) -> "Iterator[ReplayStep]":
        from kakerlak.games.garden.replay import replay

        return replay(record, table)
