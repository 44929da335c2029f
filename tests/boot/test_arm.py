"""Debian 13 on the two kinds of ARM that a Pi has, and on QEMU's own Raspberry Pi 2."""

import re

import pytest

from kakerlak.drivers.gpio.wiring import default_wiring
from tests.boot.disk import build_disk
from tests.boot.host import run
from tests.boot.kernel import run_once
from tests.boot.senses import has_word, shows_card
from tests.boot.systems import TRIXIE_ARM32, TRIXIE_ARM64
from tests.boot.table import CARDS_TO_WIN, prepare_card, wait_for_first_install
from tests.boot.vm import wait_for
from tests.firmware.bootfs.cards import CMDLINE_TXT

pytestmark = pytest.mark.arm

SYSTEMS = [
    pytest.param(system, id=system.processor.name, marks=pytest.mark.xdist_group(str(system)))
    for system in (TRIXIE_ARM32, TRIXIE_ARM64)
]
ON_A_PI_2 = """
dpkg-deb -x /run/kakerlak_*.deb /
dpkg-deb -x /srv/debs/python3-lgpio.deb /
mount -t debugfs none /sys/kernel/debug
cd /tmp
printf 'buttons.wiring = "matrix"\\ndisplay.bus = "none"\\n' >kakerlak.toml
kakerlak run --config kakerlak.toml --data saves >log 2>&1 &
until grep -q 'saving in' log || ! kill -0 $!; do sleep 1; done
sleep 10
cat /sys/kernel/debug/gpio
kill $!
wait $! || { cat log; exit 1; }
cat log
"""


@pytest.fixture(scope="module", params=SYSTEMS)
def system(request):
    return request.param


@pytest.fixture(scope="module")
def card(tmp_path_factory, package):
    return prepare_card(tmp_path_factory.mktemp("card"), package, CMDLINE_TXT)


@pytest.fixture(scope="module")
def installed(machine):
    machine.power_on()
    wait_for_first_install(machine)


def test_a_game_is_played_through_every_kind_of_device(vm, table, system):
    assert vm.sh("dpkg --print-architecture").strip() == system.processor.name
    vm.plug_screen()
    vm.plug_speaker()
    table.start()
    for words in ("on LGPIOFactory", "The television is connected", "The speaker"):
        wait_for(lambda words=words: table.has_logged(words), words)
    table.begin_game()
    card = table.next_card()
    wait_for(lambda: shows_card(vm.screen(), card), "the card on the television", every=1)
    before = len(vm.heard())
    table.answer(card)
    wait_for(lambda: has_word(vm.heard()[before:], table.said[-1][1]), "the word", every=1)
    table.play(CARDS_TO_WIN - 1)
    table.expect("over winner=1")
    assert (vm.fights(), table.unit("NRestarts"), "polled" in vm.journal()) == (0, "0", False)

    vm.plug_pad(1)
    vm.plug_pad(2)
    table.said.clear()
    table.start("pads")
    wait_for(lambda: table.logged().count("Gamepad ") == 2, "both gamepads")
    table.begin_game()
    table.play(2)
    table.next_card()
    wait_for(lambda: "2 moves, playing" in vm.sh("kakerlak matches"), "both answers")


@pytest.mark.xdist_group(str(TRIXIE_ARM32))
def test_the_daemon_starts_on_the_real_pin_driver_of_a_pi_2(package, tmp_path):
    kernel, disk = build_disk(TRIXIE_ARM32)
    run("qemu-img", "create", "-f", "qcow2", "-b", disk, "-F", "raw", "card.qcow2", cwd=tmp_path)
    machine = (
        *("qemu-system-arm", "-M", "raspi2b", "-dtb", kernel / "bcm2836-rpi-2-b.dtb"),
        *("-drive", "file=card.qcow2,format=qcow2,if=sd"),
    )
    printed = run_once(
        kernel, machine, ON_A_PI_2, tmp_path, package, without=["header", "panel_bus"]
    )
    print(printed)
    assert "pinctrl-bcm2835" in printed
    assert "on LGPIOFactory" in printed
    assert "Traceback" not in printed
    held = re.findall(r"\(\w+ *\|(?:lg|kakerlak) *\)", printed)
    assert len(held) == len(default_wiring(bus="none").uses())
