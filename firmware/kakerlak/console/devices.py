"""What the console asks of the displays, the sound outputs and the lamps."""

from collections.abc import Callable, Sequence
from typing import Protocol

from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.music import Music
from kakerlak.ui.picture import Picture
from kakerlak.ui.speaker_state import SpeakerState
from kakerlak.ui.tunes import Tune


class Devices(Protocol):
    """The displays, sound outputs and lamps. None of these waits for the hardware."""

    def show_picture(
        self, picture: Picture, *, untimed: bool, on_shown: Callable[[float], None] | None
    ) -> None:
        """Shows a picture. `untimed` says that nobody is racing the clock."""

    def play_cues(self, cues: Sequence[Cue]) -> float:
        """Returns how many seconds they will take."""

    def hush(self) -> None:
        """Stops the narration."""

    def play(self, tune: Tune) -> None:
        """Plays on the buzzer, whatever else is attached."""

    def speaker(self) -> SpeakerState | None: ...

    def light(self, seats: frozenset[int]) -> None: ...

    def set_sound(self, language: str, volume: int, talk: Talk) -> None: ...

    def set_music(self, music: Music | None) -> None: ...

    def set_brightness(self, level: int) -> None: ...

    def set_lag(self, seconds: float) -> None:
        """Sets how long a television takes to show what it is given."""

    def set_awake(self, awake: bool) -> None:
        """Wakes the devices, or turns the displays off and reads the buttons slowly."""
