"""Models of all that lies beneath the drivers: switches, pins, bus, panel, buzzer and lamps."""

from collections.abc import Callable
from functools import partial
from random import Random

from kakerlak.drivers.gpio.wiring import Controller, Wiring
from kakerlak.drivers.ports import Ports
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak_sim.board.buses import DisplayCable, I2cModel, Quirks, SpiModel
from kakerlak_sim.board.circuit import Circuit
from kakerlak_sim.board.controller import Panel
from kakerlak_sim.board.header import BoardFactory
from kakerlak_sim.board.screen import Screen
from kakerlak_sim.board.speaker import SpeakerModel
from kakerlak_sim.board.switches import Switches
from kakerlak_sim.board.timing import Clock
from kakerlak_sim.pads import Pads


class Board:
    """The console as `wiring` describes it. Seats count from 1.

    `panel` fits another controller than the wiring names, and `needs_reset` a panel that stays
    dead until it gets a reset pulse. `quirks` makes it slow, or moves its address.
    """

    def __init__(
        self,
        wiring: Wiring,
        clock: Clock,
        *,
        seed: int | None,
        on_tone: Callable[[int], None] = lambda hz: None,
        i2c_hz: int = 400_000,
        panel: Controller | None = None,
        needs_reset: bool = False,
        quirks: Quirks | None = None,
    ) -> None:
        self.wiring = wiring
        self._i2c_hz = i2c_hz
        self.switches = Switches(wiring.buttons, clock, Random(seed))
        self._panel = Panel(panel or wiring.display.controller, Random(seed))
        self._cable = DisplayCable(self._panel, clock, needs_reset=needs_reset, quirks=quirks)
        self._cable.plugged = wiring.display.bus != "none"
        self.screen = Screen(clock)
        self._circuit = Circuit(wiring, self.switches, self._cable, on_tone)
        self.speaker = SpeakerModel(clock)
        self.pads = Pads(clock)
        self._header: BoardFactory | None = None

    def ports(self) -> Ports:
        """Returns the ports for one boot, and cuts off the pins of the boot before."""
        self._release_pins()
        self._header = BoardFactory(self._circuit)
        return Ports(
            self._header,
            self._open_i2c,
            partial(SpiModel, self._cable),
            open_screen=self.screen.open,
            sound_cards=self.speaker,
            open_pads=self.pads.open_port,
        )

    def cut_power(self) -> None:
        """Takes the power from the pins and the displays. The caller kills the runner."""
        self._release_pins()
        self._cable.lose_power()
        self.screen.show_console()

    def down(self, seat: int, button: Button) -> None:
        self.switches.move(seat, button, down=True)

    def up(self, seat: int, button: Button) -> None:
        self.switches.move(seat, button, down=False)

    def is_closed(self, seat: int, button: Button) -> bool:
        """Tells whether a hand is on the button, whatever its contacts are doing."""
        return self.switches.is_down(seat, button)

    def picture(self) -> Bitmap:
        return self._panel.picture()

    @property
    def brightness(self) -> float:
        """From 0 (dark) to 1."""
        return self._panel.brightness

    @property
    def lamps(self) -> frozenset[int]:
        return self._circuit.lamps

    @property
    def hz(self) -> int:
        return self._circuit.hz

    @property
    def bus_bytes(self) -> int:
        """All that has crossed the display's bus, with I2C's address and control bytes."""
        return self._cable.bus_bytes

    def unplug_display(self) -> None:
        self._cable.plugged = False
        self._cable.lose_power()

    def plug_display(self) -> None:
        self._cable.plugged = True

    def glitch_display(self, commands: bytes = b"", data: bytes = b"") -> None:
        """Gives the controller bytes that nobody sent."""
        self._panel.command(commands)
        self._panel.data(data)

    def noise(
        self, seconds: float, *, spike: float = 20e-6, every: float = 1e-3, regular: bool = False
    ) -> None:
        """Pulls every input low in spikes for `seconds`: at random, or `regular` like a dimmer's.

        Each lasts `spike` seconds, and they start `every` seconds apart on average.
        """
        if not 0 < spike <= every:
            raise ValueError("a spike must be shorter than the time between spikes")
        self.switches.add_noise(seconds, spike, every, regular=regular)

    def remove_diode(self, seat: int, button: Button) -> None:
        """Puts plain wire in its place.

        The rows are driven high as well as low, so this makes no ghost press. Instead, while
        this button is down, the same button at every other seat reads as open.
        """
        self.switches.remove_diode(seat, button)

    def swap_wires(self, pin: int, other: int) -> None:
        """Exchanges the wires on two GPIO numbers, such as two columns or two rows."""
        self._circuit.swap(pin, other)

    def _open_i2c(self, address: int) -> I2cModel:
        display = self.wiring.display
        there = display.bus == "i2c" and address == (self._cable.quirks.address or display.address)
        return I2cModel(self._cable, self._i2c_hz, right_address=there)

    def _release_pins(self) -> None:
        if self._header is not None:
            self._header.cut_off()
        self._circuit.release()
