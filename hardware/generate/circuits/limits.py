"""What a Pi's pin allows, and a figure set against such a limit."""

from dataclasses import dataclass

# The stricter of the BCM2835's and the BCM2711's.
LOW_VOLTS = 0.8
HIGH_VOLTS = 2.0
PIN_AMPS = 8e-3

_UNITS = {"V": 1, "mA": 1e3, "µs": 1e6, "kΩ": 1e-3}


@dataclass(frozen=True)
class Check:
    """One worst case and its limit, in volts, amperes, seconds or ohms. `unit` is for showing."""

    what: str
    value: float
    unit: str
    limit: float
    at_least: bool = False

    @property
    def holds(self) -> bool:
        return self.value >= self.limit if self.at_least else self.value <= self.limit

    def row(self) -> tuple[str, str, str]:
        value, limit = (
            f"{round(float(f'{n * _UNITS[self.unit]:.3g}'), 3):g} {self.unit}"
            for n in (self.value, self.limit)
        )
        verdict = "" if self.holds else " **fails**"
        return self.what, value + verdict, f"{'at least' if self.at_least else 'at most'} {limit}"
