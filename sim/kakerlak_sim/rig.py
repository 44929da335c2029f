"""A simulated console for tests, driven in the machine's own verbs. Times are milliseconds.

with Rig.playing("harvest", people=2) as rig:
    rig.answer_prompt(1)
    assert rig.until("score")["scores"] == {"1": 1, "2": 0}
"""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import numpy as np
import soundfile

from kakerlak.app import Start, read_config
from kakerlak.drivers.gpio.wiring import Wiring
from kakerlak.games import GAMES
from kakerlak.ui.buttons import HOLD_SECONDS, OK, PAUSE_HOLD, PAUSE_HOLD_SECONDS, Button
from kakerlak.ui.drawing import Drawing
from kakerlak.ui.enlarged import stage_of
from kakerlak.ui.events import Event
from kakerlak.ui.game import Json, Player
from kakerlak.ui.picture import Mounting
from kakerlak.ui.scene import Scene
from kakerlak.ui.stage_canvas import StageCanvas
from kakerlak.ui.translation import LANGUAGES
from kakerlak.voice import pack
from kakerlak_sim.board import Board
from kakerlak_sim.board.timing import Clock
from kakerlak_sim.events import as_json
from kakerlak_sim.machine import Machine
from kakerlak_sim.pictures import stage_image, to_image

_HOUR = 3_600_000


def seated(people: int = 2, bots: int = 0, strength: int = 2) -> tuple[Player, ...]:
    """Returns people at the first seats, and bots of one strength at the next."""
    return tuple(Player(n, strength * (n > people)) for n in range(1, people + bots + 1))


