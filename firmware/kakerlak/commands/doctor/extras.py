"""Checks of what may be plugged in: a television, a speaker and gamepads."""

import errno
from collections.abc import Iterator
from contextlib import closing
from importlib import import_module

from kakerlak.checks.findings import Finding, Verdict, fault, from_error, ok, warning
from kakerlak.drivers.gamepads.layouts import layouts_of
from kakerlak.drivers.gamepads.pad_port import PadPort
from kakerlak.drivers.ports import Ports
from kakerlak.drivers.sound.alsa import SpeakerError
from kakerlak.drivers.sound.cards import Card, Cards, usable
from kakerlak.drivers.tv.framebuffer import Layout, ScreenError
from kakerlak.games import GAMES


def screen_layout(ports: Ports) -> Layout | None:
    """Returns None if no television is attached. Raises OSError if one cannot be used."""
    if ports.open_screen is None:
        return None
    try:
        with closing(ports.open_screen()) as device:
            return Layout.read(device) if device.is_attached() else None
    except FileNotFoundError:
        return None


def has_screen(ports: Ports) -> bool:
    try:
        return screen_layout(ports) is not None
    except OSError:
        return False


def screen(ports: Ports, *, needed: bool) -> Iterator[Finding]:
    verdict = Verdict.FAULT if needed else Verdict.WARNING
    try:
        layout = screen_layout(ports)
    except ScreenError as error:
        yield from_error(error, verdict)
    except OSError as error:
        yield Finding(verdict, f"It cannot be opened: {error.strerror}.", "Reboot.")
    else:
        if layout:
            yield ok(f"{layout.width} x {layout.height}, {8 * layout.pixel_bytes} bits a pixel.")
        elif needed:
            cause = 'None is attached, and kakerlak.toml has no OLED (bus = "none").'
            yield fault(cause, "Switch the television on, and use the HDMI port nearest the power.")
        else:
            yield ok("None is attached.")


def speaker(cards: Cards | None) -> Iterator[Finding]:
    found = usable(cards.find()) if cards else ()
    if cards is None or not found:
        yield ok("None is attached, so any sound comes from the buzzer.")
        return
    yield _open_speaker(cards, found[0])
    try:
        import_module("kakerlak.voice.files")
    except (ImportError, OSError) as error:
        fix = "Install what it needs:\n  sudo apt install python3-numpy python3-soundfile"
        yield fault(f"Sound cannot be played: {error}.", fix)


def _open_speaker(cards: Cards, card: Card) -> Finding:
    try:
        cards.open(card).close()
    except SpeakerError as error:
        return from_error(error, where=card.name)
    except OSError as error:
        return fault(f"{card.name}: {error.strerror}.", "Plug it in again.")
    return ok(f"{card.name} takes sound, on {card.kind.upper()}.")


def games() -> Iterator[Finding]:
    """Names each game that failed to load."""
    for failure in GAMES.failures:
        yield warning(f"{failure}.", "Its records and settings are kept. Repair it, or remove it.")


def gamepads(ports: Ports, *, needed: bool) -> Iterator[Finding]:
    findings: list[Finding] = []
    if ports.open_pads:
        with closing(ports.open_pads()) as port:
            findings = [_gamepad(port, number) for number in port.numbers()]
    if findings:
        yield from findings
    elif needed:
        cause = 'None is plugged in, and kakerlak.toml has no buttons (wiring = "none").'
        yield warning(cause, "Plug one in. A keyboard does not count.")
    else:
        yield ok("None is plugged in.")


def _gamepad(port: PadPort, number: int) -> Finding:
    try:
        with closing(port.open(number)) as pad:
            info = pad.info
    except OSError as error:
        if error.errno == errno.ENOPKG:
            return fault("Gamepads need evdev.", "Install it:\n  sudo apt install python3-evdev")
        fix = "Join the input group:\n  sudo adduser $USER input"
        fix = fix if isinstance(error, PermissionError) else "Plug it in again."
        return fault(f"/dev/input/event{number} cannot be opened: {error.strerror}.", fix)
    layouts = layouts_of(info)
    if None in layouts:
        return ok(f"{info.name}: the console learns its five buttons at the first press.")
    return ok(f"{info.name}: {len(layouts)} seat{'s' * (len(layouts) > 1)}.")
