"""A ready-made last screen, which celebrates whoever has won."""

from collections.abc import Sequence

from kakerlak.kit import sounds
from kakerlak.kit.art import ART
from kakerlak.kit.stand_ins import Company
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import FACE_SIZE, called, face
from kakerlak.ui.ending import Celebration, Result
from kakerlak.ui.game import Match, Player
from kakerlak.ui.scene import Stage, ticks
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _

_BEAT = 0.45
_STARS = ((0, 1), (41, 26), (41, 1), (0, 26))


class Victory(Celebration):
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
        self.seat = next(
            (seat for seat in (*sorted(won), *company.people) if seat in company.people), None
        )
        self.began = stage.now

    @property
    def headline(self) -> str:
        return {0: _("Good game!"), 1: _("wins!")}.get(len(self.winners), _("Winners!"))

    def enter(self) -> None:
        if len(self.winners) == 1:
            spoken = self.stage.play(sounds.FANFARE, called(self.winners[0]), sounds.WINS)
        else:
            spoken = self.stage.play(
                sounds.FANFARE if self.winners else sounds.PASSED, sounds.WELL_DONE
            )
        self.show_seconds = max(Celebration.show_seconds, spoken)
        super().enter()

    def lamps(self) -> frozenset[int]:
        return frozenset(player.seat for player in self.winners)

    def next_frame(self) -> float:
        return self.next_tick(self.began, _BEAT)

    def draw(self, canvas: Canvas) -> None:
        beat = ticks(self.stage.now - self.began, _BEAT) % 2
        canvas.backdrop("i")
        if len(self.winners) == 1:
            self._draw_trophy(canvas, 0, beat)
            canvas.draw(face(self.winners[0]).scaled(3), 66, 6 + 2 * beat)
            canvas.text(self.headline, 25, 45, align="centre", room=50, colour="y")
            return
        if self.winners:
            self._draw_trophy(canvas, 6, beat)
        left = 62 if self.winners else 0
        canvas.text(self.headline, (left + WIDTH) // 2, 16, align="centre", room=WIDTH - left)
        shown = self.winners or self.others
        for place, player in enumerate(shown):
            x = WIDTH // 2 - 10 * len(shown) + 20 * place + 2
            canvas.draw(face(player), x, 62 - FACE_SIZE - 3 * ((beat + place) % 2))

    def _draw_trophy(self, canvas: Canvas, left: int, beat: int) -> None:
        canvas.draw(ART["trophy"], left + 9, 4)
        for x, y in _STARS[beat * 2 :][:2]:
            canvas.draw(ICONS["star"], left + x, y, colour="y")
