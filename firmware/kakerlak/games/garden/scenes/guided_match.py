"""A match in the guided mode, where the console steers and the players choose."""

from functools import partial

from kakerlak.games.garden import animation, events, log, set_up, sounds
from kakerlak.games.garden.animation import Shot, Show
from kakerlak.games.garden.controls.offers import Offer, Plan, Task
from kakerlak.games.garden.rules import Phase
from kakerlak.games.garden.scenes.match import MatchScene
from kakerlak.games.garden.scenes.slaps import SlapScene
from kakerlak.games.garden.views.state import NUDGE_SECONDS
from kakerlak.ui import characters
from kakerlak.ui.buttons import OK, Button, Press
from kakerlak.ui.game import Match
from kakerlak.ui.scene import Stage

BOT_THINKS = 1.5
BOT_SHOWS = 0.6

_REMINDERS = {
    Task.SLIDE: sounds.PICK,
    Task.RIDE: sounds.RIDE,
    Task.GATE: sounds.RUN_OR_STAY,
    Task.PUSH: sounds.PUSH,
}


class GuidedMatch(SlapScene, MatchScene):
    """The scene of a guided match."""

    # The first offer comes 40 s in, so a first player who left at once is replaced within 60 s.
    gone_seconds = 19

    def __init__(self, stage: Stage, match: Match) -> None:
        self.guide = set_up.first_guide(match.record)
        super().__init__(stage, match, self.guide)
        self.state.running = self.guide.running
        if not self.history:
            # A demo would be over before the tour was.
            pages = dict.fromkeys(self.position.halves) if self.company.people else ()
            self.queue(animation.tour(self.position, page) for page in pages)
            self.queue([Shot(Show.STUDY, self.position)])
        self._has_run = False

    def press(self, press: Press) -> None:
        # The tour comes 5 s in, so slaps that are left over from the lobby cannot end it.
        if self.state.show is Show.TOUR and press.button is OK and press.seat in self.awaited:
            self.mark_ready(press.seat)
            if not self.awaited:
                self.animation.clear()
                self.go_on()
        super().press(press)

    def ask_for_a_move(self) -> None:
        if self.state.offer:
            self._ask(self.state.offer)
        elif self.guide.must_run(self.position):
            self._follow(Plan.RUN)
        elif isinstance(next_up := self.guide.next(self.position), Offer):
            self._introduce(next_up)
        else:
            self.make(next_up)

    def _introduce(self, offer: Offer) -> None:
        """Shows who is asked and what for. Slaps during this choose nothing."""
        self.state.offer, self.state.wanted = offer, offer.wanted
        self.await_player()
        if offer.wanted is not None:
            name = characters.called(self.state.playing(self.state.asked))
            call = (sounds.TURN_CHIME, name) if self.position.phase is Phase.FIRST_SLIDE else ()
            self.show([animation.wanted(self.position, offer.wanted, *call)])
        elif offer.task is Task.GATE:
            self.call([self.state.asked.seat], sounds.RUN_OR_STAY)
            self.show([Shot(Show.QUESTION, self.position)])
        else:
            if self.seat:
                line = sounds.PUSH_AGAIN if self._has_run else _REMINDERS[offer.task]
                self.call([self.seat], line)
                self._has_run = True
            self._ask(offer)

    def _ask(self, offer: Offer) -> None:
        if offer.task is not Task.GATE:
            self.announce_turn()
        self.stage.emit(events.offer_made(offer, self.position, self.state.asked.seat))
        self.state.hint = offer.best if self.seat and offer.task is Task.PUSH else None
        if self.seat:
            remind = partial(self.call, [self.seat], _REMINDERS[offer.task])
            self.wait_with(*((times * NUDGE_SECONDS, remind) for times in (1, 2, 3)))
        else:
            seconds = BOT_SHOWS if self.guide.running else BOT_THINKS
            self.after(seconds, partial(self._let_bot_pick, offer))

    def _let_bot_pick(self, offer: Offer) -> None:
        if self.bot is None:
            self.ask()
            return
        known = offer.best if offer.wanted is None else None
        self.state.picked = known or self.bot.pick(offer.marks, offer.wanted)
        seconds = 0 if offer.task is Task.PUSH else BOT_SHOWS
        self.after(seconds, partial(self.choose, self.state.picked))

    def choose(self, button: Button) -> None:
        offer, self.state.offer = self.state.offer, None
        assert offer
        choice = offer.choices[button]
        if isinstance(choice, Plan):
            self.match.append(log.write(choice))
            self._follow(choice)
        elif self.seat is None or offer.task is Task.PUSH:
            self.make(choice, sounds.SAVED)
        else:
            self.make(choice, sounds.REMEMBERED if self._takes_memory(offer) else sounds.FOUND)

    def _takes_memory(self, offer: Offer) -> bool:
        """Returns whether a half is asked for among others, and for the first time in this turn."""
        if not offer.wanted or len(offer.choices) == 1:
            return False
        if self.position.phase is Phase.FIRST_SLIDE:
            return True
        first = self.guide.next(self.history[-1].before)
        return not isinstance(first, Offer) or first.wanted != offer.wanted

    def _follow(self, plan: Plan) -> None:
        self.guide.follow(plan, self.position)
        self.state.running, self.state.wanted = self.guide.running, None
        line = sounds.RUN if plan is Plan.RUN else sounds.STAY
        self.show([Shot(Show.PLAN, self.position, (line,))])
