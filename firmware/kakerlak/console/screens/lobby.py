"""Where people join, and the game starts."""

from collections.abc import Callable
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.match.greeter import Greeter
from kakerlak.console.match.lineup import Lineup
from kakerlak.console.screens import lobby_view
from kakerlak.console.screens.hints import ART
from kakerlak.runner import NEVER
from kakerlak.ui import characters, hand, tunes, widgets
from kakerlak.ui.buttons import DOWN, LEFT, RIGHT, UP, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import menu_line
from kakerlak.ui.game import Player
from kakerlak.ui.scene import HoldAction, Scene, Stage, ticks
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _

COUNTDOWN = 3
CLOSE_UP_SECONDS = 1.0
HINT_SECONDS = 16 * hand.STEP
NUDGE_SECONDS = 7.0


class Lobby(Scene):
    """Gathers the players. A tap joins or waves, the cockroach starts, and all else is a hold."""

    name = "lobby"

    def __init__(
        self,
        stage: Stage,
        lineup: Lineup,
        greeter: Greeter,
        *,
        start: Callable[[], None],
        open_home: Callable[[int], None],
        open_seats: Callable[[int], None],
    ) -> None:
        super().__init__(stage)
        self._lineup = lineup
        self._greeter = greeter
        self._start = start
        self._open_home = open_home
        self._open_seats = open_seats
        self._began = stage.now
        self._count = 0
        self._ticks_at = NEVER
        self._close_up: tuple[Player, float] | None = None

    def enter(self) -> None:
        self._began = self.stage.now
        self._follow_lineup()
        if self._count:
            self._count_from(COUNTDOWN)
        elif self.seat is None:
            self.stage.play(menu_line(self._lineup.game.title), sounds.INVITATION)

    def press(self, press: Press) -> None:
        if press.seat not in self._lineup.people:
            self.join(press)
        elif self._greeter.tap(press) and not self._count:
            self._count_from(COUNTDOWN)

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        if not self._greeter.may_steer(seat):
            return None
        if self._count:
            # Eager hands slap everything, so with the lock off only the starter can stop it.
            stops = button is LEFT and (self.stage.child_lock or seat == self.seat)
            return HoldAction(ICONS["pause-24"], self._wait) if stops else None
        if button is LEFT:
            return HoldAction(ICONS["settings-24"], partial(self._open, self._open_home, seat))
        if button is RIGHT:
            return HoldAction(
                ICONS["person"].scaled(2), partial(self._open, self._open_seats, seat)
            )
        if button is DOWN:
            return HoldAction(ART["door"], partial(self._leave, seat))
        if button is UP and self.stage.child_lock:
            face = characters.CHARACTERS[self._lineup.next_character(seat)].face
            return HoldAction(face, partial(self._change_character, seat))
        return HoldAction(ICONS["bot-1"], self._add_bot) if button is UP else None

    def join(self, press: Press) -> None:
        if self._greeter.join(press):
            self._follow_lineup()
            if self._count:
                self._count_from(COUNTDOWN, quietly=True)
            else:
                self._show_off(press.seat)

    def count_on_entering(self) -> None:
        self._count = COUNTDOWN if self._lineup.people else 0

    def stop_counting(self) -> None:
        self._count = 0
        self.cancel_timers()

    def on_stuck(self, seat: int) -> None:
        self._lineup.leave(seat)
        self.stop_counting()
        self._follow_lineup()

    def lamps(self) -> frozenset[int]:
        return frozenset(self._lineup.seated)

    def _wait(self) -> None:
        self.stage.play(tunes.BACK)
        self.stop_counting()

    def _open(self, menu: Callable[[int], None], seat: int) -> None:
        self.stage.play(tunes.CONFIRM)
        menu(seat)

    def _leave(self, seat: int) -> None:
        self.stage.play(sounds.GOODBYE)
        self._close_up = None
        self._lineup.leave(seat)
        self._follow_lineup()

    def _add_bot(self) -> None:
        self.stage.play(characters.ROBOT.call if self._lineup.add_bot() else tunes.REFUSE)
        self._follow_lineup()

    def _change_character(self, seat: int) -> None:
        self._lineup.change_character(seat)
        self._greeter.introduce(seat)
        self._show_off(seat)

    def _show_off(self, seat: int) -> None:
        self._close_up = (self._lineup.seated[seat], self.stage.now + CLOSE_UP_SECONDS)

    def _follow_lineup(self) -> None:
        people, starter = self._lineup.people, self._lineup.starter
        self.seat = starter if starter in people else next(iter(people), None)
        if not self._count:
            self.after(NUDGE_SECONDS, self._nudge)

    def _nudge(self) -> None:
        self.stage.play(sounds.INVITATION if self.seat is None else sounds.HOW_TO_START)

    def _count_from(self, count: int, *, quietly: bool = False) -> None:
        self._count, self._close_up = count, None
        if not count:
            self._start()
            return
        if not quietly:
            self.stage.play(sounds.HERE_WE_GO if count == COUNTDOWN else tunes.TICK)
        self._ticks_at = (self.stage.now if count == COUNTDOWN else self._ticks_at) + 1
        self.at(self._ticks_at, lambda: self._count_from(count - 1))

    def next_frame(self) -> float:
        if self._close_up and self.stage.now < self._close_up[1]:
            return self._close_up[1]
        beckons = NEVER if self._count else lobby_view.next_hand_frame(self, self._began)
        return min(beckons, self._greeter.next_frame())

    def draw(self, canvas: Canvas) -> None:
        seconds = self.stage.now - self._began
        if self._close_up and self.stage.now < self._close_up[1]:
            lobby_view.draw_close_up(canvas, self._close_up[0])
            return
        lobby_view.draw_heading(canvas, self._lineup)
        if self.seat is None:
            lobby_view.draw_invitation(canvas, seconds)
            return
        lobby_view.draw_players(canvas, self._lineup, self._greeter)
        if self._count:
            lobby_view.draw_count(canvas, self.stage, self._count)
        else:
            hints = self._hints()
            hint = hints[ticks(seconds, HINT_SECONDS) % len(hints)]
            lobby_view.draw_choices(canvas, self.stage, self._lineup, hint, seconds)

    def _hints(self) -> list[widgets.Hint]:
        hints = [(LEFT, _("Menu")), (RIGHT, _("Seats")), (DOWN, _("Leave"))]
        if self.stage.child_lock:
            hints.insert(1, (UP, _("Other animal")))
        elif self._lineup.mode.bots:
            hints.insert(1, (UP, _("Add a bot")))
        return hints
