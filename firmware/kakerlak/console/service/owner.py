"""What the owner has configured."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kakerlak.console.service.outputs import PanelKind
from kakerlak.ui.buttons import Button, Switch


@dataclass(frozen=True, kw_only=True)
class Owner:
    """Describes a machine that can be serviced. `boot_into` is "game", "service" or "learn"."""

    code: tuple[Button, ...]
    boot_into: str
    has_diodes: bool
    power_off: Callable[[], None]
    switch_pins: Mapping[Switch, list[int]]
    panel: PanelKind | None = None
    kiosk: bool = False
    """Each new group starts afresh."""
    has_oled: Callable[[], bool] = lambda: True
