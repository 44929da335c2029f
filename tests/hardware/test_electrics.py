import math
import re
from dataclasses import replace

import pytest

from hardware.generate.circuits import electrics, protection
from hardware.generate.circuits.boards import on_boards
from hardware.generate.circuits.builds import on_stripboard, starter
from hardware.generate.circuits.netlist import resistor
from hardware.generate.circuits.spice import HARD_TO_PULL_DOWN, MOST_CURRENT, Bench
from hardware.generate.outputs import HARDWARE
from tests.programs import need

STRIPBOARD = on_stripboard("i2c")
BOARDS = on_boards("i2c")


@pytest.fixture(autouse=True, scope="module")
def _ngspice():
    need("ngspice")


@pytest.fixture(scope="module")
def checks(_ngspice):
    return electrics.all_checks()


def failing(checks):
    return [check.what for check in checks if not check.holds]


def changed(refs, build=STRIPBOARD, **changes):
    def change(parts):
        return tuple(replace(p, **changes) if re.fullmatch(refs, p.ref) else p for p in parts)

    return replace(build, hub=change(build.hub), pod=change(build.pod))


def with_row_resistors(ohms):
    hub = (
        resistor(f"R{part.ref}", ohms, *part.nets) if re.fullmatch(r"D1\d", part.ref) else part
        for part in STRIPBOARD.hub
    )
    return replace(STRIPBOARD, hub=tuple(hub))


def test_every_worst_case_is_within_its_limit(checks):
    assert failing(check for group in checks.values() for check in group) == []


def test_the_page_has_these_figures(checks):
    def split(text):
        number = r"\d+(?:\.\d+)?"
        return re.sub(number, "", text), [float(found) for found in re.findall(number, text)]

    words, figures = split((HARDWARE / "electrics.md").read_text("utf-8"))
    fresh_words, fresh_figures = split(electrics.report(checks).content.decode())
    assert words == fresh_words
    assert figures == pytest.approx(fresh_figures, rel=0.02), "run `make hardware`"


def test_the_figures_for_i2c_hold_for_spi():
    for build in (on_stripboard, starter, on_boards):
        differing = set(build("spi").plugged()) - set(build("i2c").plugged())
        assert [part.ref for part in differing] == ["DS1"]


def test_one_press_gives_the_level_that_ohms_law_does():
    amps = (3.465 - 0.55) * (1 / 14_250 + 1 / 33_000) + 10e-6
    # Each of the two diodes drops 0.24 V at 0.1 mA, and 0.08 V more at ten times that.
    by_hand = amps * 100 + 2 * (0.24 + 0.08 * math.log10(amps / 1e-4))
    bench = Bench(build=STRIPBOARD, corner=HARD_TO_PULL_DOWN, drives={"SW1_1": 1})
    assert bench.still(column="v(TOMATO)")["column"] == pytest.approx(by_hand, abs=0.005)


def test_a_missed_cut_in_strip_e_or_l_has_the_symptoms_that_the_guide_gives():
    def volts(net, joined, drives):
        short = (f"{joined}1_POD", f"{joined}2_POD")
        bench = Bench(build=STRIPBOARD, corner=HARD_TO_PULL_DOWN, drives=drives, short=short)
        return bench.still(x=f"v({net})")["x"]

    assert volts("TOMATO", "ROW", {"SW1_1": 1, "ROW1": 1}) < electrics.LOW_VOLTS
    alone, together = (volts("LAMP1_POD", "LAMP", {"LAMP1": 1, "LAMP2": n}) for n in (0, 1))
    assert alone < MOST_CURRENT.led_volts < together


@pytest.mark.parametrize(
    ("build", "group", "failure"),
    [
        (changed(r"D[1-5]", name="SILICON"), electrics.levels, "pressed button's column"),
        (with_row_resistors(470), electrics.levels, "pressed button's column"),
        (changed(r"R2\d", value=10_000), electrics.levels, "pressed button's column"),
        (changed(r"R2\d", value=1e9), electrics.settling, "column's rise"),
        (changed(r"R1\d", value=100), electrics.currents, "lamp's pin"),
        (changed("D6", nets=("COIL", "NOWHERE")), electrics.buzzer, "switched off"),
        (STRIPBOARD, lambda build: electrics.settling(build, metres=6), "column's rise"),
    ],
    ids=[
        "silicon",
        "470 in rows",
        "strong pull-ups",
        "no pull-ups",
        "bright lamps",
        "no flyback",
        "6 m cables",
    ],
)
def test_a_worse_design_is_caught(build, group, failure):
    assert any(failure in what for what in failing(group(build)))


@pytest.mark.parametrize(
    ("build", "group", "failure"),
    [
        (changed(r"D[1-6]", BOARDS, nets=("GND", "NOWHERE")), protection.sparks, "spark"),
        (changed(r"R5\d", BOARDS, value=1), protection.sparks, "spark"),
        (changed(r"R1\d", BOARDS, value=360), protection.wrong_cables, "contacts shorted"),
    ],
    ids=["no suppressor", "bare columns", "bright lamps"],
)
def test_a_hat_with_less_protection_is_caught(build, group, failure):
    assert any(failure in what for what in failing(group(build)))


def test_a_row_that_is_shorted_to_ground_draws_nothing_from_its_pin():
    def amps(build):
        short = ("ROW1_POD", "GND")
        bench = Bench(build=build, corner=MOST_CURRENT, drives={"ROW1": 1}, short=short)
        return bench.still(amps="abs(i(VROW1))")["amps"]

    assert amps(STRIPBOARD) < 1e-5
    assert amps(with_row_resistors(100)) == pytest.approx(0.036, abs=0.001)


def test_a_row_that_the_firmware_does_not_drive_stays_unselected():
    pull_up = BOARDS.part("R41").value * 1.01
    assert 3.135 * 33e3 / (33e3 + pull_up) >= electrics.HIGH_VOLTS
