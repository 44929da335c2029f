"""Each test file has one machine, and its tests share that machine's boots."""

from contextlib import suppress

import pytest

from tests.boot.host import PATH, build_package
from tests.boot.table import Table
from tests.boot.vm import MachineError, VirtualMachine
from tests.programs import need

_PROGRAMS = (
    "cpio fakeroot gcc lintian make swig mcopy mke2fs mkfs.vfat mmdebstrap modprobe qemu-img"
)


@pytest.fixture(scope="session")
def package(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", PATH)
        need(*_PROGRAMS.split(), "qemu-system-x86_64")
    return build_package(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module")
def machine(tmp_path_factory, system, card):
    """A machine with the test file's `system` and `card`, still switched off."""
    vm = VirtualMachine(system, tmp_path_factory.mktemp("machine"), card)
    yield vm
    vm.cut_power()


@pytest.fixture
def vm(machine, installed):
    """The installed machine, switched on."""
    if not machine.is_on:
        machine.power_on()
    machine.plug_display(plugged=True)
    return machine


@pytest.fixture
def table(vm):
    table = Table(vm)
    yield table
    # pytest shows this beside a failure.
    if vm.is_on:
        with suppress(MachineError):
            print(vm.journal()[-3000:], *table.oled.picture().rows(), sep="\n")
            # A speaker that a failed test has left would silence the next test's buzzer.
            vm.unplug_speaker()
