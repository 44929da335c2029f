"""The garden's scenes on the console's own stage, with no drivers beneath: quick, for detail."""

from dataclasses import asdict
from random import Random

from kakerlak.console.match.running_match import DemoMatch
from kakerlak.console.runtime.holds import HoldDetector
from kakerlak.console.scene_stack import SceneStack
from kakerlak.games.garden.game import Garden
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import OK, Press, Release
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import MatchRecord, Player, Tap, Wait
from kakerlak.ui.scene import Scene
from kakerlak.ui.stage_canvas import StageCanvas
from kakerlak.ui.table import Table
from tests.firmware.games.garden.steering import buttons_for

GARDEN = Garden()
PEOPLE = (Player(1), Player(2))
BOTTOM = Table(flip=False)


class Sitting:
    def __init__(self, table=BOTTOM, seed=0):
        self.events, self.tunes, self.asked = [], [], []
        self.said, self.seconds_a_line = [], 0.0
        self.stage = SceneStack(table, Random(seed), 0.0, self._play, self.events.append)
        self.holds = HoldDetector(lambda seat: True)
        self.stage.buttons_down = self.holds.buttons_down
        self.stage.show(Scene(self.stage))

    def _play(self, cues):
        self.tunes += [cue.tune for cue in cues if cue.tune]
        self.said += [cue.name for cue in cues if cue.words]
        return self.seconds_a_line * sum(bool(cue.words) for cue in cues)

    def start(self, players=PEOPLE, mode="easy", log=(), **setup):
        """As a script's `start` does, it leaves out the later keys that are not given."""
        drawn = GARDEN.set_up(mode, players, {}, {}, self.stage.random)
        setup = {key: drawn[key] for key in drawn if key not in GARDEN.later_keys} | setup
        self.match = DemoMatch(MatchRecord(mode=mode, players=players, setup=setup, log=list(log)))
        self.match.between_games = lambda press: self.asked.append(press.button)
        self.match.announce = lambda result: setattr(self, "result", result)
        self.match.stand_in = lambda seat: self.match.away.add(seat) or True
        self.stage.players = {player.seat: player for player in players}
        self.stage.open(GARDEN.play(self.stage, self.match))
        return self

    @property
    def scene(self):
        return self.stage.top

    @property
    def state(self):
        return self.scene.state

    @property
    def log(self):
        return self.match.record.log

    def hand_over(self, seat):
        """Gives a seat to a bot, as a pause does."""
        self.stage.open(Scene(self.stage))
        self.match.away.add(seat)
        self.stage.close()

    def heard(self, kind):
        return [asdict(event) for event in self.events if event.kind == kind]

    def tap(self, seat, *buttons):
        for button in buttons:
            self.down(seat, button)
            self.up(seat, button)

    def _deliver(self, event):
        self.holds.note(event)
        self.stage.deliver(event)

    def down(self, seat, button):
        self.stage.pressed_at[seat] = self.stage.now
        self._deliver(Press(seat, button, self.stage.now))

    def up(self, seat, button):
        self._deliver(Release(seat, button, self.stage.now))

    def next_offer(self):
        """Waits for the next offer, and returns it; or None at the end of the game."""
        heard = len(self.events)
        while self.scene.name == "garden" and self.stage.deadline < NEVER:
            self.wait(self.stage.deadline - self.stage.now)
            if offers := [event for event in self.events[heard:] if event.kind == "offer"]:
                return offers[0]
        return None

    def wait(self, seconds):
        end = self.stage.now + seconds
        while self.stage.deadline <= end + 1e-9:
            self.stage.now = self.stage.deadline
            self.stage.fire_timer(self.stage.now)
        self.stage.now = max(end, self.stage.now)

    def settle(self):
        """Watches all that follows a move, and closes a glimpse."""
        while getattr(self.scene, "animation", None):
            if self.state.cockroach_is_next:
                self.tap(self.scene.seat, OK)
            else:
                self.wait(self.state.shot.seconds)
        self.wait(0)

    def make(self, *moves):
        """With the buttons, leaving the last move's animation to be watched."""
        for move in moves:
            self.settle()
            self.tap(self.scene.seat, *buttons_for(self.scene, move))
        return self

    def canvas(self):
        canvas = Canvas()
        self.scene.draw(canvas)
        return canvas

    def shown(self):
        """Returns the stage's drawing."""
        self.scene.draw_stage(canvas := StageCanvas())
        return canvas.drawing()

    def picture(self):
        return self.canvas().picture()


def replayed(record):
    people = tuple(Player(player.seat) for player in record.players)
    sitting = Sitting(Table()).start(people, record.mode, **record.setup)
    for step in GARDEN.replay(record, Table()):
        if isinstance(step, Tap):
            sitting.tap(step.seat, step.button)
        elif isinstance(step, Wait):
            sitting.wait(step.milliseconds / 1000)
        else:
            sitting.next_offer()
    return sitting
