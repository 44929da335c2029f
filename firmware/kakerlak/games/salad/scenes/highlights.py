"""Replays a finished match's best blunder and its quickest fib."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from kakerlak.games.salad import sounds
from kakerlak.games.salad.rules import Word
from kakerlak.games.salad.rules.referee import Referee, Turn
from kakerlak.games.salad.scenes.sitting import Sitting
from kakerlak.games.salad.views.oled import endings as oled
from kakerlak.games.salad.views.stage import endings as stage_view
from kakerlak.games.salad.views.state import FLIP_SECONDS, NOBODY, TableState
from kakerlak.kit.animated import Animated
from kakerlak.kit.awards import show_milliseconds
from kakerlak.kit.sounds import PASSED
from kakerlak.ui import effects
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue, Sound
from kakerlak.ui.ending import AfterMatch
from kakerlak.ui.scene import Stage

_TITLE_SECONDS, _BEFORE_SECONDS, _AFTER_SECONDS = 1.6, 1.0, 2.0
_LONGEST_LOOK = 2.0


@dataclass(frozen=True)
class Moment:
    """A turn that is worth seeing again."""

    title: Cue
    figure: str
    turn: Turn


def moments(referee: Referee) -> list[Moment]:
    """Returns the wrong word that cost the most cards, and the quickest right fib, if any.

    The family game replays only a bot's blunder, so that no child is laughed at.
    """
    turns, found = [turn for turn in referee.turns if not turn.answer.stand_in], []
    fair_game = [turn for turn in turns if referee.bots[turn.seat] or not referee.terms.hints]
    if blunders := [turn for turn in fair_game if turn.fault == "wrong"]:
        turn = max(blunders, key=lambda turn: len(turn.taken))
        found.append(Moment(sounds.BEST_BLUNDER, f"+{len(turn.taken)}", turn))
    if fibs := [turn for turn in turns if turn.needed_fib and turn.time]:
        # A person's fib is better to watch than a bot's.
        turn = min(fibs, key=lambda turn: (bool(referee.bots[turn.seat]), turn.time))
        found.append(Moment(sounds.QUICKEST_FIB, show_milliseconds(turn.time), turn))
    return found


class Highlights(AfterMatch, Animated):
    """Plays the first moment again at its own pace, and then gives way to the next, or closes."""

    name = "highlights"
    faces_seat = False

    def __init__(self, stage: Stage, sitting: Sitting, moments: Sequence[Moment]) -> None:
        super().__init__(stage, sitting.match)
        self._sitting = sitting
        self._moment, *self._later = moments
        self._turn = self._moment.turn
        self.seat = self._turn.seat
        self._lands_at = self._spoken_at = stage.now

    def enter(self) -> None:
        turn, said = self._turn, self._turn.position.said
        lands_in = _TITLE_SECONDS + _BEFORE_SECONDS * bool(said)
        look = min((turn.answer.milliseconds or 0) / 1000, _LONGEST_LOOK)
        self._lands_at = self.stage.now + lands_in
        self._spoken_at = self._lands_at + FLIP_SECONDS + look
        self.stage.play(self._moment.title, effects.later(effects.FLIP, lands_in))
        if said:
            self.after(_TITLE_SECONDS, partial(self._say, said), name="before")
        if word := turn.answer.word:
            verdict = (sounds.MISTAKE, *sounds.POUNCE) if turn.broken else (PASSED, effects.CHEER)
            self.at(self._spoken_at, partial(self._say, word, *verdict), name="word")
        self.at(self._spoken_at + _AFTER_SECONDS, self._go_on)

    def _say(self, word: Word, *more: Sound) -> None:
        self.stage.play(sounds.word(word), *more)

    def _go_on(self) -> None:
        if self._later:
            self.stage.replace(Highlights(self.stage, self._sitting, self._later))
        else:
            self.stage.close()

    def state(self) -> TableState:
        table, now = replace(self._sitting.table_at(self._turn), banks={}), self.stage.now
        if now >= self._spoken_at:
            return replace(table, spoken_at=self._spoken_at, judged_at=self._spoken_at)
        table = replace(table, speaker=NOBODY, word=None, wrong=False)
        if now >= self._lands_at + FLIP_SECONDS:
            return table
        table = replace(table, card=None, lands_at=self._lands_at)
        if now >= self._lands_at or not table.position.said:
            return table
        # Play goes round the table, so the word before came from the seat before.
        seats, spoken_at = list(table.players), self.began + _TITLE_SECONDS
        before = seats[seats.index(table.seat) - 1]
        return replace(table, speaker=before, word=table.position.said, spoken_at=spoken_at)

    def draw(self, canvas: Canvas) -> None:
        state, moment = self.state(), self._moment
        if self.seconds < _TITLE_SECONDS:
            oled.draw_title(canvas, state.player, moment.title.words[0], moment.figure)
        else:
            oled.draw_replay(canvas, self.stage.table, state, self._turn)

    def draw_stage(self, canvas: Canvas) -> None:
        state, moment, seconds = self.state(), self._moment, self.seconds
        if seconds < _TITLE_SECONDS:
            title = moment.title.words[0]
            stage_view.draw_title(canvas, state.player, title, moment.figure, self._turn, seconds)
        else:
            stage_view.draw_replay(canvas, state, self._turn)

    def next_frame(self) -> float:
        return self.next_tick(self.began)
