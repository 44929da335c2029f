"""Gives the console Fairy-Tale Garden's modes, set-up and scenes."""

from collections.abc import Iterator, Mapping
from functools import partial
from random import Random

from kakerlak.games.garden import records as kept
from kakerlak.games.garden import replay, set_up, sounds
from kakerlak.games.garden.rules import FEWEST_PLAYERS, MOST_PLAYERS
from kakerlak.games.garden.scenes import guided_lesson, steered_lesson
from kakerlak.games.garden.scenes.book import Book
from kakerlak.games.garden.scenes.guided_match import GuidedMatch
from kakerlak.games.garden.scenes.steered_match import SteeredMatch
from kakerlak.games.garden.set_up import EASY, GUIDED, HARDER, NORMAL
from kakerlak.games.garden.views.oled import results as oled
from kakerlak.games.garden.views.oled.art import ART
from kakerlak.games.garden.views.stage import results as stage_view
from kakerlak.games.garden.views.stage.art import ART as STAGE_ART
from kakerlak.kit.pages import Page, Pages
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
        Mode(
            key=key,
            title=title,
            fewest=FEWEST_PLAYERS,
            most=MOST_PLAYERS,
            picture=ART[f"{key}-24"],
            stage_picture=STAGE_ART[f"mode-{key}"],
            line=line,
        )
        for key, title, line in (
            (GUIDED, N_("Guided"), N_("Remember where it lies, and slap.")),
            (EASY, N_("Easy"), N_("You steer, and the king is slow.")),
            (NORMAL, N_("Normal"), N_("You steer, as in the board game.")),
            (HARDER, N_("Harder"), N_("You steer, and the king is quick!")),
        )
    )
    printed_mode = NORMAL
    options = (CHOOSE_OPEN,)
    later_keys = (set_up.STUDY_TOGETHER, set_up.CHOSEN_RUN)
    takes_stand_ins = True
    essential_cues = sounds.ESSENTIAL

    def icon(self) -> Bitmap:
        return ART["icon"]

    def cover(self) -> Bitmap:
        return ART["cover-48"]

    def stage_cover(self) -> Bitmap:
        return STAGE_ART["cover"]

    def set_up(
        self,
        mode: str,
        players: tuple[Player, ...],
        choices: Mapping[str, Value],
        records: Json,
        random: Random,
    ) -> Json:
        setup = set_up.write_setup(set_up.lay_out(self.mode(mode).key, len(players), random))
        if mode == GUIDED:
            seed = random.randint(0, set_up.LARGEST_SEED)
            return setup | {"offer_seed": seed, set_up.CHOSEN_RUN: True}
        choose_open = bool(choices.get(CHOOSE_OPEN.key, CHOOSE_OPEN.default))
        return setup | {"choose_open": choose_open, set_up.STUDY_TOGETHER: True}

    def play(self, stage: Stage, match: Match) -> Scene:
        return (GuidedMatch if match.record.mode == GUIDED else SteeredMatch)(stage, match)

    def lesson(self, stage: Stage, seats: tuple[int, ...], mode: str) -> Scene:
        course = guided_lesson.course if mode == GUIDED else steered_lesson.course
        return course(stage, seats)

    def read_records(self, records: Json) -> Json:
        return kept.well_formed(records)

    def show_records(self, stage: Stage, records: Json, seat: int) -> Scene:
        tallies = {mode: kept.tally(records, mode.key) for mode in self.modes}
        tales = kept.tales(records)
        page = Page(
            partial(oled.draw_records, tallies=tallies),
            partial(stage_view.draw_records, tallies=tallies),
            opens=partial(Book, stage, tales, seat) if tales else None,
        )
        return Pages(stage, seat, [page], name="garden-records")

    def replay(self, record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
        return replay.guided(record) if record.mode == GUIDED else replay.steered(record, table)
