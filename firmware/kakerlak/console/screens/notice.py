"""Something that the people at the table should know."""

from collections.abc import Callable
from dataclasses import replace

from kakerlak.console import sounds
from kakerlak.console.art import STAGE_ART
from kakerlak.console.views import keys, page, pictures
from kakerlak.console.views.screen import BACK, Key, Screen
from kakerlak.kit.stage import animals, art, panels, prompts
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.motion import BEAT
from kakerlak.runner import NEVER
from kakerlak.storage.store import Trouble
from kakerlak.ui import widgets
from kakerlak.ui.buttons import OK, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.events import NoticeShown
from kakerlak.ui.game import Game, Player
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import N_, _

_TROUBLES = {
    Trouble.DAMAGED: N_("The save was damaged and is set aside. A new one has begun."),
    Trouble.NEWER: N_("The save is from a newer version. Nothing is being saved."),
    Trouble.NOT_SAVING: N_("Nothing is being saved: the card is full or read-only."),
}


class Notice(Screen):
    """Shows a message. It goes at a press, or by itself, so that play is never held up."""

    name = "notice"
    deaf_seconds = 1.0
    show_seconds = 5.0

    def __init__(self, stage: Stage, about: str, text: str) -> None:
        super().__init__(stage)
        self._about = about
        self._text = text
        self._picture = ICONS["warning-24"]

    def enter(self) -> None:
        self.stage.emit(NoticeShown(self._about, self._text))
        self.stage.play(sounds.ASK_A_GROWN_UP)
        self.after(self.show_seconds, self.stage.close)

    def press(self, press: Press) -> None:
        self.stage.close()

    def list_keys(self) -> list[Key]:
        return [Key(OK, N_("Go on"), "play")]

    def draw(self, canvas: Canvas) -> None:
        widgets.message(canvas, self._picture, self._text)
        widgets.footer(canvas, None, (OK, _("Go on")))

    def draw_stage(self, canvas: Canvas) -> None:
        page.draw_message(canvas, self, "", "warning", self._text)
        canvas.draw_centred(art.icon("warning"), page.PAPER.x + page.PAPER.width // 2, 38)


class Crash(Notice):
    """Says that a screen crashed. It waits for a press, and `then` gets the seat that made it."""

    name = "crash"
    show_seconds = NEVER

    def __init__(self, stage: Stage, then: Callable[[int], None]) -> None:
        super().__init__(stage, "crash", _("Sorry, the game broke. The log says why."))
        self._then = then

    def press(self, press: Press) -> None:
        self._then(press.seat)


class NoVoice(Notice):
    """Tells a grown-up that the speaker has no voice in this language, and how to get one."""

    show_seconds = 15.0

    def __init__(self, stage: Stage) -> None:
        text = _("No voice in this language yet. Record one on the website for grown-ups.")
        super().__init__(stage, "no-voice", text)


class MissingSeat(Notice):
    """Says that an unfinished game needs a seat which this table lacks."""

    def __init__(self, stage: Stage, game: Game, seat: int) -> None:
        text = _("That game needs seat {number}. It waits on the shelf.").format(number=seat)
        super().__init__(stage, "missing_seat", text)
        self._game = game
        self._missing = seat

    def list_keys(self) -> list[Key]:
        return [BACK]

    def draw_stage(self, canvas: Canvas) -> None:
        canvas.draw(STAGE_ART["playroom"], 0, 0)
        panels.caption(canvas, self._text, 9, room=200)
        canvas.draw_centred(pictures.cover(self._game, paused=True), 160, 84)
        canvas.draw_centred(art.icon("right", 16), 200, 84)
        canvas.draw_centred(panels.panel(42, 42), 232, 84)
        canvas.draw_centred(art.icon("shelf"), 232, 84)
        absent = animals.figure(Player(self._missing)).recoloured(*art.FADED)
        canvas.draw_centred(absent, 92, 104)
        canvas.draw_centred(art.icon("question"), 92, 62)
        panels.badge(canvas, self._missing, 114, 122)
        keys.draw_bar(canvas, self, self.list_keys())


class StuckNotice(Notice):
    """Names a stuck button. The press that closes it goes on to `pass_on`, if there is one."""

    def __init__(
        self, stage: Stage, player: Player, button: Button, pass_on: Callable[[Press], None] | None
    ) -> None:
        text = _("Seat {number}: the {button} button is stuck, and is ignored.")
        named = text.format(number=player.seat, button=_(widgets.BUTTON_NAMES[button]))
        super().__init__(stage, "stuck", named)
        self._picture = emblem(button, 24)
        self.player = player
        self._button = button
        self._pass_on = pass_on
        if pass_on:
            self.deaf_seconds = 0.0

    def press(self, press: Press) -> None:
        super().press(press)
        if self._pass_on:
            self._pass_on(replace(press, at=self.stage.now))

    def draw_stage(self, canvas: Canvas) -> None:
        """Draws the seat's animal, the button held under a cross, and the hand lifted off."""
        x, y, width, height = page.PAPER
        with page.draw(canvas, self):
            page.draw_host(canvas, animals.figure(self.player, Mood.THINK))
            canvas.draw(panels.panel(width, height + 24), x, y - 24, touch=OK.value)
            prompts.draw_press(canvas, self._button, x + 56, y + 32, 3 * BEAT, size=44)
            canvas.draw_centred(art.crossing(24), x + 32, y + 18)
            canvas.draw_centred(art.icon("right", 16), x + 112, y + 36)
            canvas.draw_centred(art.button(self._button, 44), x + 160, y + 39)
            canvas.draw_centred(STAGE_ART["open-hand"], x + 160, y - 3)
            panels.paragraph(canvas, self._text, x + 6, y + 68, width - 12, 26)


def trouble_notice(stage: Stage, trouble: Trouble) -> Notice:
    return Notice(stage, trouble.value, _(_TROUBLES[trouble]))
