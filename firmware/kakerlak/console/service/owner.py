"""What the owner has configured."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from kakerlak.console.service.outputs import PanelKind
from kakerlak.ui.buttons import Button, Switch


class Owner(NamedTuple):
    """`boot_into` is "game", "service" or "learn"."""

    code: tuple[Button, ...]
    boot_into: str
    has_diodes: bool
    power_off: Callable[[], None]
    switch_pins: Mapping[Switch, list[int]]
    panel: PanelKind | None = None
