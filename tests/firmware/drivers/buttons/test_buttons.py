"""Debounce and scanning, through gpiozero on switches that bounce."""

from collections import Counter
from random import Random
from statistics import mean, median

import pytest

from kakerlak.drivers.buttons import scanners
from kakerlak.drivers.buttons.sampler import SETTLE_SECONDS, Pace, Sampler
from kakerlak.drivers.gpio.pins import PinBusyError
from kakerlak.ui.buttons import Button, Press, Release
from tests.firmware.drivers.bench import ButtonBench, pulse

TOMATO, LETTUCE, PEPPER, CAULIFLOWER, COCKROACH = Button
SAMPLE = Pace.PLAY.value


def switches(bench):
    return [(seat, button) for seat in range(1, bench.wiring.seats + 1) for button in Button]


def tap_at_random(bench, count, seconds, rest=0.055):
    """Returns when each switch closed, and which."""
    random, taps = Random(7), []
    for _ in range(count):
        bench.wait(random.uniform(0, 0.04))
        taps.append((bench.clock.now, random.choice(switches(bench))))
        bench.tap(*taps[-1][1], seconds, rest)
    return taps


def test_each_switch_is_told_from_the_others(bench):
    for switch in switches(bench):
        bench.tap(*switch)
    assert [(type(e), e.seat, e.button) for e in bench.events] == [
        (kind, *switch) for switch in switches(bench) for kind in (Press, Release)
    ]


@pytest.mark.parametrize("seconds", [0.02, 0.06])
def test_no_press_is_lost_doubled_or_slow_under_5_ms_of_bounce(bench, seconds):
    bench.board.switches.bounce_seconds = (0.005, 0.005)
    taps = tap_at_random(bench, 80, seconds)
    assert bench.pressed == [switch for _, switch in taps]
    assert len(bench.events) == 2 * len(taps)
    for (closed, _), press in zip(taps, bench.presses, strict=True):
        assert closed - 0.001 <= press.at <= closed + 0.006
        assert bench.delivered_at[press] - closed < (0.008 if bench.wiring.lamps else 0.017)


def test_no_seat_is_stamped_later_than_another(bench):
    bench.board.switches.bounce_seconds = (0.001, 0.001)
    lags = {}
    for (at, (seat, _)), press in zip(tap_at_random(bench, 150, 0.015), bench.presses, strict=True):
        lags.setdefault(seat, []).append(press.at - at)
    means = [mean(seat) for seat in lags.values()]
    assert max(means) - min(means) < 0.0005


def test_a_dead_heat_goes_to_each_seat_alike(bench):
    bench.board.switches.bounce_seconds = (0, 0)
    seats = range(1, bench.wiring.seats + 1)
    for _ in range(80):
        for move in (bench.board.down, bench.board.up):
            for seat in seats:
                move(seat, TOMATO)
            bench.wait(0.012 if move == bench.board.down else 0.05)
    heats = [
        bench.presses[first : first + len(seats)] for first in range(0, 80 * len(seats), len(seats))
    ]
    assert all(len({press.at for press in heat}) == 1 for heat in heats)
    wins = Counter(heat[0].seat for heat in heats)
    assert all(0.4 < wins[seat] * len(seats) / 80 < 1.6 for seat in seats)


def test_a_held_button_hides_no_other_and_makes_no_ghost(bench):
    corners = [(1, TOMATO), (2, TOMATO), (2, PEPPER)]
    for switch in corners:
        bench.board.down(*switch)
        bench.wait(0.03)
    assert bench.pressed == corners
    assert len(bench.events) == 3


def test_mashing_loses_nothing_and_keeps_the_order(bench):
    random, expected = Random(3), Counter()
    for switch in switches(bench):
        at = 0.1
        for _ in range(6):
            for move in (bench.board.down, bench.board.up):
                at += random.uniform(0.015, 0.06) + 0.045 * (move == bench.board.down)
                bench.clock.call_at(at, lambda move=move, switch=switch: move(*switch))
            expected[switch] += 1
    bench.wait(1.2)
    assert Counter(bench.pressed) == expected
    assert len(bench.events) == 2 * expected.total()
    assert bench.events == sorted(bench.events, key=lambda event: event.at)


def test_settled_keeps_its_promise(bench):
    random, claims = Random(5), []

    def look():
        claims.append((bench.clock.now, bench.sampler.collect()[1], len(bench.presses)))
        bench.clock.call_at(bench.clock.now + 0.00037, look)

    look()
    bench.board.noise(2, spike=0.0002, every=0.004)
    for _ in range(16):
        bench.tap(*random.choice(switches(bench)), 0.02, rest=random.uniform(0.1, 0.105))
    stamps = [press.at for press in bench.presses]
    assert len(stamps) == 16
    # A direct contact has to outlast a pulse, which holds it back for longer.
    lag = SETTLE_SECONDS * (1 if bench.wiring.lamps else 1.5)
    for now, settled, delivered in claims:
        assert now - lag < settled <= now
        assert all(at > settled for at in stamps[delivered : delivered + 1])


