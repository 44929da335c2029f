"""Finds the best front end that works here. The window is imported late: pygame may be missing."""

import codecs
import os
import sys

from kakerlak_sim.errors import SimError
from kakerlak_sim.frontends.terminal.loop import play_in_terminal
from kakerlak_sim.frontends.text import narrate
from kakerlak_sim.session import Session

NAMES = ("window", "terminal", "text")

_NO_DESKTOP = "there is no desktop for a window"
_INVISIBLE_DRIVERS = ("dummy", "offscreen", "evdev")


def choose(wanted: str | None) -> tuple[str, str | None]:
    """Returns the front end's name, and why it is not a better one."""
    if wanted is not None:
        obstacles = {"window": _window_obstacle, "terminal": _terminal_obstacle}
        if wanted in obstacles and (obstacle := obstacles[wanted]()):
            raise SimError(f"--frontend {wanted}: {obstacle}")
        return wanted, None
    no_window = _window_obstacle()
    if no_window is None:
        return "window", None
    no_terminal = _terminal_obstacle()
    if no_terminal is None:
        return "terminal", f"{no_window}, so the game is in this terminal"
    return "text", f"{no_window} and {no_terminal}, so here is a bots' game as text"


def play(name: str, session: Session, *, table: bool = False, fullscreen: bool = False) -> None:
    if name == "window":
        from kakerlak_sim.frontends.window.loop import play_in_window

        play_in_window(session, table=table, fullscreen=fullscreen)
    elif name == "terminal":
        play_in_terminal(session)
    else:
        narrate(session)


def _window_obstacle() -> str | None:
    chosen_driver = os.environ.get("SDL_VIDEODRIVER")
    has_server = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not (chosen_driver or has_server or sys.platform in ("win32", "darwin")):
        return _NO_DESKTOP
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for name in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
        os.environ.setdefault(name, "kakerlak")
    try:
        import pygame
    except ImportError:
        return "a window needs pygame-ce (pip install pygame-ce)"
    if not getattr(pygame, "IS_CE", False):
        return "a window needs pygame-ce (pip uninstall pygame, then pip install pygame-ce)"
    try:
        pygame.display.init()
    except pygame.error:
        return _NO_DESKTOP
    # When it finds no desktop, SDL falls back on a driver that shows nothing.
    if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not chosen_driver:
        pygame.display.quit()
        return _NO_DESKTOP
    return None


def _terminal_obstacle() -> str | None:
    attached = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if not attached or os.environ.get("TERM") == "dumb":
        return "there is no terminal to play in"
    if codecs.lookup(sys.stdout.encoding).name != "utf-8":
        return "the terminal cannot draw the panel, for it is not set to UTF-8"
    return None
