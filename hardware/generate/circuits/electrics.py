"""Works out each build's worst cases with ngspice, and sets them against their limits."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from hardware.generate import markdown
from hardware.generate.circuits import protection, spice
from hardware.generate.circuits.boards import on_boards
from hardware.generate.circuits.builds import (
    BUTTON_NETS,
    CABLE_METRES,
    Build,
    on_stripboard,
    starter,
)
from hardware.generate.circuits.header import SUPPLY
from hardware.generate.circuits.limits import HIGH_VOLTS, LOW_VOLTS, PIN_AMPS, Check
from hardware.generate.circuits.netlist import Kind
from hardware.generate.circuits.spice import (
    HARD_TO_PULL_DOWN,
    HARD_TO_PULL_UP,
    MOST_CURRENT,
    Bench,
    Drive,
)
from hardware.generate.outputs import Exact, page
from kakerlak.drivers.buttons.scanners import COLUMN_SETTLE_SECONDS, DIRECT_READS

# Assumed.
ALL_PINS_AMPS = 50e-3
RAIL_AMPS = 0.5
PANEL_AMPS = 0.25
WRITE_TO_READ_SECONDS = 2e-6

_START = 1e-6
# One button, two neighbours, every second one, all but the middle one, and a palm.
_HANDS = ((3,), (1,), (5,), (2, 3), (1, 3, 5), (2, 4), (1, 2, 4, 5), (1, 2, 3, 4, 5))


def outputs() -> Iterator[Exact]:
    yield report(all_checks())


def all_checks() -> dict[str, list[Check]]:
    """Returns the checks by the name of their table in electrics.md."""
    return {
        "boards": matrix_checks(on_boards("i2c")),
        "protection": protection.checks(on_boards("i2c")),
        "stripboard": [*matrix_checks(on_stripboard("i2c")), *faults(on_stripboard("i2c"))],
        "starter": starter_checks(starter("i2c")),
    }


def report(checks: dict[str, list[Check]]) -> Exact:
    heads = ("Worst case", "Result", "Limit")
    tables = {name: markdown.table(heads, map(Check.row, rows)) for name, rows in checks.items()}
    return page("electrics.md", **tables)


def matrix_checks(build: Build) -> list[Check]:
    return [*levels(build), *settling(build), *currents(build), *buzzer(build)]


def _rows(build: Build, drive: Drive) -> dict[str, Drive]:
    return {f"ROW{seat}": drive for seat in range(1, len(build.seats) + 1)}


def _switches(build: Build) -> dict[str, Drive]:
    return {
        f"{part.ref}_{seat}": 1
        for seat in range(1, len(build.seats) + 1)
        for part in build.pod
        if part.kind is Kind.SWITCH
    }


def _lit(build: Build) -> dict[str, Drive]:
    return {net: 1 for net in spice.outputs(build) if not net.startswith("ROW")}


def levels(build: Build) -> list[Check]:
    everything = _switches(build) | _rows(build, 1) | {"ROW1": 0}
    column = f"v({BUTTON_NETS[0]})"
    low = Bench(build=build, corner=HARD_TO_PULL_DOWN, drives=everything).still(x=column)
    high = Bench(build=build, corner=HARD_TO_PULL_UP, drives=everything | {"SW1_1": 0}).still(
        x=column
    )
    return [
        Check("A pressed button's column, with all 30 held", low["x"], "V", LOW_VOLTS),
        Check("A free button's column, with the other 29 held", high["x"], "V", HIGH_VOLTS, True),
    ]


def settling(build: Build, metres: float = CABLE_METRES) -> list[Check]:
    """Times the firmware's sweep: every row lets go, and after the wait one row is selected."""
    wait = COLUMN_SETTLE_SECONDS
    select = _START + wait
    rows = _rows(build, (0, (_START, 1))) | {"ROW1": (0, (_START, 1), (select, 0))}
    rises, falls, free = [], [], []
    for hand in _HANDS:
        held = [BUTTON_NETS[number - 1] for number in hand]
        drives = rows | {f"SW{number}_1": 1 for number in hand}
        up = Bench(build=build, corner=HARD_TO_PULL_UP, drives=drives, metres=metres).moving(
            select + wait * 1.1,
            **{
                net: f"when v({net})={HIGH_VOLTS} rise=1"
                if net in held
                else f"find v({net}) at={select + wait}"
                for net in BUTTON_NETS
            },
        )
        rises += [up[net] - _START for net in held]
        free += [up[net] for net in BUTTON_NETS if net not in held]
        down = Bench(build=build, corner=HARD_TO_PULL_DOWN, drives=drives, metres=metres).moving(
            select + wait, **{net: f"when v({net})={LOW_VOLTS} fall=last" for net in held}
        )
        falls += [at - select for at in down.values()]
    return [
        Check(f"A column's rise, with six {metres:g} m cables", max(rises), "µs", wait),
        Check("A column's fall, once its row is selected", max(falls), "µs", WRITE_TO_READ_SECONDS),
        Check(
            "A free column after the wait, beside columns that fell",
            min(free),
            "V",
            HIGH_VOLTS,
            True,
        ),
    ]


