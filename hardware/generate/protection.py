"""What the HAT and a pod board suffer from a wrong cable, a network port or a spark."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product

from hardware.generate import spice
from hardware.generate.boards import circuit
from hardware.generate.builds import BUTTON_NETS, Build
from hardware.generate.header import GROUND, SUPPLY
from hardware.generate.limits import LOW_VOLTS, PIN_AMPS, Check
from hardware.generate.netlist import Kind, Part
from hardware.generate.spice import HARD_TO_PULL_DOWN, MOST_CURRENT, Bench, Drive

BUFFER_AMPS = 24e-3
# Assumed: a 1 kV discharge from the human-body model's 1.5 kilohm.
SPARK_AMPS = 0.67
POE_VOLTS = 57
# A PoE switch must leave the power off if it measures less than this.
POE_OHMS = 15e3

# For each contact at one end, the contact at the other.
STRAIGHT = (1, 2, 3, 4, 5, 6, 7, 8)
WRONG_CABLES = ((3, 6, 1, 4, 5, 2, 7, 8), (3, 6, 1, 7, 8, 2, 4, 5), STRAIGHT[::-1])
_PAIRS = ((1, 2), (3, 6), (4, 5), (7, 8))
# Which pair has the plus, and which the minus.
_DATA_PAIRS = ((0, 1), (1, 0))
# It measures the slope between two voltages from 2.8 to 10 V, at least 1 V apart.
_PROBE_VOLTS = (2.8, 3.8, 5, 10)
_PI_OFF = replace(MOST_CURRENT, supply=0)


def checks(build: Build) -> list[Check]:
    return [*wrong_cables(build), *network(build), *injector(build), *sparks(build), *power(build)]


def _busiest(build: Build) -> dict[str, Drive]:
    """Every button held, every lamp lit and every row selected."""
    held = [part.ref for part in build.plugged() if part.kind is Kind.SWITCH]
    return dict.fromkeys([*held, *(f"LAMP{seat}" for seat in circuit.SEATS)], 1)


def _guards(build: Build) -> tuple[list[Part], list[Part]]:
    """The resistors between the sockets and the Pi's pins, and those before the buffer's."""
    resistors = [part for part in build.hub if part.kind is Kind.RESISTOR]
    series = [part for part in resistors if not {SUPPLY, "BUZZER"} & set(part.nets)]
    pins = {*spice.inputs(build), *spice.outputs(build)}
    return (
        [part for part in series if pins & set(part.nets)],
        [part for part in series if part.nets[0].startswith("ROW")],
    )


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
    busy = Bench(build=build, corner=MOST_CURRENT, drives=_busiest(build))
    first, second = build.seats[:2]

    def looped(cable: Sequence[int]) -> list[str]:
        return [f"RLOOP{n} {first[n]} {second[far - 1]} 0.2" for n, far in enumerate(cable)]

    crossed = [replace(busy, plug=tuple(build.cores[n - 1] for n in c)) for c in WRONG_CABLES]
    loops = [
        replace(busy, drives={**busy.drives, **more}, empty=(1, 2), outside=looped(cable))
        for cable in (STRAIGHT, *WRONG_CABLES)
        for more in ({}, {"ROW2": 1, "LAMP2": 0})
    ]
    return [
        *_worst("Crossover or reversed cables at every seat", crossed),
        *_worst("A cable from one socket to another", loops),
        *_worst("Any two cores shorted", [replace(busy, short=p) for p in combinations(first, 2)]),
    ]


def _port(build: Build, plus: int, minus: int, volts: float, ohms: float) -> list[str]:
    """A network port on seat 1: a winding across each pair, and a source between two of them."""
    return [
        *(
            f"RWINDING{contact} {build.seats[0][contact - 1]} TAP{pair} 0.5"
            for pair, contacts in enumerate(_PAIRS)
            for contact in contacts
        ),
        f"VPORT PORT TAP{minus} {volts}",
        f"RPORT PORT TAP{plus} {ohms}",
    ]


def _on_and_off(build: Build) -> Iterator[Bench]:
    """With no pod at seat 1: playing, at rest with no row selected, and unplugged."""
    released: dict[str, Drive] = {f"ROW{seat}": 1 for seat in circuit.SEATS}
    for corner, drives in (
        (MOST_CURRENT, _busiest(build)),
        (MOST_CURRENT, released),
        (_PI_OFF, {}),
    ):
        yield Bench(build=build, corner=corner, drives=drives, empty=(1,))


def network(build: Build) -> list[Check]:
    """A PoE switch first probes two of the pairs, with at most 30 V and 5 mA."""
    cases = list(product(_on_and_off(build), (*_DATA_PAIRS, (2, 3), (3, 2))))
    probed = [replace(bench, outside=_port(build, *pairs, 30, 6000)) for bench, pairs in cases]
    seen: list[float] = []
    # Power on the other two pairs is harmless: see `injector`.
    for bench, pairs in (case for case in cases if case[1] in _DATA_PAIRS):
        amps = {
            volts: replace(bench, outside=_port(build, *pairs, volts, 1)).still(x="-i(VPORT)")["x"]
            for volts in _PROBE_VOLTS
        }
        seen += (
            (high - low) / max(amps[high] - amps[low], 1e-9) for low, high in combinations(amps, 2)
        )
    return [
        *_worst("A network port, probing for PoE", probed),
        Check("What it measures on contacts 1, 2, 3 and 6", max(seen), "kΩ", POE_OHMS),
    ]


def injector(build: Build) -> list[Check]:
    """A passive injector does not probe. Its plus is on contacts 4 and 5, its minus on 7 and 8."""
    port = _port(build, 2, 3, POE_VOLTS, 1)
    lone_pod = replace(build, hub=(), seats=build.seats[:1])
    benches = {
        "hub": list(_on_and_off(build)),
        "pod": [Bench(build=lone_pod, corner=MOST_CURRENT, drives=_busiest(build))],
    }
    return [
        Check(
            f"A passive PoE injector at {POE_VOLTS} V: all that flows into a {name}",
            max(replace(bench, outside=port).still(x="abs(i(VPORT))")["x"] for bench in states),
            "mA",
            1e-3,
        )
        for name, states in benches.items()
    ]


def sparks(build: Build) -> list[Check]:
    """8 kV from 150 pF through 330 ohm, as in IEC 61000-4-2, with no cable to soak it up."""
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


def power(build: Build) -> list[Check]:
    wake = f"GPIO{circuit.WAKE_GPIO}"
    # The Pi has 1.8 kilohm on its I2C pins.
    pull_ups = (f"RPOWER {SUPPLY} POWER 33k", f"RWAKE {SUPPLY} {wake} 1.71k")
    fitted = replace(build, hub=(*build.hub, *circuit.power_button()))
    bench = Bench(build=fitted, corner=HARD_TO_PULL_DOWN, drives={"SW1": 1}, outside=pull_ups)
    volts = max(bench.still(off="v(POWER)", on=f"v({wake})").values())
    return [Check("The power button's two pins, while it is held", volts, "V", LOW_VOLTS)]
