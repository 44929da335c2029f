"""The bytes on the bus, against those of stock luma.oled."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from luma.core.interface import serial
from luma.oled import device as luma_devices
from PIL import Image

from kakerlak.drivers.oled.module import OledModule
from tests.firmware.drivers.bench import CONTROLLERS, Bench, PanelBench, panel_wiring, speckles

pytestmark = pytest.mark.filterwarnings("ignore:.*getdata:DeprecationWarning")

PICTURE = speckles(4)


def image(picture):
    rows = "".join(picture.rows())
    pixels = bytes(255 * (pixel == "#") for pixel in rows)
    return Image.frombytes("L", (128, 64), pixels).convert("1")


class Tap(Bench):
    """Records each byte on its way to the board, with whether it is data."""

    def __init__(self, controller, bus):
        super().__init__(panel_wiring(controller, bus, reset=None))
        self.stream = []
        self.i2c, self.spi = self.ports.open_i2c(0x3C), self.ports.open_spi(8_000_000)
        self.ports = replace(
            self.ports,
            open_i2c=lambda address: SimpleNamespace(write=self.write_i2c, close=self.i2c.close),
            open_spi=lambda hz: SimpleNamespace(write=self.write_spi, close=self.spi.close),
        )

    @property
    def data_command(self):
        return self.ports.pins.pin(self.wiring.display.data_command)

    def write_i2c(self, data):
        self.stream += [({0x00: False, 0x40: True}[data[0]], byte) for byte in data[1:]]
        self.i2c.write(bytes(data))

    def write_spi(self, data):
        self.stream += [(bool(self.data_command.state), byte) for byte in data]
        self.spi.write(bytes(data))

    def stock_luma(self):
        if self.wiring.display.bus == "i2c":
            smbus = SimpleNamespace(
                write_i2c_block_data=lambda _, control, data: self.write_i2c([control, *data])
            )
            interface = serial.i2c(bus=smbus)
        else:
            gpio = SimpleNamespace(LOW=0, HIGH=1, OUT=0, setup=lambda *_: None)
            gpio.output = lambda _, level: self.data_command.output_with_state(level)
            spidev = SimpleNamespace(open=lambda *_: None, writebytes=self.write_spi)
            interface = serial.spi(spi=spidev, gpio=gpio, gpio_RST=None)
        return getattr(luma_devices, self.wiring.display.controller)(interface)


@pytest.mark.parametrize("bus", ["i2c", "spi"])
@pytest.mark.parametrize("controller", CONTROLLERS)
def test_start_and_whole_frames_are_lumas_byte_for_byte(controller, bus):
    theirs, ours = Tap(controller, bus), Tap(controller, bus)
    luma = theirs.stock_luma()
    luma.display(image(PICTURE))
    assert theirs.board.picture() == PICTURE
    luma.contrast(40)
    luma.hide()

    module = OledModule(ours.wiring.display, ours.ports, ours.runner.sleep)
    device = module.start(controller)
    device.draw(PICTURE.bits)
    device.contrast(40)
    device.hide()
    assert ours.stream == theirs.stream


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_starting_needs_no_getdata(controller, monkeypatch):
    monkeypatch.delattr(Image.Image, "getdata", raising=False)
    bench = PanelBench(panel_wiring(controller))
    bench.show(PICTURE)
    assert bench.board.picture() == PICTURE
