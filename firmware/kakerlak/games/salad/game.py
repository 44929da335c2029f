"""Cockroach Salad, as the console sees it.

Its scenes are imported when they are wanted, so that the console starts sooner.
"""

from collections.abc import Iterator, Mapping
from random import Random

from kakerlak.games.salad import handicap
from kakerlak.games.salad.art import ART
from kakerlak.games.salad.log import names, read_referee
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

    def icon(self) -> Bitmap:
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
        from kakerlak.games.salad.tutorial import Page

        return Page(stage, seats)

    def show_records(self, stage: Stage, records: Json, seat: int) -> Scene:
        from kakerlak.games.salad.high_scores import Records

        return Records(stage, records, seat)

    def replay_setup(self, record: MatchRecord) -> Json:
        shuffles = [names(turn.taken) for turn in read_referee(record).turns if turn.broken]
        return record.setup | {"shuffles": shuffles, "adapts": False}

    def replay(self, record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
        from kakerlak.games.salad.replay import replay

        return replay(record)
