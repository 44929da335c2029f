"""Hands the top scene's frame, sound and lamps to whatever is attached."""

import logging
from collections.abc import Callable
from dataclasses import replace

from kakerlak.console import settings
from kakerlak.console.devices import Devices
from kakerlak.console.scene_stack import SceneStack
from kakerlak.console.settings import CONSOLE, Settings
from kakerlak.console.views import overlay
from kakerlak.console.views.overlay import Overlay
from kakerlak.runner import NEVER
from kakerlak.ui import characters
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.picture import EMPTY_STAGE, Mounting, Picture, PlayerView
from kakerlak.ui.scene import STAGE_FRAME, Scene
from kakerlak.ui.stage_canvas import StageCanvas
from kakerlak.ui.table import Side
from kakerlak.ui.translation import use_language

log = logging.getLogger(__name__)

_SHORTEST_STAGE_FRAME = 0.005


class Outputs:
    """Draws the top scene when it has changed, and applies the settings that shape the devices."""

    def __init__(self, stack: SceneStack, devices: Devices, chosen: Settings) -> None:
        self.next_frame = NEVER
        self.next_stage_frame = NEVER
        self.mounting: Mounting | None = None
        """How the large display is placed. With none, the stage is never drawn."""
        self.picture: Picture | None = None
        self._stack = stack
        self._devices = devices
        self._settings = chosen
        self._overlay = Overlay()
        self._revision = -1
        self._upside_down = False
        self._awake = True
        self._broken_stages: set[tuple[type[Scene], str]] = set()
        """By class and name, as the small games all use one class."""
        self.follow_settings()

    def update(self, over: Overlay, *, awake: bool) -> None:
        stack = self._stack
        if stack.changed or over != self._overlay:
            self._overlay = over
            self._draw(keep_stage=False)
        elif stack.now >= self.next_frame:
            # An animation on the OLED adds no frames to a stage that is moving anyway.
            self._draw(keep_stage=stack.now < self.next_stage_frame <= stack.now + STAGE_FRAME)
        else:
            self.animate_stage()
        if awake != self._awake:
            self._awake = awake
            self._devices.set_awake(awake)

    def animate_stage(self) -> None:
        """Redraws the stage alone, if its next frame is due."""
        if self.picture is not None and self._stack.now >= self.next_stage_frame:
            self._show(self._with_stage(self.picture), on_shown=None)

    def draw_stage(self, mounting: Mounting) -> StageCanvas:
        """Returns the top scene's own stage, which is empty if it has none."""
        stack = self._stack
        canvas = StageCanvas(stack.table, flat=mounting is Mounting.FLAT)
        stack.top.draw_stage(canvas)
        if not canvas.is_empty:
            overlay.draw_stage(canvas, self._overlay, stack.top, demo=stack.muted)
        return canvas

    def follow_settings(self) -> None:
        """Applies the settings to the devices, if any has changed."""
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

    def _draw(self, *, keep_stage: bool) -> None:
        stack, scene = self._stack, self._stack.top
        self.follow_settings()
        stack.changed = False
        canvas = Canvas(table=stack.table)
        scene.draw(canvas)
        overlay.draw(canvas, self._overlay, demo=stack.muted)
        across = scene.faces_seat and stack.table.view(scene.seat) is Side.TOP
        picture = Picture(canvas.drawing(), across != self._upside_down, stage=None)
        on_shown = stack.shown_callback()
        if on_shown is not None and self.mounting is not None:
            # The OLED's bus is slow, so a card sets off for it before the stage is drawn.
            self._show(picture, on_shown=on_shown)
            on_shown, keep_stage = None, False
        if keep_stage and self.picture is not None:
            picture = replace(picture, stage=self.picture.stage)
        else:
            picture = self._with_stage(picture)
        if self.mounting is not None and picture.stage == EMPTY_STAGE:
            picture = replace(
                picture,
                players=self._players(scene),
                enlarged_upside_down=across and self.mounting is Mounting.FLAT,
            )
        self._show(picture, on_shown=on_shown)
        self._devices.light(frozenset() if stack.muted else scene.lamps())
        self.next_frame = NEVER if stack.waiting_for_display else scene.next_frame()

    def _show(self, picture: Picture, *, on_shown: Callable[[float], None] | None) -> None:
        self.picture = picture
        self._devices.show_picture(picture, untimed=not self._stack.top.timed, on_shown=on_shown)

    def _with_stage(self, picture: Picture) -> Picture:
        """Adds the stage. If drawing it fails, the OLED's picture stands in and play goes on."""
        scene, stage = self._stack.top, EMPTY_STAGE
        self.next_stage_frame = NEVER
        if self.mounting is None:
            return picture
        if (type(scene), scene.name) not in self._broken_stages:
            try:
                stage = self.draw_stage(self.mounting).drawing()
                if not self._stack.waiting_for_display:
                    soonest = self._stack.now + _SHORTEST_STAGE_FRAME
                    self.next_stage_frame = max(scene.next_stage_frame(), soonest)
            except Exception:
                log.exception("The stage of %s cannot be drawn", scene.name)
                self._broken_stages.add((type(scene), scene.name))
        return replace(picture, stage=stage)

    def _players(self, scene: Scene) -> tuple[PlayerView, ...]:
        stack, cards = self._stack, scene.cards_in_hand()
        return tuple(
            PlayerView(
                player.seat,
                characters.face(player),
                characters.character(player).colour,
                cards.get(player.seat),
                player.seat == scene.seat,
            )
            for player in (() if stack.muted else stack.players.values())
        )
