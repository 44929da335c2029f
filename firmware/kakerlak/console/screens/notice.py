"""Something that the people at the table should know."""

from collections.abc import Callable
from dataclasses import replace

from kakerlak.console import sounds
from kakerlak.console.screens.screen import Screen
from kakerlak.console.views.oled import notice as oled_view
from kakerlak.console.views.stage import notice as stage_view
from kakerlak.console.views.states import NoticeState
from kakerlak.storage.store import Trouble
from kakerlak.ui import widgets
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import OK, Press, Switch
from kakerlak.ui.events import NoticeShown
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import N_, _

SHOW_SECONDS = 5.0

_TROUBLES = {
    Trouble.DAMAGED: N_("The save was damaged and is set aside. A new one has begun."),
    Trouble.NEWER: N_("The save is from a newer version. Nothing is being saved."),
    Trouble.NOT_SAVING: N_("Nothing is being saved: the card is full or read-only."),
}


class Notice(Screen[NoticeState]):
    """Shows a message. It goes at a press, or by itself, so that play is never held up."""

    name = "notice"
    deaf_seconds = 1.0
    oled_view = oled_view
    stage_view = stage_view

    def __init__(self, stage: Stage, about: str, text: str, picture: Bitmap | None = None) -> None:
        super().__init__(stage)
        self._about = about
        self._text = text
        self._picture = picture or ICONS["warning-24"]

    def enter(self) -> None:
        self.stage.emit(NoticeShown(self._about, self._text))
        self.stage.play(sounds.ASK_A_GROWN_UP)
        self.after(SHOW_SECONDS, self.stage.close)

    def press(self, press: Press) -> None:
        self.stage.close()

    def touch(self, choice: int | str) -> None:
        self.press(Press(1, OK, self.stage.now))

    def state(self) -> NoticeState:
        return NoticeState(**self.basics(), picture=self._picture, text=self._text)


class Crash(Notice):
    """Says that a screen crashed. It waits for a press, and `then` gets the seat that made it."""

    name = "crash"

    def __init__(self, stage: Stage, then: Callable[[int], None]) -> None:
        super().__init__(stage, "crash", _("Sorry, the game broke. The log says why."))
        self._then = then

    def enter(self) -> None:
        super().enter()
        self.cancel_timers()

    def press(self, press: Press) -> None:
        self._then(press.seat)


class NoVoice(Notice):
    """Tells a grown-up that the speaker has no voice in this language, and how to get one."""

    def __init__(self, stage: Stage) -> None:
        text = _("No voice in this language yet. Record one on the website for grown-ups.")
        super().__init__(stage, "no-voice", text)

    def enter(self) -> None:
        super().enter()
        self.cancel_timers()
        self.after(3 * SHOW_SECONDS, self.stage.close)


class StuckNotice(Notice):
    """Names a stuck button. The press that closes it goes on to `pass_on`, if there is one."""

    def __init__(
        self, stage: Stage, switch: Switch, pass_on: Callable[[Press], None] | None
    ) -> None:
        seat, button = switch
        text = _("Seat {number}: the {button} button is stuck, and is ignored.")
        named = text.format(number=seat, button=_(widgets.BUTTON_NAMES[button]))
        super().__init__(stage, "stuck", named, emblem(button, 24))
        self._button = button
        self._pass_on = pass_on
        if pass_on:
            self.deaf_seconds = 0.0

    def press(self, press: Press) -> None:
        super().press(press)
        if self._pass_on:
            self._pass_on(replace(press, at=self.stage.now))

    def state(self) -> NoticeState:
        return replace(super().state(), stuck=self._button)


def trouble_notice(stage: Stage, trouble: Trouble) -> Notice:
    return Notice(stage, trouble.value, _(_TROUBLES[trouble]))
