"""A match in the guided mode, where the console steers and the players choose."""

from functools import partial

from kakerlak.games.garden import events, log, sounds
from kakerlak.games.garden.animation import AnimationStep, Show, guided_opening, wanted_step
from kakerlak.games.garden.controls.guide import GateOffer, Offer, PushOffer
from kakerlak.games.garden.controls.offers import RideOffer, SlideOffer
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.rules import Phase
from kakerlak.games.garden.scenes.guided import GuidedScene
from kakerlak.games.garden.scenes.match import MatchScene
from kakerlak.games.garden.views.moment import NUDGE_SECONDS
from kakerlak.ui import characters
from kakerlak.ui.buttons import OK, Button, Press
from kakerlak.ui.game import Match
from kakerlak.ui.scene import Stage

BOT_THINKS = 1.5
BOT_SHOWS = 0.6

_REMINDERS = {
    SlideOffer: sounds.PICK,
    RideOffer: sounds.RIDE,
    GateOffer: sounds.RUN_OR_STAY,
    PushOffer: sounds.PUSH,
}


class GuidedMatch(MatchScene, GuidedScene):
    """The scene of a guided match."""

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        past = list(log.guided_history(match.record))
        self.guide = past[-1][2] if past else log.first_guide(match.record)
        again = self.catch_up(did for _before, did, _guide in past if isinstance(did, Played))
        self.animation.extend(step.guided() for step in again)
        if not past:
            # A demo would be over before the tour was.
            with_tour = bool(self.company.people)
            self.animation.extend(guided_opening(self.position, with_tour=with_tour))
        self._has_run = False

    @property
    def running(self) -> bool:
        return self.guide.running

    @property
    def asked_seat(self) -> int:
        """The player's seat, but a bot leaves the question of the gate to the next person."""
        clockwise = self.seats[self.shown.player :] + self.seats[: self.shown.player]
        if isinstance(self.offer, GateOffer):
            return next((seat for seat in clockwise if not self.bot(seat)), clockwise[0])
        return clockwise[0]

    def press(self, press: Press) -> None:
        # The tour comes 5 s in, so slaps that are left over from the lobby cannot end it.
        touring = self.step and self.step.show is Show.TOUR
        if touring and press.button is OK and press.seat in self.studying:
            self.mark_ready(press.seat)
            if not self.studying:
                self.animation.clear()
                self.show([])
        super().press(press)

    def ask_for_a_move(self) -> None:
        if self.offer:
            self._ask(self.offer)
        elif self.guide.at(self.position).running and not self.running:
            self.guide = self.guide.at(self.position)
            self._show_plan()
        elif isinstance(next_up := self.guide.next(self.position), Offer):
            self._introduce(next_up)
        else:
            self.make(next_up)

    def choose(self, button: Button) -> None:
        offer, self.offer = self.offer, None
        if isinstance(offer, GateOffer):
            self.guide = self.guide.answered(self.position, offer.choices[button])
            self.match.append(log.write_plan(offer.choices[button]))
            self._show_plan()
        elif isinstance(offer, PushOffer):
            self.make(offer.move)
        elif offer:
            # A find by a person takes memory only if its half was asked for, and at the first try.
            known = self.wanted and len(offer.choices) > 1 and not self._missed_before()
            praise = sounds.REMEMBERED if known else sounds.FOUND
            self.make(offer.choices[button].slide, sounds.SAVED if self.seat is None else praise)

    def _missed_before(self) -> bool:
        """Returns whether this turn's first slide asked for the same half."""
        if self.position.phase is not Phase.SECOND_SLIDE:
            return False
        return getattr(self.guide.next(self.history[-1].before), "wanted", None) == self.wanted

    def _show_plan(self) -> None:
        self.wanted = None
        line = sounds.RUN if self.running else sounds.STAY
        self.show([AnimationStep(Show.PLAN, self.position, sounds=(line,)).guided()])

    def _introduce(self, offer: Offer) -> None:
        """Shows who is asked and what for. Slaps during this choose nothing."""
        self.offer, self.wanted = offer, offer.wanted if isinstance(offer, SlideOffer) else None
        self.face()
        if isinstance(offer, SlideOffer):
            name = characters.called(self.company.playing(self.asked_seat))
            first = self.position.phase is Phase.FIRST_SLIDE
            call = (sounds.YOUR_TURN, name) if first else ()
            self.show([wanted_step(self.position, offer.wanted, *call)])
        elif isinstance(offer, GateOffer):
            self.call([self.asked_seat], sounds.RUN_OR_STAY)
            self.show([AnimationStep(Show.QUESTION, self.position).guided()])
        else:
            if self.seat is not None:
                line = _REMINDERS[type(offer)]
                self.call([self.seat], sounds.PUSH_AGAIN if self._has_run else line)
                self._has_run = True
            self._ask(offer)

    def _ask(self, offer: Offer) -> None:
        self.picked = None
        if not isinstance(offer, GateOffer):
            self.announce_turn()
        self.stage.emit(events.offer_made(offer, self.asked_seat))
        if self.seat is None:
            seconds = BOT_SHOWS if self.running else BOT_THINKS
            self.after(seconds, partial(self._let_bot_pick, offer))
        else:
            remind = partial(self.call, [self.seat], _REMINDERS[type(offer)])
            self.wait_for([self.seat], *((times * NUDGE_SECONDS, remind) for times in (1, 2, 3)))

    def _let_bot_pick(self, offer: Offer) -> None:
        bot = self.bot(self.asked_seat)
        if bot is None:
            self.ask()
            return
        if isinstance(offer, PushOffer):
            self.choose(Button.TOMATO)
            return
        if isinstance(offer, SlideOffer):
            marks = {choice.mark: button for button, choice in offer.choices.items()}
            self.picked = marks[bot.pick(list(marks), offer.wanted)]
        else:
            self.picked = offer.best
        self.after(BOT_SHOWS, partial(self.choose, self.picked))
