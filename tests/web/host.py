"""Stand-ins for the page's JavaScript, with which CPython runs the page's Python."""

import json

from kakerlak_sim.frontends.web.page import Page

SIDES = {1: "0", 2: "02", 3: "012", 4: "0123"}
"""Where that many sit round a tablet."""


class Host:
    def __init__(self):
        self.events, self.sounds, self.stopped = [], [], set()
        self.message = self.state = None
        self.keeps = 0

    def draw(self, message):
        self.message = json.loads(message)

    def show(self, state):
        self.state = json.loads(state)

    def play(self, number, sound, delay, gain):
        self.sounds.append({"number": number, "delay": delay, "gain": gain} | json.loads(sound))

    def fade(self, number, gain, seconds):
        pass

    def stop(self, number):
        self.stopped.add(number)

    def hear(self, event):
        self.events.append(json.loads(event))

    def keep(self):
        self.keeps += 1

    def all(self, *kinds):
        return [event for event in self.events if event["event"] in kinds]


class Player(Host):
    """Somebody at a page with `pods` pods."""

    def __init__(self, folder, pods, language="en", voices=""):
        super().__init__()
        self.time = 5000
        self.page = Page(self, str(folder), SIDES[pods], language, 1, voices)
        self.run(1000)

    @property
    def screen(self):
        return self.all("screen")[-1]["name"]

    def run(self, ms):
        for _ in range(ms // 50):
            self.time += 50
            self.page.frame(self.time)

    def until(self, *kinds):
        seen = len(self.all(*kinds))
        for _ in range(1200):
            self.run(50)
            if found := self.all(*kinds)[seen:]:
                return found[0]
        raise AssertionError(f"no {kinds} on {self.screen}")

    def tap(self, seat, button, held=50, then=600):
        self.page.down("finger", seat, button, self.time)
        self.run(held)
        self.page.up("finger", self.time)
        self.run(then)

    def touch(self, x, y, held=50):
        self.page.touch("finger", x, y, self.time)
        self.run(held)
        self.page.up("finger", self.time)
        self.run(600)

    def join(self, *seats):
        for seat in seats:
            self.tap(seat, "pepper")
        assert self.screen == "lobby"

    def start(self, *seats):
        """Returns the first card."""
        self.join(*seats)
        self.tap(seats[0], "cockroach", then=0)
        return self.until("card")
