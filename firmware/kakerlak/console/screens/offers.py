"""The questions that come before the lobby: the lessons, an unfinished game, the last group."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.screens.boxes import game_box
from kakerlak.console.screens.gate import ask_a_grown_up
from kakerlak.console.screens.screen import Screen
from kakerlak.console.settings import CONSOLE, LANGUAGE, Settings
from kakerlak.console.views import states
from kakerlak.console.views.art import ART
from kakerlak.console.views.oled import offer as oled_view
from kakerlak.console.views.stage import offer as stage_view
from kakerlak.console.views.states import Figure, OfferState
from kakerlak.ui import tunes
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button, Press, Release
from kakerlak.ui.cues import Cue
from kakerlak.ui.events import ResumeOffered
from kakerlak.ui.game import Game, Player
from kakerlak.ui.scene import HoldAction, Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import LANGUAGES, _, current_language

_LOADING_SECONDS = 1.0
# A speaker is found, and a television wakes, some time after the boot.
_ASK_AGAIN_SECONDS = 7.0
_FLAGS = dict(zip((UP, RIGHT, DOWN, LEFT), LANGUAGES, strict=False))


class _Offer(Screen[OfferState]):
    """A question that the cockroach says yes to. A hand shows that, and a voice says it twice."""

    oled_view = oled_view
    stage_view = stage_view
    turns_stage = False
    question: Cue

    def enter(self) -> None:
        self.stage.play(self.question)
        self.after(_ASK_AGAIN_SECONDS, self._ask_again)

    def _ask_again(self) -> None:
        self.stage.play(self.question)


class Welcome(_Offer):
    """The first screen. The cockroach asks for the lessons, and a vegetable's tap just joins.

    With `settings` it offers the languages too: each vegetable is held for a flag. `answer` gets
    the first press, and any that came before that one had ended. `on_language` is called once
    a chosen language's clips have been read.
    """

    name = "welcome"
    survives_idle = True
    question = sounds.WELCOME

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
        """With the child lock off a tap would count as the hold, and taps must join."""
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
            return HoldAction(ART[f"flag-{language}"], partial(self._ask_in, language, seat))
        return None

    def touch(self, choice: int | str) -> None:
        if choice in (states.YES, states.NO):
            self._answer([Press(1, OK if choice == states.YES else LEFT, self.stage.now)])
        elif self._settings and choice in self._flags.values():
            self._settings.set(CONSOLE, LANGUAGE, choice)
            self.enter()
            self.after(_LOADING_SECONDS, self._on_language)

    def state(self) -> OfferState:
        return OfferState(
            **self.basics(),
            kind="welcome",
            question="",
            yes=_("Learn to play"),
            no=_("Just play"),
            no_is_held=False,
            flags=tuple(self._flags.items()),
            language=current_language(),
        )

    def _ask_in(self, language: str, seat: int) -> None:
        """Shows the gate in that language, so that only somebody who reads it can choose it."""
        assert self._settings
        self._settings.try_out(CONSOLE, LANGUAGE, language)
        ask_a_grown_up(self.stage, seat, partial(self.touch, language))


class LessonOffer(_Offer):
    """Asks the seat that has chosen a game whether to learn it first.

    Saying no takes a hold, so that a stray tap loses nobody the lesson.
    """

    name = "lesson-offer"
    question = sounds.LESSON_OFFER

    def __init__(
        self,
        stage: Stage,
        seat: int,
        game: Game,
        players: Iterable[Player],
        answer: Callable[[bool], None],
    ) -> None:
        super().__init__(stage)
        self.seat = seat
        self._figures = tuple(
            Figure(player=each, leads=each.seat == seat) for each in players if not each.bot
        )
        self._game = game
        self._answer = answer

    def press(self, press: Press) -> None:
        if press.seat == self.seat and press.button is OK:
            self.touch(states.YES)

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        if seat == self.seat and button is LEFT:
            return HoldAction(ICONS["cross"].scaled(2), partial(self.touch, states.NO))
        return None

    def touch(self, choice: int | str) -> None:
        if choice in (states.YES, states.NO):
            self.stage.play(tunes.CONFIRM)
            self._answer(choice == states.YES)

    def state(self) -> OfferState:
        return OfferState(
            **self.basics(),
            kind="lesson",
            question=_("New to this game?"),
            yes=_("Learn to play"),
            no=_("Just play"),
            no_is_held=True,
            game=game_box(self._game),
            figures=self._figures,
        )


class _GoOnOffer(_Offer):
    """Offers to go on where these people stopped. Any seat's cockroach accepts.

    `decline` gets the press that did it, if that was a tap.
    """

    survives_idle = True
    no_is_held = True

    def __init__(
        self,
        stage: Stage,
        game: Game,
        figures: Sequence[Figure],
        *,
        accept: Callable[[], None],
        decline: Callable[[Press | None], None],
    ) -> None:
        super().__init__(stage)
        self.game = game
        self.figures = tuple(figures)
        self._accept = accept
        self._decline = decline

    def press(self, press: Press) -> None:
        if press.button is OK:
            self.touch(states.YES)
        elif not self.no_is_held:
            self._decline(press)

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        if button is LEFT and self.no_is_held:
            return HoldAction(ICONS["cross"].scaled(2), partial(self.turn_down, seat))
        return None

    def touch(self, choice: int | str) -> None:
        if choice == states.YES:
            self.stage.play(tunes.CONFIRM)
            self._accept()
        elif choice == states.NO:
            self.stage.play(tunes.BACK)
            self._decline(None)

    def turn_down(self, seat: int) -> None:
        self.touch(states.NO)

    def asking(self, question: str, no: str) -> OfferState:
        return OfferState(
            **self.basics(),
            kind=self.name,
            question=question,
            yes=_("Go on"),
            no=no,
            no_is_held=self.no_is_held,
            game=game_box(self.game),
            figures=self.figures,
        )


class ResumeOffer(_GoOnOffer):
    """Offers the game that a power cut interrupted."""

    name = "resume"
    question = sounds.RESUME

    def enter(self) -> None:
        super().enter()
        self.when_shown(lambda at: self.stage.emit(ResumeOffered(self.game.key)))

    def turn_down(self, seat: int) -> None:
        """Declines the offer. A seat that was not playing must pass the gate first."""
        people = [figure.player.seat for figure in self.figures if not figure.player.bot]
        if people and seat not in people:
            ask_a_grown_up(self.stage, seat, partial(self.touch, states.NO))
        else:
            self.touch(states.NO)

    def state(self) -> OfferState:
        return self.asking(_("Go on with the unfinished game?"), _("New game"))


class NextGroup(_GoOnOffer):
    """Asks, after a long sleep, whether the same people are back."""

    name = "next-group"
    survives_idle = False
    question = sounds.NEXT_GROUP

    def state(self) -> OfferState:
        return self.asking(_("Are the same players back?"), _("New group"))
