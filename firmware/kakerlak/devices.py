"""Passes the console's pictures, sounds and lamps to the drivers."""

from collections.abc import Callable, Sequence

from kakerlak.drivers.buttons.wired import WiredSeats
from kakerlak.drivers.displays import Displays
from kakerlak.drivers.sound.sounds import Sounds
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.music import Music
from kakerlak.ui.picture import Picture
from kakerlak.ui.speaker_state import SpeakerState
from kakerlak.ui.tunes import Tune


class DriverDevices:
    """The console's `Devices` on a real or modelled Pi. `light_pads` lights gamepads' lamps."""

    def __init__(
        self,
        now: Callable[[], float],
        sounds: Sounds,
        displays: Displays,
        wired: WiredSeats,
        light_pads: Callable[[frozenset[int]], None],
    ) -> None:
        self._now = now
        self._sounds = sounds
        self._displays = displays
        self._wired = wired
        self._light_pads = light_pads

    def show_picture(
        self, picture: Picture, *, untimed: bool, on_shown: Callable[[float], None] | None
    ) -> None:
        self._displays.show(picture, untimed, on_shown)

    def play_cues(self, cues: Sequence[Cue]) -> float:
        return self._sounds.play(cues, self._now())

    def speaker(self) -> SpeakerState | None:
        return self._sounds.speaker

    def hush(self) -> None:
        self._sounds.hush()

    def set_sound(self, language: str, volume: int, talk: Talk) -> None:
        self._sounds.configure(language, volume, talk)

    def set_music(self, music: Music | None) -> None:
        self._sounds.set_music(music)

    def set_lag(self, seconds: float) -> None:
        self._displays.set_lag(seconds)

    def play(self, tune: Tune) -> None:
        self._sounds.buzz(tune, self._now())

    def light(self, seats: frozenset[int]) -> None:
        self._wired.light(seats)
        self._light_pads(seats)

    def set_brightness(self, level: int) -> None:
        self._displays.set_brightness(level)

    def set_awake(self, awake: bool) -> None:
        self._displays.set_lit(awake)
        self._sounds.set_awake(awake, self._now())
        self._wired.set_awake(awake)
