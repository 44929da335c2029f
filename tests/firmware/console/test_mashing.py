"""Random presses on all thirty buttons, at the scenes and through the drivers."""

import gc
import logging
import sys
from collections import Counter
from functools import lru_cache
from random import Random

import pytest

from kakerlak.app import read_config
from kakerlak.console.console import Console
from kakerlak.console.screens.menu import Menu
from kakerlak.console.screens.shelf import Shelf
from kakerlak.console.service.owner import Owner
from kakerlak.console.settings import Settings
from kakerlak.games import GAMES
from kakerlak.storage.store import Store
from kakerlak.ui.buttons import (
    DOWN,
    LEFT,
    OK,
    OWNER_HOLD,
    PAUSE_HOLD,
    RIGHT,
    Button,
    Press,
    Release,
)
from kakerlak_sim.clock import VirtualClock, VirtualRunner

HOUR = 3600
EVERY_SCREEN = {
    *("welcome", "lobby", "shelf", "modes", "settings", "options", "seats", "seat", "records"),
    *("gate", "grown-ups", "dial", "lesson-offer", "next-group"),
    *("pause", "confirm", "attract", "asleep", "notice", "resume", "code", "owner", "service"),
    *("service-buttons", "service-display", "service-buzzer", "service-lamps", "service-learn"),
    *("service-diodes", "shutdown", "countdown", "salad", "mistake", "reminder", "winner"),
    *("figures", "standings", "streak", "lesson", "players", "garden", "garden-tales"),
    *("service-speaker", "garden-book", "garden-lesson"),
    *("garden-records", "garden-exercise"),
}


class Scenes:
    """The console with no drivers: presses go straight in, and frames are shown at once."""

    def __init__(self, folder):
        self.clock = VirtualClock()
        self.config = read_config(None)
        self.screens = Counter()
        self._folder = folder
        self._runner = None
        self.powercut()

    def powercut(self):
        if self._runner:
            self._runner.kill()
        self._runner = runner = VirtualRunner(self.clock)
        self._events = []
        self._loop = runner.loop("console", self._step)
        store = Store(self._folder, runner.disk_worker(self._loop), pytest.fail)
        # Wires learnt at random would spoil every hold, and leave one endless match to grow.
        store.machine.save_records("console.wires", {})
        reboot = lambda: self.clock.call_at(self.clock.now, self.powercut)  # noqa: E731
        self.console = Console(
            games=GAMES,
            settings=Settings(store, {}, frozenset()),
            store=store,
            table=self.config.table,
            owner=Owner(
                code=self.config.owner_code,
                boot_into="game",
                has_diodes=True,
                switch_pins={},
                power_off=reboot,
            ),
            devices=self,
            random=Random(self.clock.now),
            now=self.clock.now,
            settle=0,
            on_event=lambda event: self.screens.update([getattr(event, "name", "")]),
        )
        self.console.boot(None)

    def _step(self, now):
        events, self._events = self._events, []
        return self.console.step(now, events, now)

    def down(self, seat, button):
        self._events.append(Press(seat, button, self.clock.now))
        self._loop.wake()

    def up(self, seat, button):
        self._events.append(Release(seat, button, self.clock.now))
        self._loop.wake()

    def show_picture(self, picture, *, untimed, on_shown):
        if on_shown:
            self._loop.post(lambda: on_shown(self.clock.now))

    def play(self, *anything):
        return 0.0

    def speaker(self):
        return None

    play_cues = hush = set_sound = set_lag = set_music = light = set_brightness = set_awake = play


