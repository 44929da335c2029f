"""One run of the simulator, as every front end sees it: the machine, its events and its GIF."""

from collections import deque
from pathlib import Path

from kakerlak.app import Start
from kakerlak.config import Config
from kakerlak.ui.events import Event
from kakerlak.ui.game import Json
from kakerlak_sim.events import as_json
from kakerlak_sim.machine import Machine
from kakerlak_sim.recording import Recording


class Session:
    """A running machine, with the events and the recordings that it has made."""

    def __init__(self, config: Config, data: Path, *, seed: int, start: Start | None) -> None:
        self.recordings: list[Recording] = []
        self.events: deque[Json] = deque()
        """For the front end to take. Were it called back, its errors would crash the firmware."""
        self.machine = Machine(config, data, seed=seed, on_event=self.emit, start=start)

    def emit(self, at: float, event: Event) -> None:
        self.events.append(as_json(at, event))

    @property
    def recording(self) -> Recording | None:
        """The GIF that is being made just now."""
        return next((each for each in self.recordings if each.outcome is None), None)

    def record(self, path: Path | None = None) -> None:
        """Starts a GIF. With no path, it takes a name that no file has yet."""
        self.recordings.append(Recording(self.machine, path))

    def close(self) -> None:
        """Finishes the GIF and lets the firmware save."""
        if self.recording:
            self.recording.stop()
        self.machine.close()
