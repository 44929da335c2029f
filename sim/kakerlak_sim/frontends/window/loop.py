"""Opens the window, and passes keys and clicks to the console until it is closed."""

from contextlib import closing, suppress

import pygame

from kakerlak.ui.buttons import LEFT, Button
from kakerlak_sim.frontends.live import Live, Stopwatch
from kakerlak_sim.frontends.window import keyboard
from kakerlak_sim.frontends.window.brush import Brush, font
from kakerlak_sim.frontends.window.buttons import draw_button
from kakerlak_sim.frontends.window.gamepads import Gamepads
from kakerlak_sim.frontends.window.layout import BUTTON_RADIUS, PIXEL, Layout
from kakerlak_sim.frontends.window.speaker import Speaker
from kakerlak_sim.frontends.window.stage_view import MODE, StageView, first_size
from kakerlak_sim.frontends.window.table_view import TableView, pixel_for, size_for
from kakerlak_sim.session import Session

TITLE = "kakerlak"

_TICK_MS = 4
"""Short enough for the tunes' rhythm. Most ticks have nothing to draw."""

_DESKTOP_SHARE = 0.93


def play_in_window(session: Session, *, table: bool = False, fullscreen: bool = False) -> None:
    with closing(Window(session, table=table, fullscreen=fullscreen)) as window:
        stopwatch = Stopwatch()
        while window.open and not session.machine.halted:
            events = [pygame.event.wait(_TICK_MS), *pygame.event.get()]
            window.live.tick(stopwatch.lap())
            for event in events:
                window.handle(event)
            window.draw()


class Window:
    """The window, with its two views: the stage, and the table with the OLED on it."""

    def __init__(self, session: Session, *, table: bool = False, fullscreen: bool = False) -> None:
        pygame.display.init()
        pygame.font.init()
        self.open = True
        self._speaker = Speaker()
        self.live = Live(session, self._speaker.sound)
        no_oled = session.machine.config.wiring.display.bus == "none"
        self.live.on_stage = no_oled or not table
        if session.recording:
            session.recording.of_stage = self.live.on_stage
        board = session.machine.board
        board.screen.plug(MODE)
        if self._speaker.works:
            board.speaker.listeners.append(self._speaker.hear)
            board.speaker.plug()
        self._gamepads = Gamepads(self.live)
        self._seats = session.machine.config.wiring.seats
        self._bindings = keyboard.bindings(self._seats)
        self._layout = Layout(session.machine.config.table)
        width, height = pygame.display.get_desktop_sizes()[0]
        room = width * _DESKTOP_SHARE, height * _DESKTOP_SHARE
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(_icon())
        table_size = size_for(self._layout, min(pixel_for(self._layout, room), PIXEL))
        self._size = first_size(room) if self.live.on_stage else table_size
        self._view: TableView | StageView | None = None
        self._set_fullscreen(fullscreen)
        # Or a held key would open macOS's menu of accents.
        pygame.key.stop_text_input()
        self._exposed = self._pointing = False
        self.draw()

    def close(self) -> None:
        font.cache_clear()  # A font does not outlive pygame.
        self._gamepads.close()
        pygame.quit()

    @property
    def view(self) -> TableView | StageView:
        if self._view is None:
            surface = pygame.display.get_surface()
            assert surface is not None
            labels = keyboard.labels(self._seats)
            self.live.joining_keys = {seat: labels[seat, LEFT] for seat in self.live.joining_keys}
            if self.live.on_stage:
                self._view = StageView(surface)
            else:
                self._view = TableView(surface, self._layout, labels)
        return self._view

    def draw(self) -> None:
        if self.live.frozen:
            self._speaker.sound(0)
        self._speaker.feed(self.live.machine.clock.now)
        if self.view.draw(self.live) or self._exposed:
            pygame.display.flip()
        self._set_cursor()
        self._exposed = False

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.open = False
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self.live.release(event.scancode)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._click(event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.live.release("mouse")
            case pygame.WINDOWMINIMIZED | pygame.WINDOWFOCUSLOST:
                self.live.freeze()
            case pygame.WINDOWEXPOSED:
                self._exposed = True
            case pygame.WINDOWSIZECHANGED | pygame.KEYMAPCHANGED:
                self._view = None
            case _:
                self._gamepads.handle(event)

    def _stage_pixel(self, position: tuple[int, int]) -> tuple[int, int] | None:
        return self.view.pixel_at(position) if isinstance(self.view, StageView) else None

    def _click(self, position: tuple[int, int]) -> None:
        if self.live.thaw():
            return
        if pixel := self._stage_pixel(position):
            self.live.touch("mouse", *pixel)
        elif switch := self.view.switch_at(position, self.live.machine.app.acting_seat):
            self.live.press("mouse", switch)

    def _set_cursor(self) -> None:
        """Shows a hand over whatever a click would press."""
        pixel = self._stage_pixel(pygame.mouse.get_pos()) if pygame.mouse.get_focused() else None
        pointing = pixel is not None and self.live.is_touchable(*pixel)
        if pointing != self._pointing:
            self._pointing = pointing
            # Some of SDL's video drivers have no cursors.
            with suppress(pygame.error):
                hand, arrow = pygame.SYSTEM_CURSOR_HAND, pygame.SYSTEM_CURSOR_ARROW
                pygame.mouse.set_cursor(hand if pointing else arrow)

    def _set_fullscreen(self, fullscreen: bool) -> None:
        self._fullscreen, self._view = fullscreen, None
        if fullscreen:
            # At the desktop's own size, so that the monitor keeps its mode.
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._size, pygame.RESIZABLE)

    def _toggle_voice(self) -> None:
        speaker = self.live.machine.board.speaker
        if speaker.plugged:
            speaker.unplug()
        elif self._speaker.works:
            speaker.plug()

    def _key_down(self, event: pygame.Event) -> None:
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self.open &= event.key != pygame.K_q
        elif event.key == pygame.K_F2:
            self.live.toggle_recording()
        elif event.key == pygame.K_F3:
            self.live.on_stage, self._view = not self.live.on_stage, None
        elif event.key == pygame.K_F4:
            self._toggle_voice()
        elif event.key == pygame.K_F11:
            self._set_fullscreen(not self._fullscreen)
        elif self.live.thaw():
            return
        elif event.key == pygame.K_ESCAPE:
            self.live.pause()
        elif event.scancode in keyboard.ARROWS:
            self.live.press_arrow(event.scancode, keyboard.ARROWS[event.scancode])
        elif event.scancode in self._bindings:
            self.live.press(event.scancode, self._bindings[event.scancode])


def _icon() -> pygame.Surface:
    icon = pygame.Surface((2 * BUTTON_RADIUS + 8,) * 2, pygame.SRCALPHA)
    middle = pygame.Vector2(icon.get_rect().center)
    draw_button(Brush(icon, 1, middle), pygame.Vector2(), Button.COCKROACH, lit=False)
    return icon
