"""A ready-made last screen, which celebrates whoever has won."""

from collections.abc import Sequence

from kakerlak.kit import sounds
from kakerlak.kit.animated import Animated
from kakerlak.kit.stand_ins import Company
from kakerlak.kit.views import victory as views
from kakerlak.kit.views.facing import facing
from kakerlak.ui import effects
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import called
from kakerlak.ui.ending import Celebration, Result
from kakerlak.ui.game import Match, Player
from kakerlak.ui.scene import Stage


class Victory(Celebration, Animated):
    """Shows the trophy with the result's winners, or with `winners` if that is given.

    With no winner it thanks everybody for the game.
    """

    name = "winner"

    def __init__(
        self, stage: Stage, match: Match, result: Result, winners: Sequence[Player] | None = None
    ) -> None:
        super().__init__(stage, match, result)
        company = Company(match)
        self.winners = list(map(company.playing, result.winners)) if winners is None else winners
        won = {player.seat for player in self.winners}
        self.others = [company.playing(seat) for seat in sorted(company.players.keys() - won)]
        self.seat = min(company.people, key=lambda seat: seat not in won, default=None)

    def enter(self) -> None:
        self.stage.play(effects.CHEER)
        if len(self.winners) == 1:
            spoken = self.stage.play(sounds.FANFARE, called(self.winners[0]), sounds.WINS)
        else:
            spoken = self.stage.play(
                sounds.FANFARE if self.winners else sounds.PASSED, sounds.WELL_DONE
            )
        self.show_seconds = max(type(self).show_seconds, spoken)
        super().enter()

    def lamps(self) -> frozenset[int]:
        return frozenset(player.seat for player in self.winners)

    def next_frame(self) -> float:
        return self.next_tick(self.began, views.BEAT)

    def draw(self, canvas: Canvas) -> None:
        views.draw(canvas, self.winners, self.others, self.seconds)

    def draw_stage(self, canvas: Canvas) -> None:
        with facing(canvas, self.seat):
            views.draw_stage(canvas, self.winners, self.others, self.seconds)
