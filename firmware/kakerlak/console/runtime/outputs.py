"""Hands the top scene's frame, sound and lamps to whatever is attached."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from kakerlak.console import settings
from kakerlak.console.runtime import ring
from kakerlak.console.runtime.scene_stack import SceneStack
from kakerlak.console.service.speaker import SpeakerStatus
from kakerlak.console.settings import CONSOLE, Settings
from kakerlak.runner import NEVER
from kakerlak.ui import characters, font
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.picture import Picture, PlayerView
from kakerlak.ui.scene import Scene
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.table import Side
from kakerlak.ui.translation import _, use_language
from kakerlak.ui.tunes import Tune


class Devices(Protocol):
    """The displays, sound outputs and lamps. None of these waits for the hardware."""

    def show_picture(
        self, picture: Picture, *, untimed: bool, on_shown: Callable[[float], None] | None
    ) -> None:
        """`untimed` says that nobody is racing the clock."""

    def play_cues(self, cues: Sequence[Cue]) -> float:
        """Returns how many seconds they will take."""

    def hush(self) -> None:
        """Stops the narration."""

    def play(self, tune: Tune) -> None:
        """Plays on the buzzer, whatever else is attached."""

    def speaker(self) -> SpeakerStatus | None: ...

    def light(self, seats: frozenset[int]) -> None: ...

    def set_sound(self, language: str, volume: int, talk: Talk) -> None: ...

    def set_brightness(self, level: int) -> None: ...

    def set_lag(self, seconds: float) -> None:
        """How long a big screen takes to show what it was given."""

    def set_awake(self, awake: bool) -> None:
        """Asleep, the displays are off and the buttons are read slowly."""


class Overlay(NamedTuple):
    """What lies over any scene: icons for the corner, and a hold's icon and step."""

    marks: tuple[str, ...] = ()
    hold: tuple[Bitmap, int] | None = None


class Outputs:
    """Draws the top scene when it has changed, and applies the settings that shape the devices."""

    def __init__(self, stack: SceneStack, devices: Devices, chosen: Settings) -> None:
        self.next_frame = NEVER
        self._stack = stack
        self._devices = devices
        self._settings = chosen
        self._overlay = Overlay()
        self._revision = -1
        self._upside_down = False
        self._awake = True
        self._listed_facts: object = None
        self._listed: tuple[PlayerView, ...] = ()
        self._follow_settings()

    def update(self, overlay: Overlay, *, awake: bool) -> None:
        stack = self._stack
        if stack.changed or stack.now >= self.next_frame or overlay != self._overlay:
            self._overlay = overlay
            self._draw()
        if awake != self._awake:
            self._awake = awake
            self._devices.set_awake(awake)

    def _follow_settings(self) -> None:
        if self._revision == self._settings.revision:
            return
        self._revision = self._settings.revision
        chosen = self._settings.choices(CONSOLE, settings.OPTIONS)
        language = str(chosen[settings.LANGUAGE.key])
        use_language(language)
        self._devices.set_brightness(int(chosen[settings.BRIGHTNESS.key]))
        self._upside_down = bool(chosen[settings.ROTATION.key])
        self._stack.child_lock = bool(chosen[settings.CHILD_LOCK.key])
        talk = settings.TALKS[str(chosen[settings.TALK.key])]
        self._devices.set_sound(language, int(chosen[settings.VOLUME.key]), talk)
        self._devices.set_lag(int(chosen[settings.SCREEN_LAG.key]) / 1000)

    def _draw(self) -> None:
        stack, scene = self._stack, self._stack.top
        self._follow_settings()
        stack.changed = False
        canvas = Canvas()
        scene.draw(canvas)
        self._draw_overlay(canvas)
        across = scene.faces_seat and stack.table.view(scene.seat) is Side.TOP
        picture = Picture(canvas.picture(), across != self._upside_down, self._players(scene))
        self._devices.show_picture(
            picture, untimed=not scene.timed, on_shown=stack.shown_callback()
        )
        self._devices.light(frozenset() if stack.muted else scene.lamps())
        self.next_frame = NEVER if stack.waiting_for_display else scene.next_frame()

    def _draw_overlay(self, canvas: Canvas) -> None:
        for place, mark in enumerate(self._overlay.marks, 1):
            canvas.fill(WIDTH - place * 11, 0, 11, 11, lit=False)
            canvas.draw(ICONS[mark], WIDTH - place * 11 + 1, 1)
        if self._stack.muted:
            width = font.text_width(_("Demo")) + 6
            canvas.box(0, 0, width, 11, colour="y")
            canvas.text(_("Demo"), 3, 2, colour="y")
        if self._overlay.hold:
            ring.draw_ring(canvas, *self._overlay.hold)

    def _players(self, scene: Scene) -> tuple[PlayerView, ...]:
        """They seldom change between frames, and cost as much to list as a scene does to draw."""
        stack, cards = self._stack, scene.cards_in_hand()
        players = [] if stack.muted else [*stack.players.values()]
        facts = (players, [each.character for each in players], {**cards}, scene.seat, stack.table)
        if facts != self._listed_facts:
            self._listed_facts = facts
            self._listed = tuple(
                PlayerView(
                    player.seat,
                    stack.table.side(player.seat),
                    characters.face(player),
                    characters.character(player).colour,
                    cards.get(player.seat),
                    player.seat == scene.seat,
                )
                for player in players
            )
        return self._listed
