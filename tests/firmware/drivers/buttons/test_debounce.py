"""The debouncer's limits, sample by sample."""

import pytest

from kakerlak.drivers.buttons.debounce import Debouncer
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import OK, Press, Release


def debounce(samples, release=0.045, **options):
    """A sample each 1/1024 s, `#` for closed. Returns each event, its sample and its stamp."""
    switch, heard = Debouncer(1, OK, release), []
    for n, sample in enumerate(samples):
        if event := switch.sample(sample == "#", n / 1024, **options):
            heard.append((type(event), n, round(event.at * 1024)))
    return heard


@pytest.mark.parametrize(
    ("samples", "options", "press"),
    [
        ("##", {}, (1, 0)),
        ("#.#.#", {}, None),
        ("#.....##", {}, (7, 0)),
        ("#......##", {}, (8, 7)),
        ("#..#....##", {}, (9, 3)),
        ("##.", {"wary": True}, None),
        ("###", {"wary": True}, (2, 0)),
        ("#.##", {"wary": True}, (3, 0)),
        ("#" * 11, {"direct": True}, None),
        ("#" * 12, {"direct": True}, (11, 0)),
        ("#" * 6, {"direct": True, "still_since": 0}, None),
        ("#" * 7, {"direct": True, "still_since": 0}, (6, 0)),
        ("#.#######", {"direct": True, "still_since": 1 / 1024}, (7, 0)),
        ("...##", {"edge": 2 / 1024}, (4, 2)),
    ],
)
def test_what_it_takes_to_press(samples, options, press):
    assert debounce(samples, **options) == ([(Press, *press)] if press else [])


@pytest.mark.parametrize(
    ("samples", "release", "at"),
    [
        ("." * 60, 0.045, 47),
        ("." * 46 + "#" * 4 + "." * 60, 0.045, 97),
        ("." * 30 + "#" + "." * 60, 0.045, 78),
        (".........#" * 12, 0.045, 93),
        ("..." + "#" * 3 + ".........#" * 12, 0.045, 99),
        ("...#" * 9, 0.005, 21),
    ],
)
def test_what_it_takes_to_release(samples, release, at):
    assert debounce("#" * 10 + samples, release)[1:2] == [(Release, 10 + at, 10 + at)]


def test_it_is_steady_only_when_more_of_the_same_changes_nothing():
    switch, states = Debouncer(1, OK, 0.010), ""
    assert (switch.steady, switch.bouncing, switch.pressed) == (True, False, False)
    for n, sample in enumerate("#" * 10 + "." * 13):
        switch.sample(sample == "#", n / 1024)
        states += "b" if switch.bouncing else "s" if switch.steady else "-"
    assert states == "bbbbbbbbss" + "bbbbbbbb---ss"


def test_each_press_reports_its_own_chatter():
    switch = Debouncer(1, OK, 0.010)
    samples = "#.#.#" + "#" * 12 + "." * 15 + "#" * 12 + "." * 15
    heard = [switch.sample(s == "#", n / 1024) for n, s in enumerate(samples)]
    assert [e.bounce * 1024 for e in heard if isinstance(e, Release)] == [4, 0]


def test_an_edge_stamps_a_press_across_an_open_sample_at_any_time_of_day():
    switch = Debouncer(1, OK, 0.045)
    assert (switch.sample(False, 99.0), switch.steady) == (None, True)
    assert switch.sample(True, 100.001, edge=100.0) is None
    assert switch.sample(False, 100.002) is None
    assert switch.undecided_since == 100.0
    heard = [switch.sample(True, now) for now in (100.003, 100.004)]
    assert (heard, switch.undecided_since) == ([None, Press(1, OK, 100.0)], NEVER)
    switch.sample(False, 100.005)
    assert switch.release_due == pytest.approx(100.05)


@pytest.mark.parametrize(("wary", "times"), [(False, (0, 0.0005)), (True, (0, 0.0005, 0.001))])
def test_samples_that_come_too_close_together_prove_nothing(wary, times):
    switch = Debouncer(1, OK, 0.010)
    assert not any(switch.sample(True, 100 + time, wary=wary) for time in times)
