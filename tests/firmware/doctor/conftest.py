"""A healthy Pi: its files in a scratch folder, and the simulator's board on its header."""

import os
import re
from dataclasses import replace

import pytest

from kakerlak.commands.doctor import examine
from kakerlak.commands.doctor.host import Account, Host, Service
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak_sim.board import Board
from kakerlak_sim.clock import VirtualClock, VirtualRunner

CLOCK_FILE = "/sys/bus/i2c/devices/i2c-1/of_node/clock-frequency"
CONFIG_TXT = "dtparam=i2c_arm=on,i2c_arm_baudrate=400000\ncore_freq_min=400\n"


class WaitingRunner(VirtualRunner):
    def sleep(self, seconds):
        self.clock.spun = 0.0
        self.clock.run_until(self.clock.now + seconds)


class ModelPi(Host):
    is_root = True

    def __init__(self, root, capsys):
        super().__init__(root)
        self._capsys = capsys
        self.clock = VirtualClock()
        self.runner = WaitingRunner(self.clock)
        self.wire(default_wiring())
        self.data = root / "saves"
        self.config = self.put("/boot/firmware/kakerlak.toml", '[buttons]\nwiring = "matrix"')
        self.unit = Service(enabled=True, running=True, failed=False, restarts=0)
        self.user = Account("kakerlak", os.geteuid() + 1, frozenset({os.getegid()}))
        self.holders = {}
        self.outputs = {}
        self.put("/proc/device-tree/model", "Raspberry Pi Zero 2 W Rev 1.0\0")
        self.put("/boot/firmware/config.txt", CONFIG_TXT)
        self.put(CLOCK_FILE, "").write_bytes((400_000).to_bytes(4))
        for node in ("gpiochip0", "i2c-1"):
            self.put(f"/dev/{node}", "").chmod(0o660)

    def put(self, name, text):
        file = self.path(name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def wire(self, wiring, **faults):
        self.board = Board(wiring, self.clock, seed=1, **faults)

    def examine(self, status):
        """The report, with each finding on one line."""
        found = examine(self, self.config, self.data)
        self.printed = self._capsys.readouterr().out
        assert found == status, self.printed
        return re.sub(" +", " ", self.printed.replace("\n ", " "))

    def open_ports(self, library):
        assert not (self.unit and self.unit.running), "the console has the pins"
        return self.board.ports()

    def ports_without_pins(self):
        return self.board.ports()

    def output(self, *command):
        return self.outputs.get(" ".join(command))

    def account(self):
        return self.user

    def service(self):
        return self.unit

    def stop_service(self):
        self.unit = replace(self.unit, running=False)
        return True

    def start_service(self):
        self.unit = replace(self.unit, running=True)

    def line_holders(self, pins):
        return {pin: self.holders[pin] for pin in pins if pin in self.holders}


@pytest.fixture
def pi(tmp_path, capsys):
    return ModelPi(tmp_path, capsys)
