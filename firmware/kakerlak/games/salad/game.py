"""Cockroach Salad, as the console sees it."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random

from kakerlak.games.salad import deal, log, sounds
from kakerlak.games.salad.awards import AWARDS
from kakerlak.games.salad.modes import FAMILY, FULL, MODES, OPTIONS, SEAT_OPTIONS
from kakerlak.games.salad.records import forget, read
from kakerlak.games.salad.replay import replay
from kakerlak.games.salad.scenes import endings, lessons
from kakerlak.games.salad.scenes.play import Play
from kakerlak.games.salad.views.oled.art import ART
from kakerlak.games.salad.views.stage.art import COVERS
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.cues import Cue, cues_in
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
    party_mode = FAMILY.key
    options = OPTIONS
    seat_options = SEAT_OPTIONS
    later_keys = ("assists", "look_ms", "still_hands", "hints", "teach")
    takes_stand_ins = True
    essential_cues = sounds.ESSENTIAL

    def icon(self) -> Bitmap:
        return ART["bowl"]

    def cover(self) -> Bitmap:
        return ART["cover"]

    def stage_cover(self) -> Bitmap:
        return COVERS["cover"]

    def set_up(
        self,
        mode: str,
        players: tuple[Player, ...],
        choices: Mapping[str, Value],
        records: Json,
        random: Random,
    ) -> Json:
        return deal.set_up(self.mode(mode), players, choices, records, random)

    def set_up_round(
        self,
        players: tuple[Player, ...],
        choices: Mapping[str, Value],
        records: Json,
        random: Random,
    ) -> Json:
        return deal.set_up_round(players, choices, records, random)

    def play(self, stage: Stage, match: Match) -> Scene:
        return Play(stage, match)

    def tutorial(self, stage: Stage, seats: tuple[int, ...]) -> Scene:
        return lessons.first_lessons(stage, seats)

    def show_records(self, stage: Stage, records: Json, seat: int) -> Scene:
        return endings.records_screen(stage, records, seat)

    def read_records(self, records: Json) -> Json:
        return read(records)

    def forget(self, records: Json, character: str) -> Json:
        return forget(records, character)

    def cues(self) -> Iterable[Cue]:
        return [*cues_in(sounds), *(award.cue for award in AWARDS.values())]

    def replay_setup(self, record: MatchRecord) -> Json:
        turns = log.read_referee(record).turns
        shuffles = [log.names(turn.taken) for turn in turns if turn.broken]
        no_lesson = {"teach": False} if "teach" in record.setup else {}
        return record.setup | {"shuffles": shuffles, "adapts": False} | no_lesson

    def replay(self, record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
        return replay(record)