def test_a_starved_sampler_still_counts_a_press(bench):
    bench.runner.kill()
    for move in (bench.board.down, bench.board.up):
        move(2, PEPPER)
        for _ in range(4):
            bench.wait(0.02)
            bench.sampler.step(bench.clock.now)
    assert [type(event) for event in bench.events] == [Press, Release]


def test_a_release_reports_the_chatter(bench):
    for bounce in (0.0, 0.005):
        bench.board.switches.bounce_seconds = (bounce, bounce)
        bench.events.clear()
        for _ in range(30):
            bench.tap(1, TOMATO, 0.03)
        longest = max(event.bounce for event in bench.events if isinstance(event, Release))
        assert longest == pytest.approx(bounce, abs=SAMPLE)


@pytest.mark.parametrize("kind", ["matrix", "direct"])
def test_a_button_that_is_closed_at_boot_is_a_press(kind):
    bench = ButtonBench(kind)
    bench.board.switches.bounce_seconds = (0, 0)
    bench.board.down(3, COCKROACH)
    bench.wait(60)
    assert bench.events == [Press(3, COCKROACH, 0.0)]


def test_asleep_it_samples_slowly_and_a_60_ms_press_still_counts(bench):
    bench.board.switches.bounce_seconds = (0.005, 0.005)
    bench.sampler.set_pace(Pace.ASLEEP)
    taps = tap_at_random(bench, 60, 0.06, rest=0.11)
    assert bench.pressed == [switch for _, switch in taps]
    bench.board.down(1, TOMATO)
    bench.wait(1)
    sleeps = bench.sampler.uses_edges and not bench.wiring.lamps
    assert bench.sampler.step(900.0) == 900 + (1 if sleeps else Pace.ASLEEP.value)


def test_without_the_settling_wait_the_matrix_fails(monkeypatch):
    monkeypatch.setattr(scanners, "COLUMN_SETTLE_SECONDS", 10e-6)
    bench = ButtonBench()
    bench.tap(1, TOMATO)
    assert bench.pressed != [(1, TOMATO)]


def test_a_missing_diode_hides_the_same_button_at_other_seats(edges):
    bench = ButtonBench(edges=edges)
    bench.board.remove_diode(2, PEPPER)
    bench.tap(4, PEPPER)
    bench.board.down(2, PEPPER)
    bench.wait(0.05)
    bench.tap(5, PEPPER)
    bench.tap(5, TOMATO)
    assert bench.pressed == [(4, PEPPER), (2, PEPPER), (5, TOMATO)]


def test_swapped_wires_swap_buttons_or_seats(edges):
    bench = ButtonBench(edges=edges)
    wires = bench.wiring.buttons
    bench.board.swap_wires(*wires.columns[:2])
    bench.board.swap_wires(*wires.rows[-2:])
    bench.tap(1, TOMATO)
    bench.tap(6, PEPPER)
    assert bench.pressed == [(1, LETTUCE), (5, PEPPER)]


def test_a_pin_that_is_taken_is_named_and_the_others_are_given_back(bench):
    with pytest.raises(PinBusyError, match=r"GPIO\d+ \(seat 1 \w+\) cannot be used") as caught:
        Sampler(bench.wiring.buttons, bench.ports, bench.runner, print)
    assert "kakerlak doctor" in caught.value.fix
    bench.sampler.close()
    again = Sampler(bench.wiring.buttons, bench.ports, bench.runner, print)
    assert again.step(1.0) == 1 + SAMPLE


def test_a_worn_switch_presses_once_and_reports_its_dropout(bench):
    bench.board.switches.wear(2, PEPPER)
    # Polling cannot tell a direct contact of under 10 ms from a pulse and its bounce.
    exact = bool(bench.wiring.lamps) or bench.sampler.uses_edges
    for step in range(30):
        bench.tap(2, PEPPER, (0.05 if exact else 0.18) + step * 0.005, rest=0.1)
    assert [type(event) for event in bench.events] == [Press, Release] * 30
    assert sum(release.bounce > 0.008 for release in bench.events[1::2]) >= (30 if exact else 25)


def test_long_chatter_at_both_ends_doubles_no_press(bench):
    bench.board.switches.bounce_seconds = (0.010, 0.030)
    taps = tap_at_random(bench, 50, 0.08, rest=0.13)
    assert bench.pressed == [switch for _, switch in taps]