def _pin_amps(bench: Bench) -> dict[str, float]:
    return bench.still(
        **{f"i{net}": f"abs(i(V{net}))" for net in [*spice.outputs(bench.build), SUPPLY]}
    )


def currents(build: Build) -> list[Check]:
    everything = _switches(build) | _lit(build)
    amps = _pin_amps(Bench(build=build, corner=MOST_CURRENT, drives=everything))
    rail = amps.pop(f"i{SUPPLY}")
    palm = _rows(build, 1) | {"ROW1": 0}
    row = _pin_amps(Bench(build=build, corner=MOST_CURRENT, drives=everything | palm))["iROW1"]
    dim = _pin_amps(Bench(build=build, corner=HARD_TO_PULL_UP, drives=everything))["iLAMP1"]
    pins = sum(amps.values())
    return [
        Check("A row's GPIO, under a palm", row, "mA", PIN_AMPS),
        Check("A lamp's pin", amps["iLAMP1"], "mA", PIN_AMPS),
        Check("The dimmest lamp", dim, "mA", 1e-3, True),
        Check("The buzzer's pin", amps["iBUZZER"], "mA", PIN_AMPS),
        Check("All pins: six lamps, the buzzer and 30 buttons", pins, "mA", ALL_PINS_AMPS),
        Check(
            "The 3.3 V rail: all that, the coil and the panel",
            pins + rail + PANEL_AMPS,
            "mA",
            RAIL_AMPS,
        ),
    ]


def buzzer(build: Build) -> list[Check]:
    tone: dict[str, Drive] = {"BUZZER": (1, (_START, 0))}
    kick = Bench(build=build, corner=MOST_CURRENT, drives=tone).moving(1e-4, x="max v(COLLECTOR)")
    on = Bench(build=build, corner=HARD_TO_PULL_UP, drives={"BUZZER": 1}).still(x="v(COLLECTOR)")
    return [
        Check("Across Q1 while it conducts", on["x"], "V", 0.3),
        Check("Across Q1 when the coil is switched off", kick["x"], "V", 5),
    ]


def faults(build: Build) -> list[Check]:
    """Tries each fault with the lamps lit and every button held, at each step of a sweep."""
    unselected = _rows(build, 1)
    sweep = (_rows(build, 0), unselected, unselected | {"ROW1": 0})
    shorts = [*combinations(build.seats[0], 2), ("ROW1_POD", "ROW2_POD")]
    benches = []
    for rows in sweep:
        bench = Bench(
            build=build, corner=MOST_CURRENT, drives=_switches(build) | _lit(build) | rows
        )
        benches.append(replace(bench, plug=build.cores[::-1]))
        benches += (replace(bench, short=pair) for pair in shorts)
    questions = {f"v{net}": f"v({net})" for net in spice.inputs(build) + spice.outputs(build)}
    questions |= {f"i{net}": f"abs(i(V{net}))" for net in spice.outputs(build)}
    answers = [answer for bench in benches for answer in bench.still(**questions).items()]
    volts, amps = (max(value for name, value in answers if name[0] == kind) for kind in "vi")
    fault = "with two cores shorted or the plugs crimped backward"
    return [
        Check(f"Voltage at any pin, {fault}", volts, "V", 3.6),
        Check(f"Current in any pin, {fault}", amps, "mA", PIN_AMPS),
    ]


def starter_checks(build: Build) -> list[Check]:
    looks = (DIRECT_READS - 1) * COLUMN_SETTLE_SECONDS
    free = f"{BUTTON_NETS[2]}1"
    slap: dict[str, Drive] = {f"SW{number}_1": (0, (_START, 1)) for number in (1, 2, 4, 5)}
    dip = Bench(build=build, corner=HARD_TO_PULL_UP, drives=slap).moving(
        2 * looks, rest=f"find v({free}) at=0", back=f"when v({free})={HIGH_VOLTS} rise=last"
    )
    edge = Bench(build=build, corner=MOST_CURRENT, drives={"BUZZER": (0, (_START, 1))}).moving(
        1e-5, x="min i(VBUZZER)"
    )
    return [
        Check("A free button's pin, on the Pi's own pull-up", dip["rest"], "V", HIGH_VOLTS, True),
        Check("Its dip when the other four close at once", dip["back"] - _START, "µs", looks),
        Check("The buzzer's pin, at an edge", -edge["x"], "mA", PIN_AMPS),
    ]
