"""The questions that come before the lobby: a lesson, an unfinished game, the last group."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.match.greeter import Figure
from kakerlak.console.screens.gate import ask_a_grown_up
from kakerlak.console.views import keys, oled, pictures, room
from kakerlak.console.views.screen import Key, Screen
from kakerlak.kit.covers import picture_of
from kakerlak.kit.stage import places
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.motion import BEAT
from kakerlak.kit.views.facing import facing
from kakerlak.runner import NEVER
from kakerlak.ui import tunes, widgets
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import LEFT, OK, VEGETABLES, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue
from kakerlak.ui.events import ResumeOffered
from kakerlak.ui.game import Game
from kakerlak.ui.scene import HoldAction, Stage, ticks
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_, _

# A speaker is found, and a television wakes, some time after the boot.
_ASK_AGAIN_SECONDS = 7.0
# The middle of the game's cover, and the corners of the lesson's two cards.
_SOFA_CARDS = (50, 72), (86, 43), (194, 43)
_FLAT_CARDS = (96, 90), (124, 50), (124, 112)


class Offer(Screen):
    """A question that the cockroach says yes to. A hand shows that, and a voice says it twice."""

    spoken: Cue
    no_is_held = True
    """Saying no takes a hold of the cauliflower, so that a stray tap loses nothing."""

    def enter(self) -> None:
        self.stage.play(self.spoken)
        self.after(_ASK_AGAIN_SECONDS, partial(self.stage.play, self.spoken))

    def draw_yes(self, canvas: Canvas, label: str) -> None:
        oled.beckon(canvas, self, OK, 0, 38)
        oled.go_bar(canvas, label, oled.INDENT, 41)

    def draw_no(self, canvas: Canvas, label: str) -> None:
        if self.no_is_held:
            oled.hold_hint(canvas, self, (LEFT, label), oled.INDENT, widgets.FOOTER)
            return
        # Any vegetable says no, so they take turns.
        button = VEGETABLES[ticks(self.seconds, 2 * oled.ROUND_SECONDS) % len(VEGETABLES)]
        widgets.hint(canvas, button, label, oled.INDENT, widgets.FOOTER, room=oled.ROOM)

    def next_frame(self) -> float:
        # The hint for saying no changes with each round, unless it is a hold.
        hint = NEVER if self.no_is_held else self.next_tick(self.began_at, oled.ROUND_SECONDS)
        return min(oled.next_beckon(self), hint)

    def next_stage_frame(self) -> float:
        return self.next_tick(self.began_at, BEAT)


class _GameOffer(Offer):
    """A question to these players about a game. `decline` gets the press, if a tap said no."""

    question: str
    yes = Key(OK, N_("Go on"), "play")
    no: Key
    is_unfinished = False

    def __init__(
        self,
        stage: Stage,
        game: Game,
        figures: Sequence[Figure],
        accept: Callable[[], None],
        decline: Callable[[Press | None], None],
    ) -> None:
        super().__init__(stage)
        self.game = game
        self.figures = figures
        self._accept = accept
        self._decline = decline

    def press(self, press: Press) -> None:
        if self.seat not in (None, press.seat):
            return
        if press.button is OK:
            self.stage.play(tunes.CONFIRM)
            self._accept()
        elif not self.no_is_held:
            self._decline(press)

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        if self.seat in (None, seat) and button is LEFT and self.no_is_held:
            return HoldAction(ICONS["cross"].scaled(2), partial(self.say_no, seat), self.no.icon)
        return None

    def say_no(self, seat: int | None = None) -> None:
        self.stage.play(tunes.BACK)
        self._decline(None)

    def list_keys(self) -> list[Key]:
        return [self.yes, replace(self.no, on_touch=self.say_no, held=self.no_is_held)]

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(picture_of(self.game, "icon"), 0, 5)
        self.draw_question(canvas)
        self.draw_yes(canvas, _(self.yes.label))
        self.draw_no(canvas, _(self.no.label))

    def draw_question(self, canvas: Canvas) -> None:
        canvas.paragraph(_(self.question), oled.INDENT, 1, width=oled.ROOM, lines=2)
        spare = oled.ROOM + 1 - oled.face_pitch(self.figures) * len(self.figures)
        oled.faces(canvas, self, self.figures, oled.INDENT + spare // 2, 23)

    def draw_players(self, canvas: Canvas, floor: int) -> None:
        figures = {figure.player.seat: figure for figure in self.figures}
        for seat, place in room.draw_room(canvas, figures, floor=floor).items():
            with place.seen(canvas):
                room.draw_figure(canvas, self, figures[seat], Mood.THINK, small=place.small)

    def draw_stage(self, canvas: Canvas) -> None:
        self.draw_players(canvas, room.FLOOR)
        cover = pictures.cover(self.game, paused=self.is_unfinished)
        room.draw_choices(canvas, self, self.list_keys(), _(self.question), cover)


class LessonOffer(_GameOffer):
    """Asks whether to learn a game first. Set `seat` to the one that has chosen it."""

    name = "lesson-offer"
    spoken = sounds.LESSON_OFFER
    question = N_("New to this game?")
    yes = Key(OK, N_("Learn to play"), "learn")
    no = Key(LEFT, N_("Just play"), "play")

    def draw_stage(self, canvas: Canvas) -> None:
        cover_at, *corners = _SOFA_CARDS if places.is_sofa(canvas.table) else _FLAT_CARDS
        self.draw_players(canvas, floor=166)
        room.draw_choices(canvas, self, (), _(self.question), None)
        with facing(canvas, self.seat):
            canvas.draw_centred(pictures.cover(self.game), *cover_at)
            for key, (x, y) in zip(self.list_keys(), corners, strict=True):
                keys.draw_card(canvas, self, key, x, y, key.touch)

    def draw_question(self, canvas: Canvas) -> None:
        canvas.draw(ICONS["learn-24"], WIDTH - 24, 5)
        canvas.paragraph(_(self.question), oled.INDENT, 3, width=oled.ROOM - 26, lines=3)


class ResumeOffer(_GameOffer):
    """Offers the game that a power cut interrupted."""

    name = "resume"
    is_unfinished = True
    survives_idle = True
    spoken = sounds.RESUME
    question = N_("Go on with the unfinished game?")
    no = Key(LEFT, N_("New game"), "shelf")

    def enter(self) -> None:
        super().enter()
        self.when_shown(lambda at: self.stage.emit(ResumeOffered(self.game.key)))

    def say_no(self, seat: int | None = None) -> None:
        """Declines the offer. A seat that was not playing must pass the gate first."""
        people = [figure.player.seat for figure in self.figures if not figure.player.bot]
        if seat and people and seat not in people:
            ask_a_grown_up(self.stage, seat, self.say_no)
        else:
            super().say_no()


class NextGroup(_GameOffer):
    """Asks, after a long sleep, whether the same people are back."""

    name = "next-group"
    spoken = sounds.NEXT_GROUP
    question = N_("Are the same players back?")
    no = Key(LEFT, N_("New group"), "door")
