"""The first screen of a new console."""

from collections.abc import Callable, Sequence
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.art import ART
from kakerlak.console.screens.gate import ask_a_grown_up
from kakerlak.console.screens.offers import LessonOffer, Offer
from kakerlak.console.settings import CONSOLE, LANGUAGE, Settings
from kakerlak.console.views import keys, oled
from kakerlak.console.views.screen import Key
from kakerlak.kit.stage import animals, art, cockroach, rooms
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, VEGETABLES, Button, Press, Release
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.scene import HoldAction, Stage, ticks
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import LANGUAGES, _

_LOADING_SECONDS = 1.0
_FLAGS = dict(zip((UP, RIGHT, DOWN, LEFT), LANGUAGES, strict=False))
_JUST_PLAY = "just-play"


class Welcome(Offer):
    """The first screen. The cockroach asks for the lessons, and a vegetable's tap just joins.

    With `settings` it offers the languages too: each vegetable is held for a flag. `answer` gets
    the first press, and any that came before that one had ended. `on_language` is called once
    a chosen language's clips have been read.
    """

    name = "welcome"
    survives_idle = True
    no_is_held = False
    spoken = sounds.WELCOME

    def __init__(
        self,
        stage: Stage,
        answer: Callable[[Sequence[Press]], None],
        settings: Settings | None,
        on_language: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(stage)
        self._answer = answer
        self._settings = settings
        self._on_language = on_language
        self._held: Press | None = None

    @property
    def _flags(self) -> dict[Button, str]:
        """Each vegetable's language. There are none without the child lock, as a tap must join."""
        return _FLAGS if self._settings and self.stage.child_lock else {}

    def enter(self) -> None:
        self._held = None
        if self._settings:
            self._settings.try_out(CONSOLE, LANGUAGE, None)
        super().enter()

    def press(self, press: Press) -> None:
        if self._held:
            self._answer([self._held, press])
        elif press.button in self._flags:
            self._held = press
            self.stage.play(tunes.MOVE)
        else:
            self._answer([press])

    def release(self, release: Release) -> None:
        held = self._held
        if held and (held.seat, held.button) == (release.seat, release.button):
            self._answer([held])

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        if language := self._flags.get(button):
            flag = f"flag-{language}"
            return HoldAction(ART[flag], partial(self._ask_in, language, seat), flag)
        return None

    def list_keys(self) -> list[Key]:
        shown = []
        for button, language in self._flags.items():
            name, speak = LANGUAGES[language], partial(self._speak, language)
            shown.append(Key(button, name, f"flag-{language}", held=True, on_touch=speak))
        return shown

    def touch(self, choice: int | str) -> None:
        if choice == _JUST_PLAY:
            self._answer([Press(1, LEFT, self.stage.now)])
        else:
            super().touch(choice)

    def _speak(self, language: str) -> None:
        assert self._settings
        self._settings.set(CONSOLE, LANGUAGE, language)
        self.enter()
        self.after(_LOADING_SECONDS, self._on_language)

    def _ask_in(self, language: str, seat: int) -> None:
        """Shows the gate in that language, so that only somebody who reads it can choose it."""
        assert self._settings
        self._settings.try_out(CONSOLE, LANGUAGE, language)
        ask_a_grown_up(self.stage, seat, partial(self._speak, language))

    def draw(self, canvas: Canvas) -> None:
        canvas.draw_centred(ICONS["logo"], WIDTH // 2, 11 if self._flags else 17)
        for place, (button, language) in enumerate(self._flags.items()):
            canvas.draw(emblem(button, 9), 33 * place, 26)
            canvas.draw(ART[f"flag-{language}"], 33 * place + 10, 25)
        self.draw_yes(canvas, _("Learn to play"))
        if self._flags and ticks(self.seconds, oled.ROUND_SECONDS) % 2:
            canvas.text(_("Language: hold one"), oled.INDENT, widgets.FOOTER + 1, room=oled.ROOM)
        else:
            self.draw_no(canvas, _("Just play"))

    def draw_stage(self, canvas: Canvas) -> None:
        rooms.draw(canvas, "meadow")
        logo, top = art.ICONS["logo"], 71 if self._flags else 92
        canvas.draw(logo, MIDDLE - logo.width // 2, 9, figure=True)
        cockroach.draw(canvas, 30, top + 58, seconds=self.seconds)
        animals.draw(canvas, Player(1, bot=1), 288, top + 58, Mood.WAVE, self.seconds / 2)
        keys.draw_card(canvas, self, LessonOffer.yes, 54, top, OK.value)
        # Any vegetable will do, so they take turns.
        vegetable = VEGETABLES[ticks(self.seconds, oled.ROUND_SECONDS / 2) % len(VEGETABLES)]
        keys.draw_card(canvas, self, Key(vegetable, _("Just play"), "play"), 162, top, _JUST_PLAY)
        keys.draw_bar(canvas, self, self.list_keys())