class Rig(Machine):
    """A whole console on the virtual clock, which keeps its files in `folder`.

    `config` is the text of the configuration file, and `board` goes to `Board`. `speaker` plugs
    one in, and gives each line of the started game a beep for a clip, so that it emits `say`.
    """

    def __init__(
        self,
        folder: Path,
        start: Start | None = None,
        *,
        config: str = "",
        seed: int = 0,
        speaker: bool = False,
        **board: Any,
    ) -> None:
        self.events: list[Json] = []
        self._answered: Json | None = None
        self.folder = folder
        self.data = folder / "data"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "kakerlak.toml").write_text(config, encoding="utf-8")
        settings = read_config(folder / "kakerlak.toml")
        if speaker and start:
            _record_beeps(folder / "beeps", start.game)
            settings = replace(settings, voices=folder / "beeps")

        def make_board(wiring: Wiring, clock: Clock, **keywords: Any) -> Board:
            made = Board(wiring, clock, **keywords, **board)
            if speaker:
                made.speaker.plug()
            return made

        super().__init__(
            settings,
            self.data,
            seed=seed,
            on_event=self._hear,
            start=start,
            make_board=make_board,
        )

    @classmethod
    @contextmanager
    def playing(
        cls,
        game: str,
        *,
        people: int = 1,
        bots: int = 0,
        mode: str | None = None,
        setup: Json | None = None,
        config: str = "",
        seed: int = 0,
        speaker: bool = False,
    ) -> Iterator[Self]:
        """Yields a new console on which a match has just begun.

        A console survives a screen that crashes, so the crash is raised when the block ends.
        """
        failures = " ".join(map(str, GAMES.failures))
        assert game in GAMES, f"there is no game {game!r}. {failures}"
        assert game not in [failure.taken_key for failure in GAMES.failures], failures
        start = Start(game, seated(people, bots), mode, setup or {})
        with TemporaryDirectory() as folder, _raising_crashes():
            rig = cls(Path(folder), start, config=config, seed=seed, speaker=speaker)
            try:
                yield rig
            finally:
                rig.close()

    def _hear(self, at: float, event: Event) -> None:
        self.events.append(as_json(at, event))

    @property
    def scene(self) -> Scene:
        return self.app.console.stack.top

    @property
    def screen(self) -> str:
        return self.scene.name

    def seen(self, kind: str) -> list[Json]:
        """Returns every event of this kind so far."""
        return [event for event in self.events if event["event"] == kind]

    def picture(self) -> Any:
        """Returns the OLED's picture, as decoded from its bus."""
        return self.board.picture()

    def stage_canvas(self, *, flat: bool = False) -> StageCanvas:
        """Returns the top scene's own stage just now, whether or not a television is plugged in."""
        console = self.app.console
        stepped_at, console.stack.now = console.stack.now, self.clock.now
        canvas = console.outputs.draw_stage(Mounting.FLAT if flat else Mounting.UPRIGHT)
        console.stack.now = stepped_at
        return canvas

    def stage(self, *, flat: bool = False) -> Drawing:
        """Returns the drawing that a large display would show just now."""
        if not self.app.picture:
            self.wait(0)
        assert self.app.picture, "nothing has been drawn yet"
        stage = self.stage_canvas(flat=flat).drawing()
        return stage_of(replace(self.app.picture, stage=stage))

    def shot(self, path: str | Path) -> None:
        """Saves the OLED's picture as a PNG file."""
        to_image(self.picture()).save(path)

    def screenshot(self, path: str | Path, *, flat: bool = False) -> None:
        """Saves the stage as a PNG file, as a television or a `flat` tablet would show it."""
        stage_image(self.stage(flat=flat)).save(path)

    def wait(self, milliseconds: float) -> None:
        self.run_for(milliseconds / 1000)

    def until(self, *kinds: str, within: float = _HOUR, **fields: object) -> Json:
        """Lets time pass, and returns the next event of one of these kinds with these fields."""
        looked = len(self.events)
        found: list[Json] = []

        def stop() -> bool:
            nonlocal looked
            fresh, looked = self.events[looked:], len(self.events)
            found.extend(e for e in fresh if e["event"] in kinds and fields.items() <= e.items())
            return bool(found)

        self.clock.run_until(self.clock.now + within / 1000, stop)
        assert found, f"no {kinds} {fields} within {within} ms; the screen is {self.screen}"
        return found[0]

    def until_screen(self, name: str, within: float = _HOUR) -> None:
        if self.screen != name:
            self.until("screen", name=name, within=within)

    def press(self, seat: int, *buttons: str) -> None:
        """Taps each button in turn, and waits 200 ms after each."""
        for button in buttons:
            self.tap(seat, Button(button))
            self.wait(200)

    def hold(self, seat: int, buttons: Iterable[str], milliseconds: float) -> None:
        """Holds these buttons together."""
        held = sorted(map(Button, buttons))
        for button in held:
            self.board.down(seat, button)
        self.wait(milliseconds)
        for button in held:
            self.board.up(seat, button)
        self.wait(100)

    def long(self, seat: int, *buttons: str) -> None:
        """Holds each button in turn until its ring is full."""
        for button in buttons:
            self.hold(seat, [button], HOLD_SECONDS * 1000 + 100)

    def hold_pause(self, seat: int) -> None:
        self.hold(seat, PAUSE_HOLD, PAUSE_HOLD_SECONDS * 1000 + 400)

    def cut_and_resume(self, seat: int = 1) -> None:
        """Cuts the power, and accepts the offer to go on with the match."""
        self.powercut()
        self.until("resume", within=5000)
        self.press(seat, OK)

    def answer_prompt(self, *seats: int, after: float = 500) -> Json:
        """Has these seats answer the open `prompt` rightly, or the next. Else returns `over`."""
        event = self._open_prompt() or self.until("prompt", "over")
        if event["event"] == "prompt":
            self._answered = event
            self.wait(max(0, after - (round(self.clock.now * 1000) - event["t"])))
            for seat in seats:
                for button in event["right"].get(str(seat), [])[:1]:
                    self.tap(seat, Button(button))
        return event

    def _open_prompt(self) -> Json | None:
        """Returns the last prompt, if it has no verdict and nobody has tapped since."""
        kinds = ("prompt", "verdict", "screen")
        last = next((e for e in reversed(self.events) if e["event"] in kinds), None)
        is_open = last and last["event"] == "prompt" and last is not self._answered
        return last if is_open else None

    def tap(self, seat: int, button: Button) -> None:
        self._answered = self._open_prompt() or self._answered
        super().tap(seat, button)

    def play_to_the_end(self, *seats: int, after: float = 500) -> Json:
        """Has these seats answer every prompt rightly, and returns the `over` event."""
        while (event := self.answer_prompt(*seats, after=after))["event"] != "over":
            pass
        return event

    def open_lesson(self, game: str, *seats: int) -> None:
        """Covers the screen with a game's lesson, which closes itself at its end."""
        stage = self.app.console.stack
        stage.now = self.clock.now
        stage.open(GAMES[game].lesson(stage, seats or (1,), GAMES[game].modes[0].key))
        self.app.loop.wake()


def _record_beeps(folder: Path, game: str) -> None:
    """Writes half a second of a tone as the recording of each of a game's lines."""
    beep = 0.5 * np.sin(np.arange(4000) / 3)
    for language in LANGUAGES:
        (folder / language).mkdir(parents=True, exist_ok=True)
        for name in pack.lines(GAMES[game].cues(), language):
            soundfile.write(folder / language / f"{name}.wav", beep, 8000)


class _Crashes(logging.Handler):
    """Keeps the errors that the console logs and survives."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.errors: list[BaseException] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            self.errors.append(record.exc_info[1])


@contextmanager
def _raising_crashes() -> Iterator[None]:
    crashes, log = _Crashes(), logging.getLogger("kakerlak")
    log.addHandler(crashes)
    try:
        yield
    finally:
        log.removeHandler(crashes)
        if crashes.errors:
            raise crashes.errors[0]
