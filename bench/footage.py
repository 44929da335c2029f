"""Records what whole games put on the OLED, and how soon."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from unittest.mock import patch

from bench.games import Sitting, seated
from kakerlak.app import Start
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.events import Event
from kakerlak.ui.picture import Picture

_ENDING_SECONDS = 5.0


@dataclass
class Footage:
    """What one game sent to the panel."""

    frames: list[Bitmap] = field(default_factory=list)
    """Each differs from the one before."""
    card_seconds: list[float] = field(default_factory=list)
    """From the game handing over a card's face until its last byte is on the display."""


def salad(folder: Path, seed: int, mode: str = "full") -> Footage:
    """Two people and two bots."""
    with closing(Sitting(folder, seed)) as sitting, _filming(sitting) as footage:
        sitting.play(Start("salad", seated(2, 2), mode))
    return footage


@contextmanager
def _filming(sitting: Sitting) -> Iterator[Footage]:
    machine, footage = sitting.machine, Footage()
    show = machine.app.devices.show_picture
    awaited_since: list[float] = []

    def film(picture: Picture, *, untimed: bool, on_shown: Callable[[float], None] | None) -> None:
        frame = Bitmap.from_bits(picture.bits())
        if not footage.frames or frame.bits != footage.frames[-1].bits:
            footage.frames.append(frame)
        if on_shown:
            awaited_since.append(machine.clock.now)
        show(picture, untimed=untimed, on_shown=on_shown)

    def hear(event: Event) -> None:
        if event.kind == "card":
            footage.card_seconds.append(machine.clock.now - awaited_since[0])
        if event.kind not in ("tone", "match"):
            awaited_since.clear()

    sitting.listeners.append(hear)
    with patch.object(machine.app.devices, "show_picture", film):
        yield footage
        machine.run_for(_ENDING_SECONDS)
