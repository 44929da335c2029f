"""Fairy-Tale Garden, as the console knows it.

Its scenes are imported when they are wanted, so that the console starts sooner.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

from kakerlak.games.garden.art import ART
from kakerlak.games.garden.layout import EASY, HARDER, NORMAL, lay_out
from kakerlak.games.garden.log import check_players, write_setup
from kakerlak.games.garden.rules import FEWEST_PLAYERS, MOST_PLAYERS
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
        for key, title in ((EASY, N_("Easy")), (NORMAL, N_("Normal")), (HARDER, N_("Harder")))
    )
    printed_mode = NORMAL
    options = (CHOOSE_OPEN,)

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
        choose_open = choices.get(CHOOSE_OPEN.key, CHOOSE_OPEN.default)
        return write_setup(replace(start, may_reopen=bool(choose_open)))

    def play(self, stage: Stage, match: Match) -> Scene:
        from kakerlak.games.garden.play import Play

        return Play(stage, match)

    def tutorial(self, stage: Stage, seats: tuple[int, ...]) -> Scene:
        from kakerlak.games.garden.tutorial import Tutorial

        return Tutorial(stage, seats)

    def show_records(self, stage: Stage, records: Json, seat: int) -> Scene:
        from kakerlak.games.garden.records_screen import RecordsScreen

        return RecordsScreen(stage, records, self.modes, seat)

    def replay(self, record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
        from kakerlak.games.garden.replay import replay

        return replay(record, table)
