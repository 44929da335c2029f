"""The script commands for gamepads."""

import json

import pytest

from kakerlak_sim import cli


def script(tmp_path, capsys, text):
    (tmp_path / "script.txt").write_text(text)
    status = cli.main(["--script", str(tmp_path / "script.txt")])
    out, error = capsys.readouterr()
    return status, [json.loads(line) for line in out.splitlines()], error


def test_a_script_plugs_presses_and_unplugs(tmp_path, capsys):
    text = "plug pad 3\npad 3 BTN_SOUTH 1\nwait 50\npad 3 ABS_HAT0Y -1\nunplug pad 3\nwait 50\n"
    status, events, _ = script(tmp_path, capsys, text)
    assert (status, [(e["pad"], e["seat"]) for e in events if e["event"] == "pad"]) == (0, [(3, 1)])


@pytest.mark.parametrize(("driver", "outcome"), [("xpad", "pad"), ("hid-generic", "learn-pad")])
@pytest.mark.parametrize("event", ["KEY:304 1", "abs:16 -1"])
def test_a_script_describes_a_device_and_sends_events_by_number(
    tmp_path, capsys, driver, outcome, event
):
    device = {"name": "Pad #1 {Pro}", "driver": driver, "keys": [304, 305, 307, 308]}
    device |= {"vendor": 1133, "product": 49693, "axes": {"16": [-1, 1]}}
    text = f"plug pad 1 {json.dumps(device)} # a comment\nwait 50\npad 1 {event}\nwait 50\n"
    _, events, _ = script(tmp_path, capsys, text)
    assert outcome in [event.get("name", event["event"]) for event in events]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("plug pad 7", "the pads are 1 to 6"),
        ("plug pad", "plug pad N"),
        ("plug pad 2 wheel", "the kinds are"),
        ("unplug pad", "unplug pad N"),
        ("pad 2 BTN_SOUTH 1", "plug pad 2"),
        ("pad 1 SOUTH 1", "BTN_SOUTH"),
        ("pad 1 BTN_SOUTH on", "whole number"),
        ("pad 1 BTN_SOUTH", "pad N CODE VALUE"),
        ("pad 1 KEY:768 1", "from 0 to 767"),
        ("pad 1 ABS:x 1", "from 0 to 63"),
        ('plug pad 2 {"keys": [304', "not JSON"),
        ("plug pad 2 xbox {}", "plug pad N {JSON}"),
        ('plug pad 2 {"buttons": []}', "no field 'buttons'"),
        ('plug pad 2 {"name": 7}', "must be text"),
        ('plug pad 2 {"vendor": "045e"}', "vendor must be a whole number"),
        ('plug pad 2 {"keys": 304}', "a list of codes"),
        ('plug pad 2 {"keys": [true]}', "from 0 to 767"),
        ('plug pad 2 {"axes": [0]}', "axes must be written as"),
        ('plug pad 2 {"axes": {"0": [5]}}', "least and its greatest"),
        ('plug pad 2 {"axes": {"0": [5, 1]}}', "from 5 to"),
        ("stall -1", "milliseconds"),
    ],
)
def test_a_bad_line_is_named(tmp_path, capsys, line, named):
    status, _, error = script(tmp_path, capsys, f"plug pad 1\n{line}\n")
    assert (status, "line 2" in error, named in error) == (2, True, True)