class Masher:
    """A table of toddlers, who now and then leave, or stumble on a hold or a right answer."""

    def __init__(self, table, switches, console, seed):
        self._table, self._switches, self._console = table, switches, console
        self._random = Random(seed)

    def mash(self, seconds):
        end, random = self._table.clock.now + seconds, self._random
        moves = {self.slap: 600, self.act: 1500, self.play_on: 60, self.pause: 12}
        moves |= {self.own: 5, self.browse: 20, self.hold_one: 40, self.start_afresh: 12}
        moves |= {self.lean: 1, self.walk_away: 0.6, self._table.powercut: 1}
        while self._table.clock.now < end:
            random.choices(list(moves), list(moves.values()))[0]()

    def wait(self, seconds):
        self._table.clock.run_until(self._table.clock.now + seconds)

    def hold(self, seat, buttons, seconds):
        for button in sorted(buttons):
            self._switches.down(seat, button)
        self.wait(seconds)
        for button in sorted(buttons):
            self._switches.up(seat, button)
        self.wait(0.02 + self._random.expovariate(5))

    def slap(self):
        random = self._random
        self.hold(random.randint(1, 6), random.sample(list(Button), random.choice((1, 1, 3))), 0.05)

    def act(self):
        self.hold(self._console().acting_seat, [self._random.choice(list(Button))], 0.05)

    def play_on(self):
        for _ in range(200):
            scene = self._console().stack.top
            if scene.name == "garden":
                offer = scene.state.offer
                button = self._random.choice(list(offer.choices)) if offer else OK
                self.hold(self._console().acting_seat, [button], 0.05)
            elif scene.name in ("countdown", "reminder"):
                self.wait(0.3)
            elif scene.name == "salad":
                state = scene.referee.state
                self.hold(scene.referee.seat, [Button(state.position.legal(state.card)[0])], 0.2)
            else:
                return

    def hold_one(self):
        self.hold(self._console().acting_seat, [self._random.choice(list(Button))], 1.1)

    def pause(self):
        self.hold(self._random.randint(1, 6), PAUSE_HOLD, 1.2)

    def own(self):
        self.hold(1, OWNER_HOLD, 4.2)
        for button in self._table.config.owner_code:
            self.hold(1, [button], 0.05)
        self.browse()

    def browse(self):
        """Slaps alone seldom get to the bottom of a menu."""
        while (gate := self._console().stack.top).name == "gate":
            self.wait(0.25)
            self.hold(gate.seat, [gate.wanted], 0.05)
        for _ in range(3):
            menu = self._console().stack.top
            if isinstance(menu, Menu | Shelf):
                onward = DOWN if isinstance(menu, Menu) else RIGHT
                for button in [onward] * self._random.randrange(len(menu.items)) + [OK]:
                    self.hold(menu.seat, [button], 0.05)

    def start_afresh(self):
        self._table.powercut()
        for _ in range(3):
            self.wait(1)
            self.hold(1, [LEFT], 1.1)
        self.browse()
        if self._random.random() < 0.5:
            self.hold(1, [RIGHT], 1.1)
            self.browse()
        self.hold(1, [OK], 0.05)
        self.wait(3.5)
        self.play_on()
        self.wait(self._random.choice((4, 20)))
        self.hold_one()

    def lean(self):
        self.hold(self._random.randint(1, 6), [OK], 12)

    def walk_away(self):
        self.wait(self._random.uniform(30, 300))

    def can_leave(self):
        """From any screen, walking away ends in the dark, and waking gives a way on."""
        self.wait(HOUR)
        asleep = self._console().stack.top.name == "asleep"
        self.hold(1, [OK], 0.06)
        self.wait(0.5)
        return asleep and len(self._console().stack.scenes) <= 5


def blocks_in_use():
    """Caches that have a limit take days to fill, and would pass for growth."""
    kind_of_cache = type(lru_cache(print))
    for thing in gc.get_objects():
        if type(thing) is kind_of_cache and thing.cache_info().maxsize:
            thing.cache_clear()
    sys._clear_type_cache()
    gc.collect()
    return sys.getallocatedblocks()


def mash_scenes(folder, hours, caplog):
    scenes = Scenes(folder)
    masher, sizes = Masher(scenes, scenes, lambda: scenes.console, seed=1), []
    caplog.set_level(logging.ERROR)
    for _ in range(round(hours * 4)):
        masher.mash(HOUR / 4)
        assert len(scenes.console.stack.scenes) <= 12
        assert masher.can_leave()
        sizes.append(blocks_in_use())
    assert not caplog.records
    return scenes.screens, sizes


def test_a_quarter_of_an_hour_at_the_scenes(tmp_path, caplog):
    screens, _ = mash_scenes(tmp_path, 0.25, caplog)
    assert len(screens) > 12


@pytest.mark.soak
def test_a_day_at_the_scenes(tmp_path, caplog):
    screens, sizes = mash_scenes(tmp_path, 24, caplog)
    assert sorted(EVERY_SCREEN - screens.keys()) == []
    # Art is loaded in the first hours. A match in memory comes and goes.
    assert min(sizes[-16:]) <= min(sizes[32:48]) + 1000


def test_five_minutes_through_the_drivers(boot):
    rig = boot()
    masher = Masher(rig, rig.board, lambda: rig.app.console, seed=2)
    masher.mash(300)
    assert len({screen["name"] for screen in rig.seen("screen")}) > 10
    if rig.halted:
        rig.powercut()
    assert masher.can_leave()
