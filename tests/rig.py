"""What the project's own tests add to the installed rig."""

import os
from pathlib import Path

from PIL import Image

from kakerlak.app import Start
from kakerlak.ui.buttons import DOWN, LEFT, OK, OWNER_HOLD, OWNER_HOLD_SECONDS, RIGHT, UP, Button
from kakerlak_sim import rig
from kakerlak_sim.pictures import to_image
from kakerlak_sim.rig import seated

SCREENS = Path(__file__).parent / "screens"


def salad(*hands, mode=None, people=None, bots=0, **setup):
    """A Start with each hand written as in a deal file, or shuffled if there are none."""
    if people is None:
        people = (len(hands) or 2) - bots
    if hands:
        setup["hands"] = [hand.split() for hand in hands]
    return Start("salad", seated(people, bots), mode, setup)


class Rig(rig.Rig):
    """The installed rig, with verbs for the console's menus and for Salad."""

    def __init__(self, *arguments, may_crash=False, **options):
        self.may_crash = may_crash
        super().__init__(*arguments, **options)

    @property
    def labels(self):
        """The English labels of the open menu or shelf."""
        return [item.label for item in self.scene.items]

    def screens(self, since=0):
        """The names of the screens that have opened, from that event on."""
        return {event["name"] for event in self.events[since:] if event["event"] == "screen"}

    def open_owner_menu(self, seat=1):
        self.hold(seat, OWNER_HOLD, OWNER_HOLD_SECONDS * 1000 + 100)
        self.press(seat, *self.config.owner_code)

    def join(self, *seats):
        """From the welcome or the lobby. The first seat steers."""
        for seat in seats:
            self.press(seat, DOWN)
        self.wait(600)

    def point_at(self, label, number=None):
        """Moves through a menu or along the shelf, to the item with this English label."""
        menu = self.scene
        labels = [(item.label, getattr(item, "number", None)) for item in menu.items]
        steps = (labels.index((label, number)) - menu.index) % len(labels)
        self.press(menu.seat, *[RIGHT if self.screen in ("shelf", "modes") else DOWN] * steps)

    def choose(self, *labels, number=None, just_play=True):
        """Picks each in turn, and with `just_play` turns down the offer of a lesson."""
        for label in labels:
            self.point_at(label, number)
            self.press(self.scene.seat, OK)
        if just_play and self.screen == "lesson-offer":
            self.long(self.scene.seat, LEFT)

    def pass_gate(self):
        while self.screen == "gate":
            self.wait(200)
            self.press(self.scene.seat, self.scene.wanted)

    def open_grown_ups(self, seat=1):
        """From the lobby or a pause."""
        self.long(seat, RIGHT)
        self.pass_gate()

    def dial(self, label, value):
        """Sets the value of a menu's line."""
        self.choose(label)
        dial = self.scene
        steps = [notch.value for notch in dial.notches].index(value) - dial.place
        self.press(dial.seat, *[UP if steps > 0 else DOWN] * abs(steps), OK)

    def touch(self, *choices):
        """Touches, in turn, what the stage draws for each choice. It plugs a screen in."""
        if not self.board.screen.plugged:
            self.board.screen.plug()
            self.wait(2500)
        for choice in choices:
            stage = self.stage()
            spots = ((x, y) for y in range(0, 180, 3) for x in range(0, 320, 3))
            spot = next((spot for spot in spots if stage.touch_at(*spot) == choice), None)
            assert spot, f"{self.screen} draws nothing to touch for {choice!r}"
            self.touch_at(*spot)
            self.wait(400)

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
