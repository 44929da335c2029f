"""Where people join, and the game starts."""

from collections.abc import Callable

from kakerlak.console.lineup import Lineup
from kakerlak.console.matches import icon_of
from kakerlak.runner import NEVER
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _

COUNTDOWN = 3
# A joining slap lands on several buttons, and is often repeated.
_DEAF_TO_VEGETABLES = 0.6
_DEAF_TO_COCKROACH = 0.04

_JOIN = tunes.tune("C6:50 G6:80")
_SLOT = 21


class Lobby(Scene):
    """It faces the first person to join, who starts the game. Anyone who has joined may steer."""

    name = "lobby"

    def __init__(
        self,
        stage: Stage,
        lineup: Lineup,
        *,
        start: Callable[[], None],
        open_home: Callable[[int], None],
        open_seats: Callable[[int], None],
    ) -> None:
        super().__init__(stage)
        self._lineup = lineup
        self._start = start
        self._menus = {LEFT: open_home, RIGHT: open_seats}
        self._joined_at: dict[int, float] = {}
        self._count = 0
        self._ticks_at = NEVER

    def enter(self) -> None:
        self._follow_lineup()
        if self._count:
            self._count_from(COUNTDOWN)

    def press(self, press: Press) -> None:
        since_joining = press.at - self._joined_at.get(press.seat, -NEVER)
        if press.seat not in self._lineup.people:
            self.join(press.seat, press.at)
        elif press.button is OK:
            if since_joining > _DEAF_TO_COCKROACH and not self._count:
                self._count_from(COUNTDOWN)
        elif since_joining > _DEAF_TO_VEGETABLES:
            self._steer(press)

    def join(self, seat: int, at: float) -> None:
        joined = self._lineup.join(seat)
        self._joined_at[seat] = at
        self._follow_lineup()
        if joined and self._count:
            self._count_from(COUNTDOWN)
        self.stage.play(_JOIN if joined else tunes.REFUSE)

    def leave(self, seat: int) -> None:
        self._lineup.leave(seat)
        self._follow_lineup()
        self.stop_counting()

    def on_stuck(self, seat: int) -> None:
        self.leave(seat)

    def lamps(self) -> frozenset[int]:
        return frozenset(self._lineup.seated)

    def _steer(self, press: Press) -> None:
        if self._count:
            # Eager hands slap everything, so only the starter's "back" stops the start.
            if press.button is LEFT and press.seat == self.seat:
                self.stage.play(tunes.BACK)
                self.stop_counting()
        elif press.button is DOWN:
            self.stage.play(tunes.BACK)
            self.leave(press.seat)
        elif press.button is UP:
            self.stage.play(_JOIN if self._lineup.add_bot() else tunes.REFUSE)
        else:
            self.stage.play(tunes.CONFIRM)
            self._menus[press.button](press.seat)

    def _follow_lineup(self) -> None:
        self.seat = next(iter(self._lineup.people), None)

    def _count_from(self, count: int) -> None:
        self._count = count
        if count:
            self.stage.play(tunes.TICK)
            self._ticks_at = (self.stage.now if count == COUNTDOWN else self._ticks_at) + 1
            self.at(self._ticks_at, lambda: self._count_from(count - 1))
        else:
            self._start()

    def stop_counting(self) -> None:
        self._count = 0
        self.cancel_timers()

    def draw(self, canvas: Canvas) -> None:
        if self.seat is None:
            self._draw_invitation(canvas)
            return
        canvas.text(_(self._lineup.mode.title), WIDTH // 2, 1, align="centre")
        left = (WIDTH - _SLOT * len(self._lineup.seats)) // 2
        for place, seat in enumerate(self._lineup.seats):
            self._draw_slot(canvas, seat, left + place * _SLOT)
        if self._count:
            canvas.text(str(self._count), WIDTH // 2, 35, align="centre", scale=4)
            widgets.hint(canvas, LEFT, _("Wait"), 0, widgets.FOOTER, room=50)
            return
        bot = (UP, _("Add a bot")) if self._lineup.mode.bots else None
        widgets.footer(canvas, (LEFT, _("Menu")), bot, 32)
        widgets.footer(canvas, (DOWN, _("Leave")), (RIGHT, _("Seats")), 43)
        go = _("Start with a bot") if self._lineup.needs_bots else _("Start")
        widgets.hint(canvas, OK, go, WIDTH // 2, widgets.FOOTER, align="centre")
        canvas.invert(0, widgets.FOOTER - 1, WIDTH, 11)

    def _draw_invitation(self, canvas: Canvas) -> None:
        game = self._lineup.game
        canvas.draw(icon_of(game), 0, 2)
        canvas.text(_(game.title), 28, 5, room=100)
        canvas.text(_(self._lineup.mode.title), 28, 17, room=100)
        canvas.fill(0, 30, WIDTH, 1)
        invitation = _("Slap a button to join.\nThe youngest first!")
        canvas.paragraph(invitation, 0, 35, width=WIDTH, lines=3)

    def _draw_slot(self, canvas: Canvas, seat: int, x: int) -> None:
        if seat not in self._lineup.seated:
            canvas.text(str(seat), x + 10, 16, align="centre")
            return
        widgets.badge(canvas, seat, self._lineup.seated[seat].bot, x + 1, 12)
        if seat == self.seat:
            canvas.fill(x + 1, 26, 19, 2)
        if self._lineup.is_handicapped(seat):
            canvas.draw(ICONS["handicap"], x + 15, 10)
