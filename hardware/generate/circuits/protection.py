"""Works out what the HAT suffers from a wrong cable, a short or a spark."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, product

from hardware.generate.circuits import spice
from hardware.generate.circuits.boards import SEATS
from hardware.generate.circuits.builds import BUTTON_NETS, Build
from hardware.generate.circuits.header import GROUND, SUPPLY
from hardware.generate.circuits.limits import LOW_VOLTS, PIN_AMPS, Check
from hardware.generate.circuits.netlist import Kind, Part
from hardware.generate.circuits.spice import HARD_TO_PULL_DOWN, MOST_CURRENT, Bench, Drive

BUFFER_AMPS = 24e-3
# Assumed: a 1 kV discharge from the human-body model's 1.5 kilohm.
SPARK_AMPS = 0.67

# For each contact at one end, the contact at the other.
_STRAIGHT = (1, 2, 3, 4, 5, 6, 7, 8)
_REVERSED = _STRAIGHT[::-1]


def checks(build: Build) -> list[Check]:
    return [*wrong_cables(build), *sparks(build), *power_button(build)]


def _guards(build: Build) -> tuple[list[Part], list[Part]]:
    """Returns the resistors between the sockets and the Pi, and those before the buffer."""
    cores = {net for nets in build.seats for net in nets}
    series = [
        part
        for part in build.hub
        if part.kind is Kind.RESISTOR and cores & set(part.nets) and SUPPLY not in part.nets
    ]
    pins = {*spice.inputs(build), *spice.outputs(build)}
    before_pins = [part for part in series if pins & set(part.nets)]
    return before_pins, [part for part in series if part not in before_pins]


def _amps(part: Part) -> str:
    return f"abs(v({part.nets[0]})-v({part.nets[1]}))/{MOST_CURRENT.ohms(part)}"


def _worst(what: str, benches: Sequence[Bench]) -> list[Check]:
    pins, buffer = _guards(benches[0].build)
    questions = {f"i{part.ref}": _amps(part) for part in pins + buffer}
    answers = [bench.still(**questions) for bench in benches]
    return [
        Check(f"{what}: {where}", max(a[f"i{p.ref}"] for a in answers for p in parts), "mA", limit)
        for where, parts, limit in (("a GPIO", pins, PIN_AMPS), ("U1", buffer, BUFFER_AMPS))
    ]


def wrong_cables(build: Build) -> list[Check]:
    """Tries each fault with every button held, every lamp lit and every row selected."""
    held = [f"SW{number}_{seat}" for seat in SEATS for number in range(1, len(BUTTON_NETS) + 1)]
    drives: dict[str, Drive] = dict.fromkeys([*held, *(f"LAMP{seat}" for seat in SEATS)], 1)
    busy = Bench(build=build, corner=MOST_CURRENT, drives=drives)
    first, second = build.seats[:2]

    def looped(cable: Sequence[int]) -> list[str]:
        return [f"RLOOP{n} {first[n]} {second[far - 1]} 0.2" for n, far in enumerate(cable)]

    loops = [
        replace(busy, drives=drives | more, empty=(1, 2), outside=looped(cable))
        for cable in (_STRAIGHT, _REVERSED)
        for more in ({}, {"ROW2": 1, "LAMP2": 0})
    ]
    shorts = [replace(busy, short=pair) for pair in (*combinations(first, 2), first)]
    return [
        *_worst(
            "A plug pressed on backward, at every seat", [replace(busy, plug=build.cores[::-1])]
        ),
        *_worst("A cable from one socket to another", loops),
        *_worst("Any two contacts shorted, or all eight", shorts),
    ]


def sparks(build: Build) -> list[Check]:
    """Fires 8 kV from 150 pF through 330 ohm, as in IEC 61000-4-2, with no cable to soak it up."""
    bare = replace(build, seats=())
    pins, buffer = _guards(build)
    peaks: list[float] = []
    for core, volts in product((BUTTON_NETS[0], "ROW", "LAMP"), (8000, -8000)):
        gun = (
            f"VGUN GUN {GROUND} PWL(0 0 1n 0 2n {volts})",
            "CGUN GUN TIP 150p",
            f"RGUN TIP {build.seats[0][build.cores.index(core)]} 330",
        )
        bench = Bench(build=bare, corner=MOST_CURRENT, drives={"ROW1": 1}, outside=gun)
        peaks += bench.peaks(2e-7, **{f"i{p.ref}": _amps(p) for p in pins + buffer}).values()
    return [Check("An 8 kV spark on a contact: the peak in a chip", max(peaks), "mA", SPARK_AMPS)]


def power_button(build: Build) -> list[Check]:
    # The Pi has 1.8 kilohm on its I2C pins, of which GPIO3 is one.
    pull_ups = (f"RPOWER {SUPPLY} POWER 33k", f"RWAKE {SUPPLY} GPIO3 1.71k")
    bench = Bench(build=build, corner=HARD_TO_PULL_DOWN, drives={"SW1": 1}, outside=pull_ups)
    volts = max(bench.still(off="v(POWER)", on="v(GPIO3)").values())
    return [Check("The power button's two pins, while it is held", volts, "V", LOW_VOLTS)]
