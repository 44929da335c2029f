"""The last screen of a match or a solo streak, the figures behind it, and the records."""

from functools import partial

from kakerlak.games.salad import awards, handicap, records, sounds
from kakerlak.games.salad.scenes.highlights import Highlights, moments
from kakerlak.games.salad.scenes.sitting import Sitting
from kakerlak.games.salad.views.oled import endings as oled
from kakerlak.games.salad.views.oled.art import ART
from kakerlak.games.salad.views.stage import endings as stage_view
from kakerlak.games.salad.views.stage.art import COVERS
from kakerlak.kit import pages
from kakerlak.kit.animated import Animated
from kakerlak.kit.awards import show_milliseconds
from kakerlak.kit.records import count, owner
from kakerlak.kit.sounds import FANFARE
from kakerlak.kit.victory import Victory
from kakerlak.ui import effects
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import called
from kakerlak.ui.ending import Celebration, HandicapChange, Result
from kakerlak.ui.game import Json
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.translation import N_

_LINES = (
    pages.Line("best_ms", N_("Best time"), show_milliseconds, icon="clock"),
    pages.Line("best_streak", N_("Best streak")),
    pages.Line("leads", N_("Handicap"), zero="0", icon="cards"),
)


def ending(stage: Stage, sitting: Sitting) -> Scene:
    """Returns the scene that ends a finished match."""
    match, referee, company = sitting.match, sitting.referee, sitting.company
    if referee.terms.sudden_death:
        return StreakEnding(stage, sitting)
    players, before = match.record.players, sitting.records_before
    old, new = handicap.extra_cards(players, before), handicap.extra_cards(players, match.records)
    # In a duel the handicap is time, so there are no extra cards to announce.
    changed = [] if referee.banks else [seat for seat in old if old[seat] != new[seat]]
    winners = tuple(seat for seat in referee.winners if sitting.credited(seat))
    replayed = moments(referee)
    result = Result(
        winners=winners,
        awards=awards.choose(referee, players, before),
        handicaps={
            seat: HandicapChange(ART["extra-card"], old[seat], new[seat], COVERS["extra-card"])
            for seat in changed
        },
        details=partial(_figures, stage, sitting),
        prize=partial(Highlights, stage, sitting, replayed) if replayed else None,
        scores=referee.scores,
    )
    shown = [company.players[seat] for seat in winners] or [company.stand_in(referee.winners[0])]
    return Victory(stage, match, result, shown)


class StreakEnding(Celebration, Animated):
    """Shows a solo streak's count beside the best streaks."""

    name = "streak"
    show_seconds = 5.0

    def __init__(self, stage: Stage, sitting: Sitting) -> None:
        match, referee, before = sitting.match, sitting.referee, sitting.records_before
        self.player = player = match.record.players[0]
        self.score = referee.rights(player.seat)
        self.place = None if player.bot else records.rank(before, self.score)
        result = Result(
            winners=(),
            awards=awards.choose(referee, match.record.players, before),
            details=partial(_figures, stage, sitting),
            scores={player.seat: self.score},
            best=count(match.records, "best_streak", owner(player)),
        )
        super().__init__(stage, match, result)
        self.seat = player.seat
        self.streaks = match.records.get("streaks", [])

    def enter(self) -> None:
        if self.place is None:
            self.stage.play(sounds.STREAK_OVER)
        else:
            self.stage.play(effects.CHEER, FANFARE, called(self.player), sounds.HIGH_SCORE)
        super().enter()

    def draw(self, canvas: Canvas) -> None:
        oled.draw_streak(canvas, self.player, self.score, self.streaks, self.place)

    def draw_stage(self, canvas: Canvas) -> None:
        stage_view.draw_streak(
            canvas, self.player, self.score, self.streaks, self.place, self.seconds
        )


def _figures(stage: Stage, sitting: Sitting, seat: int) -> Scene:
    """Returns a page of figures for each player, which opens at that of `seat`."""
    referee, players = sitting.referee, sitting.company.players
    shown = [
        pages.page_of(
            oled.draw_figures, stage_view.draw_figures, players[each], referee.figures(each)
        )
        for each in referee.seats
    ]
    first = referee.seats.index(seat) if seat in referee.seats else 0
    return pages.Pages(stage, seat, shown, name="figures", first=first)


def records_screen(stage: Stage, kept: Json, seat: int) -> Scene:
    streaks = pages.page_of(
        oled.draw_best_streaks, stage_view.draw_best_streaks, kept.get("streaks", [])
    )
    return pages.records_screen(stage, seat, kept, *_LINES, pages=[streaks])
