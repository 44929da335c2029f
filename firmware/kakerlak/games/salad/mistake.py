"""Explains a mistake in pictures: the card, the word, the rule, and what was legal."""

from collections.abc import Callable, Mapping

from kakerlak.games.salad import art, sounds
from kakerlak.games.salad.art import ART, HALF, SMALL
from kakerlak.games.salad.company import Company, stand_in
from kakerlak.games.salad.referee import Referee, Turn
from kakerlak.games.salad.rules import Card, Rule, Word
from kakerlak.runner import NEVER
from kakerlak.ui import hand
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import OK, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import called, face
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_, _

DEAF_SECONDS = 1.5
SHOW_SECONDS = 5.0
_REMIND_SECONDS = 4.0
# The cockroach may be stuck or dead, and the family game needs it for nothing else.
_ANY_BUTTON_SECONDS = 10.0

RULES = {
    Rule.TRUTH: N_("Not barred: tell the truth!"),
    Rule.JUST_PLAYED: N_("That was on the last card!"),
    Rule.JUST_SAID: N_("That word was just said!"),
    Rule.TABOO: N_("That one is taboo!"),
    Rule.COCKROACH: N_("Taboo card: say cockroach!"),
    Rule.NO_COCKROACH: N_("No cockroach on this card!"),
    Rule.LATE: N_("Too slow!"),
    Rule.STAMMER: N_("One button at a time!"),
}
_COLUMNS = (13, 45, 80, 113)


def rule_picture(rule: Rule, word: Word = Word.TOMATO) -> Bitmap:
    """Returns a rule's picture, about 24 pixels square. `word` is the barred vegetable."""
    match rule:
        case Rule.JUST_PLAYED:
            return art.struck(art.card_picture(Card(word), HALF))
        case Rule.JUST_SAID:
            return art.struck(art.bubble(word))
        case Rule.TABOO:
            return art.card_picture(Card(word, taboo=True), HALF)
        case Rule.COCKROACH:
            return art.word_picture(Word.COCKROACH, HALF)
        case Rule.NO_COCKROACH:
            return art.struck(art.word_picture(Word.COCKROACH, HALF))
        case Rule.TRUTH:
            return ART["eye"].scaled(2)
        case Rule.LATE | Rule.STAMMER:
            return ART[rule.value]


class Mistake(Scene):
    """Explains the last turn's mistake, and calls `then` when the game goes on.

    A bot's mistake faces a person, and any person may go on. With hints on, the hand presses the
    word that would have been right, and that button goes on as well as the cockroach.
    """

    name = "mistake"
    deaf_seconds = DEAF_SECONDS

    def __init__(
        self,
        stage: Stage,
        referee: Referee,
        company: Company,
        then: Callable[[], None],
        *,
        drummed: bool = False,
    ) -> None:
        super().__init__(stage)
        self._turn = turn = referee.turns[-1]
        self._referee = referee
        self._company = company
        self._then = then
        self._drummed = drummed
        self._player = self._who(turn)
        self._legal = turn.position.legal(turn.card)
        self._buttons = [*map(Button, self._legal if referee.terms.hints else ()), OK]
        self._readers: list[int] = []
        self._any_button_from = stage.now + _ANY_BUTTON_SECONDS
        self._told = False

    def _who(self, turn: Turn) -> Player:
        return stand_in(turn.seat) if turn.answer.stand_in else self._company.players[turn.seat]

    def enter(self) -> None:
        # Its player may have left the table during a pause.
        by_person = not self._player.bot and not self._company.is_away(self._turn.seat)
        self._readers = [self._turn.seat] if by_person else self._company.people
        self.seat = next(iter(self._readers), None)
        spoken = 0.0 if self._told else self.stage.play(sounds.MISTAKE, *self._explanation())
        self._told = True
        if self._referee.terms.patient and by_person:
            self.after(spoken + _REMIND_SECONDS, self._remind)
        else:
            self.after(max(SHOW_SECONDS, spoken), self._then)

    def _explanation(self) -> tuple[Cue, ...]:
        rule, word = self._turn.broken or Rule.LATE, self._turn.answer.word
        if self._player.bot:
            return (sounds.ROBOT_SLIPPED,)
        if self._drummed:
            return (sounds.DRUMMED,)
        why = sounds.WHY_NOT[rule][word] if word and rule in sounds.WHY_NOT else sounds.WHY[rule]
        return why, sounds.TRY[self._legal[0]]

    def _remind(self) -> None:
        hinted = self._referee.terms.hints
        self.stage.play(called(self._player), sounds.FOLLOW_THE_HAND if hinted else sounds.GO_ON)

    def press(self, press: Press) -> None:
        goes_on = press.button in self._buttons or press.at >= self._any_button_from
        if goes_on and press.seat in self._readers:
            self._then()

    def lamps(self) -> frozenset[int]:
        return frozenset({self._turn.seat})

    def cards_in_hand(self) -> Mapping[int, int]:
        return self._referee.counts

    def next_frame(self) -> float:
        if not self._readers:
            return NEVER
        return self.next_tick(self.listens_from, hand.STEP) if self.listening else self.listens_from

    def draw(self, canvas: Canvas) -> None:
        turn = self._turn
        rule = turn.broken or Rule.LATE
        card, said, why, right = _COLUMNS
        canvas.backdrop("n")
        canvas.draw(art.card_picture(turn.card, HALF), card - 13, 1)
        self._draw_answer(canvas, said)
        canvas.draw(face(self._player), said - 28, 28)
        canvas.draw(ICONS["cross"], said + 2, 30, colour="r")
        word = turn.answer.word or Word.TOMATO
        picture = ART["stop"] if self._drummed else rule_picture(rule, word)
        canvas.draw(picture, why - picture.width // 2, 14 - picture.width // 2)
        if rule in (Rule.JUST_SAID, Rule.JUST_PLAYED):
            canvas.draw(face(self._who(self._referee.turns[-2])), why - 20, 29)
        self._draw_legal(canvas, right)
        canvas.draw(ICONS["tick"], right + 4, 30, colour="l")
        text = _("Hands still until the card comes!") if self._drummed else _(RULES[rule])
        canvas.paragraph(text, 0, 45, width=100, lines=2)
        if self._readers and self.listening:
            seconds = self.stage.now - self.listens_from
            hand.draw(canvas, self._buttons[0], 102, 40, seconds, size=hand.SMALL)

    def _draw_answer(self, canvas: Canvas, middle: int) -> None:
        answer = self._turn.answer
        if answer.word and answer.also:
            canvas.draw(art.bubble(answer.word, SMALL), middle - 15, 0)
            canvas.draw(art.bubble(answer.also, SMALL), middle, 10)
        elif answer.word:
            canvas.draw(art.bubble(answer.word), middle - 14, 0)
        else:
            canvas.draw(ART["bubble-24"], middle - 14, 0)
            canvas.text("…", middle, 4, align="centre", scale=2)

    def _draw_legal(self, canvas: Canvas, middle: int) -> None:
        legal = self._legal
        if len(legal) == 1:
            canvas.draw(art.bubble(legal[0]), middle - 14, 0)
            return
        places = {2: ((-15, 0), (-1, 12)), 3: ((-16, 0), (-1, 0), (-9, 14))}[len(legal)]
        for word, (x, y) in zip(legal, places, strict=True):
            canvas.draw(art.bubble(word, SMALL), middle + x, y)
