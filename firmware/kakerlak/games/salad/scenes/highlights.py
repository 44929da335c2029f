"""Replays a finished match's best blunder and its quickest fib."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from kakerlak.games.salad import sounds
from kakerlak.games.salad.rules.referee import Turn
from kakerlak.games.salad.scenes.sitting import Sitting
from kakerlak.games.salad.views.oled import endings as oled
from kakerlak.games.salad.views.oled import table as oled_table
from kakerlak.games.salad.views.stage import endings as large
from kakerlak.games.salad.views.state import FLIP_SECONDS, TableState
from kakerlak.kit.awards import show_milliseconds
from kakerlak.kit.sounds import PASSED
from kakerlak.ui import effects
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue, Sound
from kakerlak.ui.ending import AfterMatch
from kakerlak.ui.scene import STAGE_FRAME, Stage

_TITLE_SECONDS, _BEFORE_SECONDS, _AFTER_SECONDS = 1.6, 1.0, 2.0
_LONGEST_LOOK = 2.0


@dataclass(frozen=True)
class Moment:
    """A turn that is worth seeing again, with the one before it if that was in the same round."""

    title: Cue
    figure: str
    turn: Turn
    before: Turn | None


def moments(sitting: Sitting) -> list[Moment]:
    """Returns the wrong word that cost the most cards, and the quickest right fib, if any.

    The family game replays only a bot's blunder, so that no child is laughed at.
    """
    referee = sitting.referee
    turns = [turn for turn in referee.turns if turn.answer.word and not turn.answer.stand_in]
    fair_game = [turn for turn in turns if referee.bots[turn.seat] or not referee.terms.hints]
    blunders = [turn for turn in fair_game if turn.fault == "wrong"]
    fibs = [turn for turn in turns if turn.needed_fib and turn.time]

    def moment(title: Cue, figure: str, turn: Turn) -> Moment:
        place = next(place for place, each in enumerate(referee.turns) if each is turn)
        return Moment(title, figure, turn, referee.turns[place - 1] if turn.pile else None)

    found = []
    if blunders:
        turn = max(blunders, key=lambda turn: len(turn.taken))
        found.append(moment(sounds.BEST_BLUNDER, f"+{len(turn.taken)}", turn))
    if fibs:
        # A person's fib is better to watch than a bot's.
        turn = min(fibs, key=lambda turn: (bool(referee.bots[turn.seat]), turn.time))
        found.append(moment(sounds.QUICKEST_FIB, show_milliseconds(turn.time), turn))
    return found


class Highlights(AfterMatch):
    """Plays each moment again at the pace at which it happened, and then closes."""

    name = "highlights"
    faces_seat = False

    def __init__(self, stage: Stage, sitting: Sitting, moments: Sequence[Moment]) -> None:
        super().__init__(stage, sitting.match)
        self._sitting = sitting
        self._moments = list(moments)
        self._began = stage.now

    @property
    def moment(self) -> Moment:
        return self._moments[0]

    def enter(self) -> None:
        self._began, self.seat = self.stage.now, self.moment.turn.seat
        self.stage.play(self.moment.title)
        turn, before = self.moment.turn, self.moment.before
        if before:
            self.after(_TITLE_SECONDS, partial(self._say, before), name="before")
        self.stage.play(effects.later(effects.FLIP, self._lands_at - self._began))
        verdict = (sounds.MISTAKE, *sounds.POUNCE) if turn.broken else (PASSED, effects.CHEER)
        self.at(self._spoken_at, partial(self._say, turn, *verdict), name="word")
        self.at(self._spoken_at + _AFTER_SECONDS, self._go_on)

    def _say(self, turn: Turn, *more: Sound) -> None:
        if turn.answer.word:
            self.stage.play(sounds.word(turn.answer.word), *more)

    def _go_on(self) -> None:
        if len(self._moments) > 1:
            del self._moments[0]
            self.enter()
        else:
            self.stage.close()

    @property
    def _lands_at(self) -> float:
        return self._began + _TITLE_SECONDS + _BEFORE_SECONDS * bool(self.moment.before)

    @property
    def _spoken_at(self) -> float:
        look = min((self.moment.turn.answer.milliseconds or 0) / 1000, _LONGEST_LOOK)
        return self._lands_at + FLIP_SECONDS + look

    def state(self) -> TableState:
        turn, before, now = self.moment.turn, self.moment.before, self.stage.now
        table = replace(self._sitting.table_at(turn), banks={})
        if now >= self._spoken_at:
            return replace(table, spoken_at=self._spoken_at, judged_at=self._spoken_at)
        table = replace(table, word=None, speaker=0)
        if now >= self._lands_at + FLIP_SECONDS:
            return table
        table = replace(table, card=None, lands_at=self._lands_at, flipping=now >= self._lands_at)
        spoken_at = self._began + _TITLE_SECONDS
        if before and spoken_at <= now < self._lands_at:
            return replace(table, speaker=before.seat, word=before.answer.word, spoken_at=spoken_at)
        return table

    def next_frame(self) -> float:
        return self.next_tick(self._began)

    def draw(self, canvas: Canvas) -> None:
        state, moment = self.state(), self.moment
        if self.stage.now < self._began + _TITLE_SECONDS:
            oled.draw_highlight(canvas, state.player, moment.title.words[0], moment.figure)
        else:
            oled_table.draw(canvas, self.stage.table, state)
            if self.stage.now >= self._spoken_at:
                oled_table.draw_verdict(canvas, right=not moment.turn.broken)

    def next_stage_frame(self) -> float:
        return self.next_tick(self._began, STAGE_FRAME)

    def draw_stage(self, canvas: Canvas) -> None:
        state, moment, seconds = self.state(), self.moment, self.stage.now - self._began
        if seconds < _TITLE_SECONDS:
            title = moment.title.words[0]
            large.draw_highlight_title(
                canvas, state.player, moment.turn, title, moment.figure, seconds
            )
        else:
            large.draw_highlight(canvas, state, moment.turn)