@pytest.mark.parametrize(("gap", "presses"), [(0.010, 1), (0.030, 1), (0.060, 2)])
def test_a_dropout_is_one_press_and_a_quick_double_slap_two(bench, gap, presses):
    bench.board.switches.bounce_seconds = (0.005, 0.005)
    for _ in range(10):
        bench.tap(1, TOMATO, 0.03, rest=gap)
        bench.tap(1, TOMATO, 0.03, rest=0.1003)
    assert len(bench.presses) == 10 * presses


@pytest.mark.parametrize(("release", "presses"), [(0.008, 2), (0.1, 1)])
def test_the_builder_sets_the_release_time(edges, release, presses):
    bench = ButtonBench(edges=edges, release_seconds=release)
    bench.tap(1, TOMATO, rest=0.02)
    bench.tap(1, TOMATO, rest=0.2)
    assert [type(event) for event in bench.events] == [Press, Release] * presses


def test_a_palm_presses_all_five(bench):
    for move in (bench.board.down, bench.board.up):
        for button in Button:
            move(2, button)
        bench.wait(0.06)
    assert set(bench.pressed) == {(2, button) for button in Button}
    assert len(bench.events) == 10


@pytest.mark.parametrize("kind", ["matrix", "direct"])
def test_an_edge_stamps_the_press_although_the_sampler_is_late(kind):
    bench = ButtonBench(kind, edges=True)
    bench.wait(0.1)
    for seat, late in enumerate((0, 0.003, 0.03), 1):
        closed = bench.clock.now
        bench.runner.stall(bench.loop, late)
        bench.board.down(seat, LETTUCE)
        bench.wait(0.002)
        assert bench.presses[seat - 1 :] or bench.sampler.collect()[1] <= closed + 0.0001
        bench.tap(seat, LETTUCE)
        assert bench.presses[-1].at == pytest.approx(closed, abs=0.00025)


def test_a_button_held_at_another_seat_delays_no_stamp_by_more_than_its_bounce():
    bench = ButtonBench(edges=True)
    bench.board.down(1, TOMATO)
    bench.wait(0.1)
    for button, margin in ((PEPPER, 0.00025), (TOMATO, 0.006)) * 10:
        closed = bench.clock.now
        bench.tap(2, button, rest=0.0603)
        assert closed - SAMPLE <= bench.presses[-1].at <= closed + margin


def test_an_old_spike_does_not_stamp_a_press():
    bench = ButtonBench("direct", edges=True)
    bench.wait(0.1)
    bench.runner.stall(bench.loop, 0.03)
    bench.board.noise(1e-5, spike=1e-5)
    bench.wait(0.01)
    bench.tap(1, TOMATO)
    assert bench.presses[0].at == pytest.approx(0.11, abs=0.00025)


@pytest.mark.parametrize("kind", ["matrix", "direct"])
def test_with_edges_it_sleeps_and_is_settled_up_to_now(kind):
    bench = ButtonBench(kind, edges=True, skip_idle=False)
    bench.wait(10.5)
    assert bench.samples == 11
    assert bench.sampler.collect()[1] == pytest.approx(10.5, abs=0.001)
    bench.tap(1, TOMATO, rest=0.1)
    assert bench.samples - 11 < {"matrix": 90, "direct": 35}[kind]


def test_a_storm_of_edges_is_polled_until_it_is_over():
    bench = ButtonBench("direct", edges=True)
    bench.board.noise(0.5, spike=5e-6, every=50e-6, regular=True)
    bench.wait(0.5)
    assert bench.samples < 700
    bench.wait(5)
    before = bench.samples
    bench.wait(5)
    assert bench.samples - before == 5
    bench.tap(1, TOMATO)
    assert bench.presses[0].at == pytest.approx(10.5, abs=0.00025)


@pytest.mark.parametrize(
    ("kind", "edges", "limit"),
    [("matrix", True, 0.0016), ("matrix", False, 0.0035), ("direct", True, 0.0085)],
)
def test_a_press_is_confirmed_as_soon_as_it_can_be(kind, edges, limit):
    bench = ButtonBench(kind, edges=edges)
    taps = tap_at_random(bench, 100, 0.02, rest=0.25)
    delays = [bench.delivered_at[p] - at for (at, _), p in zip(taps, bench.presses, strict=True)]
    assert median(delays) < limit


def test_a_slow_wake_does_not_delay_a_direct_press(monkeypatch):
    bench = ButtonBench("direct", edges=True)
    bench.wait(0.1)
    bench.runner.stall(bench.loop, 0.0003)
    pulse(bench, monkeypatch, 0.02)
    bench.wait(0.0052)
    assert bench.pressed == [(1, TOMATO)]
