"""People who can play any built-in game from its events, for tests that run over all of them."""

from random import Random

from kakerlak.ui.buttons import OK, Button


class People:
    """People who answer what they are asked, and slap now and then while they wait.

    `slap` presses a seat's button. They answer rightly with the chance `skill`.
    """

    def __init__(self, rig, seats, *, seed=0, skill=1.0, slap=None):
        self.seats = set(seats)
        self._rig = rig
        self._random = Random(seed)
        self._skill = skill
        self._slap = slap or rig.tap
        self._heard = len(rig.events)
        self._acted_at = rig.clock.now

    def play(self, seconds, until="over", **fields):
        """Plays until that event comes, and returns it, or None if the time runs out."""
        rig, end = self._rig, self._rig.clock.now + seconds
        while rig.clock.now < end:
            rig.wait(250)
            fresh, self._heard = rig.events[self._heard :], len(rig.events)
            for event in fresh:
                self._answer(event)
            for event in fresh:
                if event["event"] == until and fields.items() <= event.items():
                    return event
            if rig.clock.now > self._acted_at + 3 and not rig.scene.timed:
                self._go_on()
        return None

    def _answer(self, event):
        if event["event"] == "prompt":
            for seat, right in event["right"].items():
                self._choose(int(seat), right)
        elif event["event"] == "card" and (referee := getattr(self._rig.scene, "referee", None)):
            self._choose(event["seat"], referee.state.position.legal(referee.state.card))
        elif event["event"] == "offer":
            self._choose(event["seat"], list(event["choices"]))

    def _choose(self, seat, right):
        buttons = right if self._random.random() < self._skill else list(Button)
        if buttons:
            self._later(seat, Button(self._random.choice(sorted(buttons))))

    def _go_on(self):
        offer = (self._rig.seen("offer") or [{}])[-1]
        for seat in sorted(self.seats):
            # The garden's offer waits for ever for somebody who only slaps the cockroach.
            asked = self._rig.screen == "garden" and offer.get("seat") == seat
            self._later(seat, Button(next(iter(offer["choices"]))) if asked else OK)

    def _later(self, seat, button):
        if seat in self.seats:
            self._acted_at = at = self._rig.clock.now + self._random.uniform(0.25, 0.7)
            self._rig.clock.call_at(at, lambda: seat in self.seats and self._slap(seat, button))
