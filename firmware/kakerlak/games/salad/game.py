"""Cockroach Salad, as the console sees it.

Its scenes are imported when they are wanted, so that the console starts sooner.
"""

from collections.abc import Iterator, Mapping
from random import Random

from kakerlak.games.salad import handicap, stored
from kakerlak.games.salad.log import LATER_KEYS, names, read_referee
from kakerlak.games.salad.modes import FULL, MODES, OPTIONS, set_up
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.game import Game, Json, Match, MatchRecord, Player, ReplayStep
from kakerlak.ui.options import Value
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.table import Table
from kakerlak.ui.translation import N_


class Salad(Game):
    """The card game in which each card is named, but never like the one before."""

    key = "salad"
    title = N_("Cockroach Salad")
    modes = MODES
    printed_mode = FULL.key
    options = OPTIONS
    seat_options = handicap.SEAT_OPTIONS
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
        shuffles = [names(turn.taken) for turn in read_referee(record).turns if turn.broken]
        no_lesson = {"teach": False} if "teach" in record.setup else {}
        return record.setup | {"shuffles": shuffles, "adapts": False} | no_lesson

    def replay(self, record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
        from kakerlak.games.salad.replay import replay

        return replay(record)
