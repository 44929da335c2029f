"""A simulated console, driven in the machine's own verbs. Times are whole milliseconds."""

import os
from dataclasses import asdict
from functools import partial
from pathlib import Path

from PIL import Image

from kakerlak.app import Start, read_config
from kakerlak.console.runtime.holds import OWNER_HOLD, OWNER_HOLD_SECONDS
from kakerlak.ui.buttons import DOWN, HOLD_SECONDS, OK, PAUSE_HOLD, PAUSE_HOLD_SECONDS, Button
from kakerlak.ui.enlarged import stage_of
from kakerlak.ui.game import Player
from kakerlak.ui.picture import Mounting
from kakerlak_sim.board import Board
from kakerlak_sim.machine import Machine
from kakerlak_sim.pictures import to_image

SCREENS = Path(__file__).parent / "screens"


def seated(people=2, bots=0, strength=2):
    return tuple(Player(n, strength * (n > people)) for n in range(1, people + bots + 1))


def salad(*hands, mode=None, people=None, bots=0, **setup):
    """A Start with each hand written as in a deal file, or shuffled if there are none."""
    if people is None:
        people = (len(hands) or 2) - bots
    if hands:
        setup["hands"] = [hand.split() for hand in hands]
    return Start("salad", seated(people, bots), mode, setup)


class Rig(Machine):
    """`config` is the text of the configuration file, and `board` goes to `Board`."""

    def __init__(self, folder, start=None, *, config="", seed=0, may_crash=False, **board):
        self.events = []
        self.may_crash = may_crash
        self.folder = folder
        self.data = folder / "data"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "kakerlak.toml").write_text(config, encoding="utf-8")
        super().__init__(
            read_config(folder / "kakerlak.toml"),
            self.data,
            seed=seed,
            on_event=self._hear,
            start=start,
            make_board=partial(Board, **board),
        )

    def _hear(self, at, event):
        self.events.append({"t": round(at * 1000), "event": event.kind, **asdict(event)})

    @property
    def scene(self):
        return self.app.console.stack.top

    @property
    def screen(self):
        return self.scene.name

    def seen(self, kind):
        return [event for event in self.events if event["event"] == kind]

    def picture(self):
        return self.board.picture()

    def stage_canvas(self, *, flat=False):
        """The top scene's own stage just now, whether or not a television is plugged in."""
        console = self.app.console
        stepped_at, console.stack.now = console.stack.now, self.clock.now
        canvas = console.outputs.draw_stage(Mounting.FLAT if flat else Mounting.UPRIGHT)
        console.stack.now = stepped_at
        return canvas

    def stage(self, *, flat=False):
        """The drawing that a large display would show just now."""
        stage = self.stage_canvas(flat=flat).drawing()
        return stage_of(self.app.picture._replace(stage=stage))

    def wait(self, milliseconds):
        self.run_for(milliseconds / 1000)

    def until(self, *kinds, within=3_600_000, **fields):
        """The next event of one of these kinds that has these fields."""
        looked, found = len(self.events), []

        def stop():
            nonlocal looked
            fresh, looked = self.events[looked:], len(self.events)
            found.extend(e for e in fresh if e["event"] in kinds and fields.items() <= e.items())
            return bool(found)

        self.clock.run_until(self.clock.now + within / 1000, stop)
        assert found, f"no {kinds} {fields} within {within} ms; the screen is {self.screen}"
        return found[0]

    def until_screen(self, name, within=3_600_000):
        if self.screen != name:
            self.until("screen", name=name, within=within)

    def press(self, seat, *buttons):
        """Taps each in turn, at a pace that a menu takes."""
        for button in buttons:
            self.tap(seat, Button(button))
            self.wait(200)

    def hold(self, seat, buttons, milliseconds):
        for button in sorted(buttons):
            self.board.down(seat, Button(button))
        self.wait(milliseconds)
        for button in sorted(buttons):
            self.board.up(seat, Button(button))
        self.wait(100)

    def long(self, seat, *buttons):
        """Holds each in turn until its ring is full."""
        for button in buttons:
            self.hold(seat, [button], HOLD_SECONDS * 1000 + 100)

    def hold_pause(self, seat):
        self.hold(seat, PAUSE_HOLD, PAUSE_HOLD_SECONDS * 1000 + 400)

    def open_owner_menu(self, seat=1):
        self.hold(seat, OWNER_HOLD, OWNER_HOLD_SECONDS * 1000 + 100)
        self.press(seat, *self.config.owner_code)

    def join(self, *seats):
        """From the welcome or the lobby. The first seat steers."""
        for seat in seats:
            self.press(seat, DOWN)
        self.wait(600)

    def point_at(self, label, number=None):
        """Moves down a menu to the item with this English label."""
        menu = self.scene
        wanted = [(item.label, item.number) for item in menu.items].index((label, number))
        self.press(menu.seat, *[DOWN] * ((wanted - menu.index) % len(menu.items)))

    def choose(self, *labels, number=None):
        for label in labels:
            self.point_at(label, number)
            self.press(self.scene.seat, OK)

    def answer(self, word=None, after=400):
        """Waits for the next Salad card, and names it: rightly, unless given a word."""
        card = self.until("card")
        state = self.scene.referee.state
        self.wait(after)
        self.tap(card["seat"], Button(word or state.position.legal(state.card)[0]))
        return self.until("answer")


def assert_screen(picture, name):
    """Compares with the reference, pixel for pixel. `make screens` writes new references."""
    path, image = SCREENS / f"{name}.png", to_image(picture)
    if os.environ.get("UPDATE_SCREENS"):
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, optimize=True)
    with Image.open(path) as reference:
        assert image.tobytes() == reference.tobytes(), f"{name} changed; see `make screens`"
