"""Counts each build's handwork from its circuit and parts list, and estimates its hours."""

from collections import Counter
from dataclasses import dataclass

from hardware.generate.circuits import boards, stripboard
from hardware.generate.circuits.builds import BUTTON_NETS, Build
from hardware.generate.circuits.netlist import Kind
from hardware.generate.tables import parts

JOINT, WIRE_JOINT, CRIMP = "Solder joint on a board", "Solder joint on a wire", "Crimp"
CUT, PLUG, SCREW, TIE = "Cut or hole in stripboard", "Plug to push on", "Screw", "Cable tie"
BUTTON, CABLE, BOX = "Button, with its emblem", "Cable to cut, strip and test", "Box to clean up"
PRESS = "Plug to press on a ribbon"
SET_UP = "Card, panel and first check"

MINUTES = {
    JOINT: 1.5,
    WIRE_JOINT: 2.5,
    CRIMP: 2.5,
    PRESS: 2,
    CUT: 1,
    CABLE: 20,
    PLUG: 0.2,
    SCREW: 0.4,
    TIE: 0.5,
    BUTTON: 0.6,
    BOX: 2,
    SET_UP: 25,
}
"""For a careful beginner. They are estimates: nobody has been timed."""

_LED_LEGS = 2
# Power, HDMI, the USB lead and the speaker.
_HUB_PLUGS = 4
# Each of the two bus resistors is taken off, and a bridge is made in its place.
_PANEL_JOINTS = 4


@dataclass(frozen=True)
class Effort:
    """How often each step in `MINUTES` is done."""

    steps: Counter[str]

    @property
    def joints(self) -> int:
        return self.steps[JOINT] + self.steps[WIRE_JOINT]

    @property
    def crimps(self) -> int:
        return self.steps[CRIMP]

    @property
    def hours(self) -> float:
        return sum(MINUTES[step] * count for step, count in self.steps.items()) / 60


def usb() -> Effort:
    """Counts four handsets to label, and the power, HDMI and USB leads to plug in."""
    return Effort(Counter({BUTTON: 4 * len(BUTTON_NETS), PLUG: 5, SET_UP: 1}))


def of(build: Build, seats: int) -> Effort:
    count = {"starter": _starter, "stripboard": _stripboard, "boards": _boards}[build.name]
    steps = _boxes(build, seats) + count(build, seats)
    steps[JOINT] += _PANEL_JOINTS if build.bus == "i2c" else 0
    return Effort(steps)


def board_joints(seats: int, *, through_hole: bool) -> int:
    """Counts what is left to solder if the factory does not fit the parts of that sort."""
    hat, pod = (board.joints(through_hole=through_hole) for board in (boards.hat(), boards.pod()))
    return hat + seats * pod


def _boxes(build: Build, seats: int) -> Counter[str]:
    def listed(word: str) -> int:
        named = (item for item in parts.items(build) if word in item.name.lower())
        return round(sum(item.quantity(seats) for item in named))

    return Counter(
        {
            SCREW: listed("screw"),
            TIE: listed("cable tie"),
            BUTTON: seats * len(BUTTON_NETS),
            BOX: seats + 1,
            PLUG: len(build.leads_to("panel")) + seats * 2 * len(BUTTON_NETS) + _HUB_PLUGS,
            SET_UP: 1,
        }
    )


def _starter(build: Build, seats: int) -> Counter[str]:
    on_header = seats * len(build.cores) + len(build.leads_to("buzzer"))
    return Counter({CRIMP: seats * 2 * len(BUTTON_NETS) + on_header, PLUG: on_header, CABLE: seats})


def _stripboard(build: Build, seats: int) -> Counter[str]:
    leads = len(build.leads_to("board"))
    diodes = sum(part.kind is Kind.DIODE for part in build.pod)
    return Counter(
        {
            JOINT: sum(map(len, stripboard.LEGS.values())) + leads,
            WIRE_JOINT: seats * (2 * diodes + _LED_LEGS),
            CRIMP: seats * (len(BUTTON_NETS) + len(build.cores)),
            CUT: len(stripboard.CUTS + stripboard.SCREWS),
            PLUG: leads + seats,
            CABLE: seats,
        }
    )


def _boards(build: Build, seats: int) -> Counter[str]:
    leads = sum(part.kind in (Kind.SWITCH, Kind.LED) for part in build.pod)
    # A pod's leads and both ends of its cable; then the HAT and its jumper.
    return Counter({WIRE_JOINT: seats * _LED_LEGS, PRESS: seats * 2, PLUG: seats * (leads + 2) + 2})
