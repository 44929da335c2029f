"""Parts and the nets between them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto


class Kind(Enum):
    """What sort of part something is."""

    RESISTOR = auto()
    CAPACITOR = auto()
    DIODE = auto()
    LED = auto()
    SWITCH = auto()
    TRANSISTOR = auto()
    COIL_BUZZER = auto()
    PIEZO = auto()
    SOCKET = auto()
    PANEL = auto()
    SUPPRESSOR = auto()
    BUFFER = auto()
    HEADER = auto()

    @property
    def noun(self) -> str:
        nouns = {
            "LED": "LED",
            "SWITCH": "arcade button",
            "COIL_BUZZER": "buzzer",
            "PIEZO": "buzzer",
        }
        return nouns.get(self.name, self.name.lower())


@dataclass(frozen=True)
class Part:
    """One component, and the net on each of its legs.

    `nets` go anode or plus first; collector, base, emitter; or by contact number.
    """

    ref: str
    kind: Kind
    nets: tuple[str, ...]
    name: str = ""
    value: float = 0.0
    tolerance: float = 0.05

    @property
    def label(self) -> str:
        if self.kind is Kind.RESISTOR:
            return f"{self.value / 1000:g} kΩ" if self.value >= 1000 else f"{self.value:g} Ω"
        if self.kind is Kind.CAPACITOR:
            return f"{self.value * 1e6:g} µF"
        return self.name

    def moved(self, suffix: str, nets: Mapping[str, str]) -> "Part":
        """Returns a copy for one seat. `nets` are joined to others, and the rest are its own."""
        return replace(
            self,
            ref=self.ref + suffix,
            nets=tuple(nets.get(net, net + suffix) for net in self.nets),
        )


def resistor(ref: str, ohms: float, *nets: str) -> Part:
    return Part(ref, Kind.RESISTOR, nets, value=ohms)


def reach(parts: Iterable[Part], start: str) -> set[str]:
    """Returns the nets that `start` could reach if every part conducted between all its legs."""
    groups = [set(part.nets) for part in parts]
    reached = {start}
    while more := {net for nets in groups if nets & reached for net in nets} - reached:
        reached |= more
    return reached
