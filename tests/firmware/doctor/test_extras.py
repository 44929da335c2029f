"""The doctor and what may be plugged in, or left out."""

import pytest

from kakerlak.commands.doctor import voices
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.drivers.sound.alsa import SpeakerError
from kakerlak.ui.buttons import Button
from kakerlak_sim.board.screen import Mode

BARE = '[display]\nbus = "none"\n[buttons]\nwiring = "none"'


def test_each_device_is_named(pi):
    pi.board.screen.plug(Mode(1920, 1080))
    pi.board.speaker.plug()
    for number, kind in enumerate(("buzz", "arcade", "keyboard"), 1):
        pi.board.pads.plug(number, kind)
    report = pi.examine(0)
    assert "ok television 1920 x 1080, 32 bits" in report
    assert "takes sound, on USB" in report
    assert "Buzz: 4 seats" in report
    assert "Joystick: the console learns" in report
    assert "Keyboard" not in report


def test_a_bare_pi_needs_its_screen_and_gamepads_and_no_bus(pi):
    pi.config.write_text(BARE)
    pi.path("/dev/i2c-1").unlink()
    report = pi.examine(1)
    assert "FAIL television" in report
    assert "WARN gamepads" in report
    pi.board.screen.plug()
    pi.board.pads.plug(1)
    assert pi.examine(0).endswith("\nNo fault was found.\n")


def test_a_missing_oled_is_no_fault_beside_a_big_screen(pi):
    pi.board.unplug_display()
    pi.board.screen.plug()
    assert "only the television is used" in pi.examine(0)


def test_a_screen_with_too_few_colours_gets_the_drivers_advice(pi):
    pi.board.screen.plug(Mode(depth=8))
    assert "fix: add video=" in pi.examine(0)


def test_a_speaker_that_cannot_be_opened_gets_the_drivers_advice(pi):
    def refuse(card):
        raise SpeakerError("it is busy. Very; busy", "stop the other program")

    pi.board.speaker.plug()
    pi.board.speaker.open = refuse
    assert "it is busy. Very; busy. fix: stop the other program" in pi.examine(1)


def test_a_gamepad_that_may_not_be_opened_is_a_fault(pi):
    pi.board.pads.plug(1, udev_seconds=100)
    assert "sudo adduser $USER input" in pi.examine(1)


def test_a_recording_that_cannot_be_used_or_reached_is_named(pi, monkeypatch):
    folder = pi.put("/home/voices/da/tomato.wav", "not sound").parents[1]
    monkeypatch.setattr(voices, "_HIDDEN", [pi.path("/home").resolve()])
    pi.config.write_text(f"[speaker]\nvoices = '{folder}'")
    report = pi.examine(0)
    assert "The service cannot see" in report
    assert "tomato.wav" in report


@pytest.mark.parametrize(("edges", "words"), [(True, "kernel's edge events"), (False, "polled")])
def test_it_says_whether_the_buttons_are_polled(pi, edges, words):
    def refuse(numbers):
        raise OSError("an old kernel")

    ports = pi.board.ports()
    if not edges:
        ports.pins.edge_lines = refuse
    pi.open_ports = lambda library: ports
    assert words in pi.examine(0)


def test_a_wiring_that_is_still_unknown_is_not_driven(pi):
    pi.wire(default_wiring("direct"))
    pi.config.write_text("")
    pi.board.down(3, Button.CAULIFLOWER)
    assert "No press has shown" in pi.examine(0)


def test_it_says_that_the_language_has_no_voice(pi):
    pi.config.write_text('console.language = "nl"')
    assert "no voice in Nederlands" in pi.examine(0)
