"""A match in the guided mode, where the console steers and the players choose."""

from collections.abc import Iterable
from functools import partial

from kakerlak.games.garden import sounds
from kakerlak.games.garden.controls.guide import GateOffer, Guide, Offer, Plan, PushOffer
from kakerlak.games.garden.controls.offers import SlideOffer
from kakerlak.games.garden.events import offer_made
from kakerlak.games.garden.log import (
    Played,
    first_position,
    guided_history,
    offer_seed,
    write_plan,
)
from kakerlak.games.garden.rules import BLANK, Flip, Phase
from kakerlak.games.garden.scenes.animation import (
    AnimationStep,
    Show,
    glimpse,
    guided_animation_of,
    guided_opening,
)
from kakerlak.games.garden.scenes.guided import OfferScene
from kakerlak.games.garden.scenes.party import PATIENCE, Party
from kakerlak.games.garden.views.oled import margins
from kakerlak.games.garden.views.oled.board import Appearance
from kakerlak.ui import characters
from kakerlak.ui.buttons import Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Sound
from kakerlak.ui.game import Match
from kakerlak.ui.scene import Stage

BOT_THINKS = 1.5
BOT_SHOWS = 0.6
DAWDLE_SECONDS = 8.0
_REMINDERS = 3


class GuidedPlay(OfferScene):
    """The scene of a guided match."""

    name = "garden"

    def __init__(self, stage: Stage, match: Match) -> None:
        start = first_position(match.record)
        self.party = Party(stage, match)
        super().__init__(stage, start, Appearance(start.halves, self.party.players, left=0))
        self.guide = Guide(offer_seed(match.record))
        self._pushed = False
        self._catch_up()

    @property
    def running(self) -> bool:
        return self.guide.running

    def enter(self) -> None:
        self.party.arrive(self.position)
        self.reader = self.reader or next(iter(self.party.people), None)
        self.idle_seconds = PATIENCE
        super().enter()

    def press(self, press: Press) -> None:
        self.party.note_press()
        if self.offer and not self.animation:
            if self.seat is not None:
                self.idle_seconds = self.party.idle_seconds()
            elif press.seat == self._asked_seat() and not self.party.bot(press.seat):
                self._ask(self.offer)  # They are back, and take over from their stand-in.
                return
        super().press(press)

    def animate(self, played: Played) -> Iterable[AnimationStep]:
        return guided_animation_of(played, running=self.running)

    def played(self, played: Played) -> None:
        self.party.save(played)

    def began(self, step: AnimationStep) -> None:
        self.idle_seconds = self.party.idle_seconds() + PATIENCE
        if step.change:
            self.party.announce(step.change)

    def awaits_move(self) -> None:
        position = self.position
        if position.phase is Phase.OVER:
            self.after(0, lambda: self.party.end(position, self.appearance, self.reader))
        elif self.offer:
            self._ask(self.offer)
        elif self.guide.at(position).running and not self.running:
            self.guide = self.guide.at(position)
            self._show_plan()
        elif isinstance(next_up := self.guide.next(position), Offer):
            self._introduce(next_up)
        else:
            self.make(next_up)

    def choose(self, button: Button) -> None:
        offer, self.offer, self.picked = self.offer, None, None
        if isinstance(offer, GateOffer):
            self.guide = self.guide.answered(self.position, offer.choices[button])
            self.party.match.append(write_plan(offer.choices[button]))
            self._show_plan()
        elif isinstance(offer, PushOffer):
            self.make(offer.choices[button])
        elif offer:
            self.make(offer.choices[button].slide)

    def wait_for_a_slap(self, reminders: int = _REMINDERS) -> None:
        self.cancel_timers()
        if reminders:
            self.after(DAWDLE_SECONDS, partial(self._remind, reminders - 1))

    def lamps(self) -> frozenset[int]:
        if self.offer and not self.animation:
            return frozenset({self._asked_seat()})
        return self.party.lamps(self.shown)

    def draw_awaiting(self, canvas: Canvas) -> None:
        super().draw_awaiting(canvas)
        # The bar would cut into a vegetable or the wanted half, so it shows only in a run.
        if isinstance(self.offer, PushOffer):
            margins.draw_turn(canvas, self.stage.table, self._asked_seat())

    def _catch_up(self) -> None:
        """Goes through the log, and repeats a last glimpse, which a power cut may have taken."""
        last = None
        for _before, last, self.guide in guided_history(self.party.match.record):  # noqa: B020
            if isinstance(last, Played):
                self.party.watch(last)
                self.position = last.outcome.position
        if last is None:
            # A demo would be over before the tour was.
            self.animation.extend(guided_opening(self.position, with_tour=bool(self.party.people)))
        elif isinstance(last, Played) and isinstance(last.move, Flip):
            step = glimpse(last.outcome.changes[0].position, last.move.cell)
            self.animation.append(step.guided())

    def _asked_seat(self) -> int:
        """The player's seat, but a bot leaves the question of the gate to the next person."""
        seats, player = self.party.seats, self.position.player
        clockwise = seats[player:] + seats[:player]
        if isinstance(self.offer, GateOffer):
            return next((seat for seat in clockwise if not self.party.bot(seat)), clockwise[0])
        return clockwise[0]

    def _face(self) -> None:
        seat = self._asked_seat()
        self.seat = None if self.party.bot(seat) else seat
        self.reader = self.seat or self.reader

    def _call(self) -> tuple[Sound, ...]:
        return sounds.YOUR_TURN, characters.called(self.party.player(self._asked_seat()))

    def _show_plan(self) -> None:
        self.wanted = None
        line = sounds.RUN if self.running else sounds.STAY
        self.show([AnimationStep(Show.PLAN, self.position, sounds=(line,)).guided()])

    def _introduce(self, offer: Offer) -> None:
        """Shows who is asked and what for, which also keeps a drumming hand from choosing blind."""
        self.offer = offer
        self._face()
        if isinstance(offer, SlideOffer):
            self.wanted = offer.wanted
            call = self._call() if self.position.phase is Phase.FIRST_SLIDE else ()
            line = sounds.PEEK if offer.wanted == BLANK else sounds.WANTED[offer.wanted]
            step = AnimationStep(Show.WANTED, self.position, (), (*call, line), page=offer.wanted)
            self.show([step.guided()])
            return
        if isinstance(offer, GateOffer):
            self.stage.play(*self._call(), sounds.RUN_OR_STAY)
            self.show([AnimationStep(Show.QUESTION, self.position).guided()])
            return
        if self.seat is not None:
            self.stage.play(*self._call(), sounds.PUSH_AGAIN if self._pushed else sounds.PUSH)
            self._pushed = True
        self._ask(offer)

    def _ask(self, offer: Offer) -> None:
        self._face()
        self.picked = None
        if not isinstance(offer, GateOffer):
            self.party.announce_turn(self.position)
        self.stage.emit(offer_made(offer, self._asked_seat()))
        if self.seat is None:
            self.after(
                BOT_SHOWS if self.running else BOT_THINKS, partial(self._let_bot_pick, offer)
            )
        else:
            self.idle_seconds = self.party.idle_seconds()
            self.wait_for_a_slap()

    def _remind(self, reminders: int) -> None:
        lines = {GateOffer: sounds.RUN_OR_STAY, PushOffer: sounds.PUSH}
        self.stage.play(*self._call(), lines.get(type(self.offer), sounds.PICK))
        self.wait_for_a_slap(reminders)

    def _let_bot_pick(self, offer: Offer) -> None:
        bot = self.party.bot(self._asked_seat())
        if bot is None:
            self._ask(offer)
        elif isinstance(offer, PushOffer):
            self.choose(next(iter(offer.choices)))
        else:
            if isinstance(offer, SlideOffer):
                marks = {choice.mark: button for button, choice in offer.choices.items()}
                self.picked = marks[bot.pick(list(marks), offer.wanted)]
            else:
                self.picked = next(key for key, plan in offer.choices.items() if plan is Plan.RUN)
            self.after(BOT_SHOWS, partial(self.choose, self.picked))
