"""Writes a build's circuit as an ngspice deck, with models of the Pi's pins and the cables.

electrics.md says where each figure comes from.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from hardware.generate.circuits import header
from hardware.generate.circuits.boards import GATES
from hardware.generate.circuits.builds import CABLE_METRES, Build
from hardware.generate.circuits.header import GROUND, SUPPLY
from hardware.generate.circuits.netlist import Kind, Part
from hardware.generate.programs import ProgramError, run

_CORE_TO_CORE_FARADS_PER_METRE = 120e-12
_INPUT_FARADS = 5e-12
_COIL_OHMS = 14
_EDGE_SECONDS = 20e-9

# Through the datasheet's highest drops: 0.24 V at 0.1 mA, 0.32 V at 1 mA and 0.4 V at 10 mA.
_MODELS = """
.model BAT85 D(IS=1e-7 N=1.345 RS=0.1 CJO=10p)
* For the test that shows why silicon will not do.
.model SILICON D(IS=2.5e-9 N=1.75 RS=0.6 CJO=4p)
.model BC337 NPN(IS=4e-14 BF=100 RC=1 CJE=40p CJC=12p)
.model BC817 NPN(IS=4e-14 BF=100 RC=1 CJE=40p CJC=12p)
* 0.25 V at 0.1 mA and 0.45 V at 10 mA.
.model BAT46W D(IS=2.4e-7 N=1.6 RS=1 CJO=20p BV=100)
.model ESD5Z3.3 D(IS=1e-14 RS=0.8 CJO=105p BV=5.6)
* The diodes inside a chip's pin.
.model CLAMP D(IS=1e-15 RS=5 BV=7)
* A contact that leads nowhere still needs a voltage.
.options rshunt=1e12
.model CONTACT SW(VT=0.5 RON=0.5 ROFF=1e10)
"""
# 2 µA at 3 V.
_DIODE_LEAK_OHMS = 1.5e6


@dataclass(frozen=True, kw_only=True)
class Corner:
    """Every tolerance, at the end that is worst for one question.

    The resistors are at the low end of theirs for -1, and at the high end for 1.
    """

    supply: float
    pull_up_resistors: int
    series_resistors: int
    own_pull_up: float
    leak_to_ground: float
    low_ohms: float = 100
    high_ohms: float = 175
    led_volts: float = 2.2
    buffer_ohms: float = 25

    def ohms(self, resistor: Part) -> float:
        end = self.pull_up_resistors if SUPPLY in resistor.nets else self.series_resistors
        return resistor.value * (1 + end * resistor.tolerance)


HARD_TO_PULL_DOWN = Corner(
    supply=3.465,
    pull_up_resistors=-1,
    series_resistors=1,
    own_pull_up=33e3,
    leak_to_ground=-10e-6,
)
HARD_TO_PULL_UP = Corner(
    supply=3.135,
    pull_up_resistors=1,
    series_resistors=1,
    own_pull_up=73e3,
    leak_to_ground=10e-6,
)
MOST_CURRENT = Corner(
    supply=3.465,
    pull_up_resistors=-1,
    series_resistors=-1,
    own_pull_up=33e3,
    leak_to_ground=0,
    low_ohms=0.1,
    high_ohms=0.1,
    led_volts=1.8,
    buffer_ohms=1,
)

# A level, or the first level and then each change as (seconds, level).
Drive = int | tuple[int, *tuple[tuple[float, int], ...]]


@dataclass(frozen=True, kw_only=True)
class Bench:
    """A build in one state, ready for questions to ngspice.

    `drives` go by net, and by reference for switches. Outputs rest low, and switches open.
    The nets in `short` are joined. The seats in `empty` have no pod, and `outside` holds lines
    of the deck for whatever else is attached.
    """

    build: Build
    corner: Corner
    drives: Mapping[str, Drive] = field(default_factory=dict)
    plug: tuple[str, ...] | None = None
    short: Collection[str] = ()
    metres: float = CABLE_METRES
    empty: Collection[int] = ()
    outside: Collection[str] = ()

    def still(self, **questions: str) -> dict[str, float]:
        """Returns the value of each expression once the circuit has settled."""
        lines = (f"let {name} = {what}\nprint {name}" for name, what in questions.items())
        return self._ask(questions, "op", *lines)

    def moving(self, seconds: float, **questions: str) -> dict[str, float]:
        """Answers `meas` commands over time. A moment that never comes is infinite."""
        lines = (f"meas tran {name} {what}" for name, what in questions.items())
        return self._ask(questions, f"tran {seconds / 1000} {seconds}", *lines)

    def peaks(self, seconds: float, **questions: str) -> dict[str, float]:
        """Returns the highest value that each expression takes."""
        lines = (f"let {name} = vecmax({what})\nprint {name}" for name, what in questions.items())
        return self._ask(questions, f"tran {seconds / 1000} {seconds}", *lines)

    def _ask(self, names: Collection[str], *commands: str) -> dict[str, float]:
        deck = "\n".join(["*", *self._circuit(), ".control", *commands, "quit", ".endc", ".end\n"])
        done = run("ngspice", "-b", "-n", feed=deck.encode())
        said = (done.stdout + done.stderr).decode()
        found = dict(re.findall(r"^(\w+)\s*=\s*(\S+)", said, re.MULTILINE))
        never = re.findall(r"measure\s+(\w+)\s+when\(WHEN\) : out of interval", said)
        found |= dict.fromkeys(never, "inf")
        if missing := [name for name in names if name.lower() not in found]:
            raise ProgramError(f"ngspice gave no {missing[0]}:\n{said}")
        return {name: float(found[name.lower()]) for name in names}

    def _circuit(self) -> Iterator[str]:
        yield _MODELS
        yield f"V{SUPPLY} {SUPPLY} {GROUND} {self.corner.supply}"
        for net in inputs(self.build):
            yield f"RUP_{net} {SUPPLY} {net} {self.corner.own_pull_up}"
            yield f"ILEAK_{net} {net} {GROUND} {self.corner.leak_to_ground}"
            yield f"CIN_{net} {net} {GROUND} {_INPUT_FARADS}"
            yield f"DUP_{net} {net} {SUPPLY} CLAMP\nDDOWN_{net} {GROUND} {net} CLAMP"
        for net in outputs(self.build):
            yield f"V{net} PAD_{net} {GROUND} {self._wave(net, self.corner.supply)}"
            ohms = f"v(PAD_{net}) > 1.5 ? {self.corner.high_ohms} : {self.corner.low_ohms}"
            yield f"BPAD_{net} PAD_{net} {net} I=v(PAD_{net},{net})/({ohms})"
        for part in self.build.plugged(self.plug, self.empty):
            yield from self._part(part)
        # The cores lie in a ring, each beside two others.
        for seat, nets in enumerate(self.build.seats):
            for core, net in enumerate(nets):
                farads = _CORE_TO_CORE_FARADS_PER_METRE * self.metres
                yield f"CCABLE_{seat}_{core} {net} {nets[core - 1]} {farads}"
        yield from self.outside
        for index, (one, other) in enumerate(pairwise(self.short)):
            yield f"RSHORT{index} {one} {other} 0.01"

    def _part(self, part: Part) -> Iterator[str]:
        ref, nets, corner = part.ref, " ".join(part.nets), self.corner
        match part.kind:
            case Kind.RESISTOR:
                yield f"{ref} {nets} {corner.ohms(part)}"
            case Kind.CAPACITOR:
                yield f"{ref} {nets} {part.value}"
            case Kind.DIODE:
                yield f"{ref} {nets} {part.name}\nRLEAK_{ref} {nets} {_DIODE_LEAK_OHMS}"
            case Kind.LED:
                # At 2 mA this junction drops 0.911 V for each unit of N.
                yield f".model M{ref} D(IS=1e-18 N={corner.led_volts / 0.911})"
                yield f"D{ref} {nets} M{ref}"
            case Kind.SWITCH:
                yield f"V{ref} ON_{ref} {GROUND} {self._wave(ref, 1)}"
                yield f"{ref} {nets} ON_{ref} {GROUND} CONTACT"
            case Kind.TRANSISTOR | Kind.SUPPRESSOR:
                yield f"{ref} {nets} {part.name}"
            case Kind.BUFFER:
                for pins in GATES:
                    into, out = (part.nets[pin - 1] for pin in pins)
                    # It conducts while it has a supply and its input is low.
                    on = f"(v({SUPPLY}) > 1.5) * (1 - tanh(20 * (v({into}) - 1.4))) / 2"
                    yield f"B{out} {out} {GROUND} I=v({out}) * {on} / {corner.buffer_ohms}"
                    yield f"D{out} {GROUND} {out} CLAMP"
            case Kind.COIL_BUZZER:
                yield f"R{ref} {part.nets[0]} IN_{ref} {_COIL_OHMS}"
                yield f"L{ref} IN_{ref} {part.nets[1]} 2m"
            case Kind.PIEZO:
                yield f"C{ref} {nets} 30n"

    def _wave(self, name: str, volts: float) -> str:
        drive = self.drives.get(name, 0)
        if isinstance(drive, int):
            return str(drive * volts)
        level = drive[0]
        points = [f"0 {level * volts}"]
        for at, after in drive[1:]:
            points.append(f"{at} {level * volts} {at + _EDGE_SECONDS} {after * volts}")
            level = after
        return f"PWL({' '.join(points)})"


def inputs(build: Build) -> list[str]:
    return [net for net in _signals(build) if not _is_output(net)]


def outputs(build: Build) -> list[str]:
    return [net for net in _signals(build) if _is_output(net)]


def _signals(build: Build) -> list[str]:
    return [lead.net for lead in build.leads if header.is_gpio(lead.pin) and lead.to != "panel"]


def _is_output(net: str) -> bool:
    return net.startswith(("ROW", "LAMP", "BUZZER"))
