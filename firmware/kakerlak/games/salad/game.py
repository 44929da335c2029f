"""Cockroach Salad, as the console sees it.

Its rules and scenes are imported when they are wanted, so that the console starts sooner.
"""

from collections.abc import Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING

from kakerlak.games.salad import stored
from kakerlak.games.salad.modes import FULL, MODES, OPTIONS
from kakerlak.games.salad.names import LATER_KEYS
from kakerlak.games.salad.seat_options import SEAT_OPTIONS
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.game import Game, Json, Match, MatchRecord, Player
from kakerlak.ui.options import Value
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.table import Table
from kakerlak.ui.translation import N_

if TYPE_CHECKING:
    from kakerlak.ui.game import ReplayStep


class Salad(Game):
    """The card game in which each card is named, but never like the one before."""

    key = "salad"
    title = N_("Cockroach Salad")
    modes = MODES
    printed_mode = FULL.key
    options = OPTIONS
    seat_options = SEAT_OPTIONS
    later_keys = LATER_KEYS
    takes_stand_ins = True

    def icon(self) -> Bitmap:
        from kakerlak.games.salad.art import ART

        return ART["bowl"]

    def set_up(
        self,
        mode: str,
        players: tuple[Player, ...],
        choices: Mapping[str, Value],
        records: Json,
        random: Random,
    ) -> Json:
        from kakerlak.games.salad.deal import set_up

        return set_up(self.mode(mode), players, choices, records, random)

    def play(self, stage: Stage, match: Match) -> Scene:
        from kakerlak.games.salad.play import Play

        return Play(stage, match)

    def tutorial(self, stage: Stage, seats: tuple[int, ...]) -> Scene:
        from kakerlak.games.salad.tutorial import Introduction

        return Introduction(stage, seats)

    def show_records(self, stage: Stage, records: Json, seat: int) -> Scene:
        from kakerlak.games.salad.high_scores import Records

        return Records(stage, records, seat)

    def read_records(self, records: Json) -> Json:
        return stored.read(records)

    def forget(self, records: Json, character: str) -> Json:
        return stored.forget(records, character)

    def replay_setup(self, record: MatchRecord) -> Json:
        from kakerlak.games.salad.log import names, read_referee

        shuffles = [names(turn.taken) for turn in read_referee(record).turns if turn.broken]
        no_lesson = {"teach": False} if "teach" in record.setup else {}
        return record.setup | {"shuffles": shuffles, "adapts": False} | no_lesson

    def replay(self, record: MatchRecord, table: Table) -> "Iterator[ReplayStep]":
        from kakerlak.games.salad.replay import replay

        return replay(record)
