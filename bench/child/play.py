"""play GAME WIRING SECONDS [screen] [speaker]: people play on real threads, and are timed."""

import json
import sys
import time
from collections.abc import Iterator
from queue import SimpleQueue
from random import Random

from bench.child import probes
from bench.child.console import running, wait_for_voice
from bench.child.header import Tabletop
from bench.games import WIRINGS, config_for, long_salad, right_presses, seated
from kakerlak.app import App, Start
from kakerlak.threads import ThreadRunner
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.events import Event

_PEOPLE = 4
_REACTION_SECONDS = (0.3, 0.9)
_BEFORE_A_PRESS_SECONDS, _AFTER_A_PRESS_SECONDS = 0.02, 0.12
_FEWEST_PRESSES = 24
_FIRST_PICTURE_SECONDS = 3
_TOUR_BEGINS_SECONDS = 6
_PATIENCE_SECONDS = 60
_HEEDED = ("card", "prompt", "offer", "board", "over")


class _Players:
    """Answers each question rightly, one person after another."""

    def __init__(self, table: Tabletop, *, speaker: bool) -> None:
        self.delays: list[float] = []
        """The milliseconds from each first contact to its tone, or with a speaker to its word."""
        self.turn_seconds = self.turn_cpu = 0.0
        """The time in which a press was awaited, and the CPU that the console used in it."""
        self._table = table
        self._speaker = speaker
        self._random = Random(1)
        self._events: SimpleQueue[Event] = SimpleQueue()
        self._said: list[tuple[str, float]] = []
        self._presses = 0

    def hear(self, event: Event) -> None:
        if event.kind == "say":
            self._said.append((vars(event)["name"], time.perf_counter()))
        elif event.kind in _HEEDED:
            self._events.put(event)

    def play(self, app: App, start: Start, seconds: float) -> None:
        app.loop.post(lambda: app.start(start))
        for event in self._events_until(time.perf_counter() + seconds):
            if event.kind == "over":
                app.loop.post(lambda: app.start(start))
            elif event.kind == "board" and vars(event)["cause"] == "setup":
                self._end_the_tour(start)
            for seat, button in right_presses(app, event):
                self._press(seat, button)

    def _events_until(self, end: float) -> Iterator[Event]:
        """A slow game goes on after the end, until it has had its presses."""
        while time.perf_counter() < end or self._presses < _FEWEST_PRESSES:
            yield self._events.get(timeout=_PATIENCE_SECONDS)

    def _end_the_tour(self, start: Start) -> None:
        """The garden shows its tales for most of a minute, unless everybody slaps."""
        time.sleep(_TOUR_BEGINS_SECONDS)
        for player in start.players:
            self._table.tap(player.seat, OK, time.perf_counter() + _BEFORE_A_PRESS_SECONDS)
            time.sleep(2 * _AFTER_A_PRESS_SECONDS)

    def _press(self, seat: int, button: Button) -> None:
        self._presses += 1
        reaction = self._random.uniform(*_REACTION_SECONDS)
        contact_at = time.perf_counter() + reaction
        self._table.tap(seat, button, contact_at)
        began, used = time.perf_counter(), _console_cpu()
        time.sleep(reaction - _BEFORE_A_PRESS_SECONDS)
        self.turn_seconds += time.perf_counter() - began
        self.turn_cpu += _console_cpu() - used
        time.sleep(_BEFORE_A_PRESS_SECONDS + _AFTER_A_PRESS_SECONDS)
        # A stand-in may give the same answer a moment later, so only the first word counts.
        said = [at for name, at in self._said if name == button.value and at > contact_at]
        if self._speaker and said:
            self.delays.append((said[0] - contact_at) * 1000)
        elif not self._speaker and (delay := self._table.delay()) is not None:
            self.delays.append(delay * 1000)


def _console_cpu() -> float:
    """Leaves out this thread, which is the players."""
    return time.process_time() - time.thread_time()


def _start(game: str, seats: int) -> Start:
    people = min(seats, _PEOPLE)
    if game == "salad":
        return long_salad(people, 1000, Random(1))
    return Start(game, seated(people), "guided" if game == "garden" else None)


def main(game: str, buttons: str, seconds: str, *devices: str) -> None:
    config = config_for(WIRINGS[WIRINGS.index(buttons)])
    table = Tabletop(config.wiring)
    players = _Players(table, speaker="speaker" in devices)
    cards: list[float] = []
    late: list[bool] = []
    dropouts: list[float] = []
    with running(config, ThreadRunner(), table.ports, players.hear) as app:
        if "speaker" in devices:
            wait_for_voice(app)
        time.sleep(_FIRST_PICTURE_SECONDS)
        if "speaker" in devices:
            probes.note_dropouts(dropouts)
        else:
            table.listen()
        if "screen" in devices:
            probes.note_cards(app, cards)
            probes.note_frames(app, late)
        began, used = time.perf_counter(), _console_cpu()
        players.play(app, _start(game, config.wiring.seats), float(seconds))
        cpu = 100 * (_console_cpu() - used) / (time.perf_counter() - began)
    result = {
        "delays": players.delays,
        "cards": cards,
        "dropouts": dropouts,
        "cpu": cpu,
        "turn_cpu": 100 * players.turn_cpu / players.turn_seconds,
        "frames": len(late),
        "late": sum(late),
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main(*sys.argv[1:])
