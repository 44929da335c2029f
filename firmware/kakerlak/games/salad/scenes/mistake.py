"""Shows a mistake: first as a comic moment, and then explained."""

from collections.abc import Callable

from kakerlak.games.salad import sounds
from kakerlak.games.salad.rules import Rule
from kakerlak.games.salad.scenes.sitting import Sitting
from kakerlak.games.salad.views.oled import mistake as oled
from kakerlak.games.salad.views.stage import mistake as stage_view
from kakerlak.games.salad.views.state import OOPS_SECONDS, MistakeState
from kakerlak.kit.sounds import FOLLOW_THE_HAND
from kakerlak.kit.stage.motion import BEAT
from kakerlak.runner import NEVER
from kakerlak.ui import effects, hand
from kakerlak.ui.buttons import OK, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import called
from kakerlak.ui.cues import Cue
from kakerlak.ui.scene import STAGE_FRAME, Scene, Stage

_SHOW_SECONDS = 5.0
_REMIND_SECONDS = 4.0
# The cockroach may be stuck or dead, and the family game needs it for nothing else.
_ANY_BUTTON_SECONDS = 10.0


class Mistake(Scene):
    """Explains the last turn's mistake, and calls `then` when the game goes on.

    The cockroach goes on. With hints on, so does the word that would have been right, and the hand
    presses that. A bot's mistake is turned toward a person, and any person can dismiss it.
    """

    name = "mistake"
    deaf_seconds = 1.5

    def __init__(
        self, stage: Stage, sitting: Sitting, then: Callable[[], None], *, drummed: bool = False
    ) -> None:
        super().__init__(stage)
        self._turn = turn = sitting.referee.turns[-1]
        self._sitting = sitting
        self._terms = sitting.referee.terms
        self._then = then
        self._drummed = drummed
        self._rule = turn.broken or Rule.LATE
        self._player = sitting.who_played(turn)
        self._legal = turn.position.legal(turn.card)
        self._buttons = [*map(Button, self._legal if self._terms.hints else ()), OK]
        self._readers: list[int] = []
        self._began = stage.now
        self._told = False

    def enter(self) -> None:
        company, seat = self._sitting.company, self._turn.seat
        # Its player may have left the table during a pause.
        by_person = not self._player.bot and not company.is_away(seat)
        self._readers = [seat] if by_person else company.people
        self.seat = next(iter(self._readers), None)
        spoken = 0.0
        if not self._told:
            self._told = True
            self.stage.play(*sounds.POUNCE, effects.later(effects.SLIDE, OOPS_SECONDS))
            spoken = self.stage.play(sounds.MISTAKE, *self._explanation())
        waits = self._terms.patient and by_person and not self._sitting.referee.winner
        if not waits:
            self.after(max(_SHOW_SECONDS, spoken), self._then)
        if by_person:
            reminder = [(spoken + _REMIND_SECONDS, self._remind)] if waits else []
            self._sitting.ladder.start(self, [seat], *reminder, gone=lambda seat: self._then())

    def _explanation(self) -> tuple[Cue, ...]:
        rule, word = self._rule, self._turn.answer.word
        if self._player.bot:
            return (sounds.ROBOT_SLIPPED,)
        if self._drummed:
            return (sounds.DRUMMED,)
        why = sounds.WHY_NOT[rule][word] if word and rule in sounds.WHY_NOT else sounds.WHY[rule]
        return why, sounds.TRY[self._legal[0]]

    def _remind(self) -> None:
        self.stage.play(
            called(self._player), FOLLOW_THE_HAND if self._terms.hints else sounds.GO_ON
        )

    def press(self, press: Press) -> None:
        goes_on = press.button in self._buttons or press.at >= self._began + _ANY_BUTTON_SECONDS
        if goes_on and press.seat in self._readers:
            self._then()

    def lamps(self) -> frozenset[int]:
        return frozenset({self._turn.seat})

    def next_frame(self) -> float:
        if self.stage.now < self._began + OOPS_SECONDS:
            return self.next_tick(self._began, oled.WOBBLE, until=self._began + OOPS_SECONDS)
        if not self._readers:
            return NEVER
        seconds = self.stage.now - self.listens_from
        return self.listens_from + (hand.next_change(seconds) if self.listening else 0)

    def state(self) -> MistakeState:
        sitting, barred = self._sitting, self._rule in (Rule.JUST_SAID, Rule.JUST_PLAYED)
        return MistakeState(
            table=sitting.table_at(self._turn),
            seconds=self.stage.now - self._began,
            reader=self.seat,
            turn=self._turn,
            rule=self._rule,
            before=sitting.who_played(sitting.referee.turns[-2]) if barred else None,
            drummed=self._drummed,
            button=self._buttons[0] if self._readers and self.listening else None,
            button_seconds=self.stage.now - self.listens_from,
        )

    def draw(self, canvas: Canvas) -> None:
        oled.draw(canvas, self.state())

    def next_stage_frame(self) -> float:
        moving = self.stage.now < self._began + stage_view.MOVING_SECONDS
        return self.next_tick(self._began, STAGE_FRAME if moving else BEAT)

    def draw_stage(self, canvas: Canvas) -> None:
        stage_view.draw(canvas, self.state())
