"""Covers a game until somebody goes on with it or quits."""

from collections.abc import Callable
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.match.greeter import Greeter
from kakerlak.console.screens.hints import ART, go_bar, hold_hint
from kakerlak.console.screens.menus import confirmation
from kakerlak.ui import characters, tunes, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import DOWN, OK, UP, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import HoldAction, Scene, Stage
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import N_, _


class Pause(Scene):
    """Only the seat that paused steers it. Any seat steers a pause that the console made.

    `step_out` hands that seat's cards to a bot, where the game has stand-ins.
    """

    name = "pause"
    deaf_seconds = 0.3
    survives_idle = True

    def __init__(
        self,
        stage: Stage,
        greeter: Greeter,
        paused_by: int | None,
        *,
        quit_game: Callable[[], None],
        step_out: Callable[[], None] | None,
    ) -> None:
        super().__init__(stage)
        people = (seat for seat, player in stage.players.items() if not player.bot)
        self.seat = paused_by or next(people, None)
        self._greeter = greeter
        self._paused_by = paused_by
        self._quit_game = quit_game
        self._step_out = step_out

    def enter(self) -> None:
        self.stage.play(sounds.PAUSED)

    def interrupt(self) -> None:
        self.deaf_seconds = 0.0

    def press(self, press: Press) -> None:
        if press.button is OK and self._steers(press.seat):
            self._go_on()
        else:
            self._greeter.wave(press.seat)

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        if self._steers(seat) and button is DOWN:
            return HoldAction(ICONS["cross"].scaled(2), partial(self._quit, seat))
        if self._steers(seat) and button is UP and self._step_out:
            return HoldAction(ART["door"], partial(self._leave, self._step_out))
        return None

    def _steers(self, seat: int) -> bool:
        return self._paused_by in (None, seat)

    def _go_on(self) -> None:
        self.stage.play(tunes.CONFIRM)
        self.stage.close()

    def _leave(self, step_out: Callable[[], None]) -> None:
        step_out()
        self._go_on()

    def _quit(self, seat: int) -> None:
        """A hold is deliberate. A tap, with the child lock off, is asked again."""
        self.stage.play(tunes.BACK)
        if self.stage.child_lock:
            self._quit_game()
        else:
            self.stage.open(confirmation(self.stage, seat, N_("Quit this game?"), self._quit_game))

    def next_frame(self) -> float:
        return self._greeter.next_frame()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("x")
        canvas.draw(ICONS["pause-24"], 2, 3)
        canvas.text(_("Pause"), 66, 8, align="centre", scale=2, room=76)
        if self._paused_by and (player := self.stage.players.get(self._paused_by)):
            canvas.draw(characters.face(player), WIDTH - 18, 7 - self._greeter.hop(player.seat))
        canvas.draw(emblem(OK, 12), 2, 30)
        go_bar(canvas, _("Go on"), 17, 31)
        if self._step_out:
            hold_hint(canvas, self.stage, (UP, _("A bot plays for me")), 2, 44)
        hold_hint(canvas, self.stage, (DOWN, _("Quit")), 2, widgets.FOOTER)
