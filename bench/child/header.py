"""The kernel's own lines and devices, inside the boot test's virtual machine."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random

from kakerlak.drivers.gpio.wiring import Matrix, Wiring
from kakerlak.drivers.ports import open_ports
from kakerlak.ui.buttons import Button
from kakerlak_sim.board.switches import bounce
from kakerlak_sim.machine import TAP_SECONDS

_QUIET = 0.005
"""A press with less silence before it is not timed, as its tone cannot be told from the last."""
_TRACING = Path("/sys/kernel/tracing")


def tap_edges(at: float, random: Random) -> tuple[float, ...]:
    """Returns when a bouncing switch closes and opens during one tap."""
    return bounce(at, random) + bounce(at + TAP_SECONDS, random)


class Trace:
    """The times at which one kind of event happens in the kernel, on Python's own clock."""

    def __init__(self, event: str, condition: str) -> None:
        (_TRACING / "events/enable").write_text("0")
        (_TRACING / "trace_clock").write_text("mono")
        (_TRACING / "events" / event / "filter").write_text(condition)
        (_TRACING / "events" / event / "enable").write_text("1")
        self._pipe = os.open(_TRACING / "trace_pipe", os.O_RDONLY | os.O_NONBLOCK)

    def take(self, ending: str = "") -> list[float]:
        """Returns those since the last call whose description has this ending."""
        text = b""
        try:
            while chunk := os.read(self._pipe, 1 << 16):
                text += chunk
        except BlockingIOError:
            pass
        found = re.findall(rf"(\d+\.\d+): .*{re.escape(ending)}$", text.decode(), re.MULTILINE)
        return [float(at) for at in found]


class Finger:
    """A process of its own, so that the console's interpreter cannot delay an edge."""

    def __init__(self) -> None:
        command = [sys.executable, "-S", str(Path(__file__).with_name("finger.py"))]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdout
        self._process.stdout.readline()

    def slap(self, switch: str, edges: Sequence[float]) -> None:
        assert self._process.stdin
        self._process.stdin.write(" ".join([switch, *map(str, edges), "\n"]).encode())
        self._process.stdin.flush()


class Tabletop:
    """The console's ports, a finger for its switches, and the kernel's log of the buzzer's line."""

    def __init__(self, wiring: Wiring) -> None:
        self.ports = open_ports("lgpio")
        self._wiring = wiring
        self._random = Random(1)
        self._finger = Finger()
        self._contact_at = 0.0
        base = int(next(Path("/sys/class/gpio").glob("gpiochip*/base")).read_text())
        line = base + (wiring.buzzer.pin or 0)
        self._rises: Trace | None = None
        self._condition = f"gpio == {line} && get == 0 && value == 1"

    def listen(self) -> None:
        """Tracing costs time, so it is on only where the tone is timed."""
        self._rises = Trace("gpio/gpio_value", self._condition)

    def tap(self, seat: int, button: Button, at: float) -> None:
        buttons, index = self._wiring.buttons, list(Button).index(button)
        if isinstance(buttons, Matrix):
            switch = f"{buttons.columns[index]}>{buttons.rows[seat - 1]}"
        else:
            switch = str(buttons.pins[seat - 1][index])
        self._contact_at = at
        self._finger.slap(switch, tap_edges(at, self._random))

    def delay(self) -> float | None:
        """Returns the time from the last tap's first contact to the tone, if one came."""
        rises = self._rises.take() if self._rises else []
        first = next((at - self._contact_at for at in rises if at > self._contact_at - _QUIET), 0)
        return first if first > 0 else None
