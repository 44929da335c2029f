"""One machine from install to uninstall. docs/boot-test.md says what this proves."""

import re

import pytest

from kakerlak.commands import startup_error as complaint
from kakerlak.ui.buttons import Button
from tests.boot.conftest import CLONE, CONFIG_TXT
from tests.boot.host import CHECKOUT
from tests.boot.table import CONFIG_FILE, WIRING
from tests.boot.vm import wait_for

pytestmark = pytest.mark.boot

CARDS_TO_WIN = 19
OWNERS_FILES = f"sha256sum {CONFIG_FILE} /var/lib/kakerlak/kakerlak.db"


def test_the_installed_machine_boots_into_the_game(first_install, vm, table):
    promised = re.findall(r"^would (.*)", first_install.dry, re.M)
    assert re.findall(r"^\* (.*)", first_install.real, re.M) == promised
    assert "install python3-lgpio with apt" in promised
    table.expect("screen name=welcome")
    wait_for(lambda: table.glass.picture().bits, "a picture")
    assert vm.sh(f"stat --format=%U /proc/{table.unit('MainPID')}") == "kakerlak\n"
    assert vm.sh("ls /sys/class/net") == "lo\n"
    assert not re.search("network|sysinit|basic", table.unit("After"))
    assert vm.sh(f"{CLONE}/systemd/install.sh") == "Nothing to change.\n"
    assert vm.sh(f"find {CLONE} -user root") == ""


@pytest.mark.parametrize(("factory", "library"), [("lgpio", "LGPIO"), ("rpi-gpio", "RPiGPIO")])
def test_a_game_is_played_to_its_winner(vm, table, factory, library):
    table.start(factory)
    table.expect(f"on {library}Factory")
    table.begin_game()
    card = table.next_card()
    vm.sh("date --set=tomorrow")
    with vm.watching(WIRING.buzzer.pin) as levels:
        table.answer(card)
    assert levels.count(1) > 5, "the word made no tone"
    table.play(CARDS_TO_WIN - 1)
    table.expect("over winner=1")
    wait_for(lambda: "finished" in vm.sh("sudo -u pi kakerlak matches"), "the save")
    assert table.unit("NRestarts") == "0"


def test_a_game_waits_for_its_display(vm, table):
    vm.plug_display(plugged=False)
    table.start()
    table.expect("The display does not answer")
    vm.plug_display(plugged=True)
    table.begin_game()
    table.play(1)
    card = table.next_card()
    table.let_timer_drain()
    full_timer = table.glass.longest_timer
    vm.plug_display(plugged=False)
    table.glass.lose_power()
    table.expect("The display does not answer")
    table.tap(2, Button.COCKROACH)  # This would be a mistake, if it counted.
    vm.plug_display(plugged=True)
    assert table.next_card(timer=full_timer) == card
    table.answer(card)
    table.play(1)


def test_a_game_outlives_a_stop_a_hang_and_a_power_cut(vm, table):
    table.start()
    table.begin_game()
    table.play(2)
    card = table.next_card()

    vm.sh("systemctl stop kakerlak")
    assert (table.unit("Result"), table.glass.picture().bits) == ("success", 0)
    vm.sh("systemctl start kakerlak")
    table.accept_resume()
    assert table.next_card() == card

    vm.sh("systemctl kill --signal=STOP kakerlak")
    table.expect("Watchdog timeout")
    table.accept_resume()
    assert table.unit("NRestarts") == "1"
    assert table.next_card() == card
    table.answer(card)

    card = table.next_card()
    # The last answer may be lost, so give it time to be saved. Nothing syncs but the console.
    table.let_timer_drain()
    vm.cut_power()
    vm.power_on()
    table.after_boot()
    table.accept_resume()
    assert table.next_card() == card
    table.answer(card)
    table.next_card()
    wait_for(lambda: "4 moves, playing" in vm.sh("kakerlak matches"), "all four answers")


def test_a_bad_configuration_is_shown_and_does_not_loop(vm, table):
    table.start(more="[buzzer]\npinn = 18\n")
    fault = "buzzer.pinn: unknown key; did you mean buzzer.pin?"
    table.expect(f"{CONFIG_FILE}: {fault}")
    pages = [complaint.picture(f"kakerlak.toml\n{fault}", turn).bits for turn in range(4)]
    wait_for(lambda: table.glass.picture().bits in pages, "the message")
    # This ends the message as its ten minutes would, with systemd free to restart the unit.
    vm.sh("systemctl kill kakerlak")
    wait_for(lambda: table.unit("ActiveState") == "failed", "the unit to fail")
    assert (table.unit("ExecMainStatus"), table.unit("NRestarts")) == ("2", "0")


def test_the_doctor_reads_the_real_kernel(vm, table):
    table.start()
    assert vm.sh("kakerlak doctor").endswith("\nNo fault was found.\n")
    table.expect("Stopped kakerlak")
    table.expect("Started kakerlak")

    vm.sh("systemctl stop kakerlak")
    address, export = "/sys/module/panel_bus/parameters/address", "/sys/class/gpio/%s"
    line = vm.line_number(WIRING.buzzer.pin)
    vm.sh(f"echo 0x3d >{address}; echo {line} >{export % 'export'}")
    try:
        with vm.jammed(table.pin(2, Button.PEPPER)):
            status, report = vm.attempt("sudo -u pi kakerlak doctor")
    finally:
        vm.sh(f"echo 0x3c >{address}; echo {line} >{export % 'unexport'}")
    assert status == 1
    assert '"sysfs" holds GPIO18 (buzzer)' in report
    assert "address = 0x3d" in report
    assert "Seat 2's pepper (GPIO16) is stuck" in report


def test_a_read_only_root_keeps_its_saves_and_shuts_down_from_the_buttons(vm, table):
    manual = (CHECKOUT / "docs/install.md").read_text()
    fstab_line = re.search(r"^ *(LABEL=kakerlak .*)", manual, re.M)[1]
    table.configure()
    vm.sh("cp /etc/fstab /etc/fstab.before && cat >>/etc/fstab", f"{fstab_line}\n".encode())
    vm.reboot("overlayroot=tmpfs:recurse=0")
    try:
        table.after_boot()
        table.begin_game()
        table.play(1)
        assert "read-only overlay" in vm.attempt(f"{CLONE}/systemd/install.sh")[1]
        table.tap(1, Button.TOMATO, Button.PEPPER, Button.COCKROACH, seconds=5)
        table.expect("screen name=code")
        for button in (Button.TOMATO, Button.TOMATO, Button.PEPPER, Button.LETTUCE):
            table.tap(1, button)
        table.expect("screen name=owner")
        table.tap(1, Button.COCKROACH)
        vm.wait_until_off()
        assert "Power down" in vm.console.read_text(errors="replace")
    finally:
        vm.power_on()
        vm.sh("cp /etc/fstab.before /etc/fstab && sync")
    table.after_boot()
    table.expect("resume game=salad")
    assert vm.sh("findmnt --noheadings --output SOURCE /var/lib/kakerlak") == "/dev/vdc\n"


def test_an_upgrade_and_the_uninstaller_keep_saves_and_settings(vm, table):
    table.start()
    table.begin_game()
    table.expect("screen name=countdown")
    vm.sh("systemctl stop kakerlak")
    before = vm.sh(OWNERS_FILES)

    version_file = f"{CLONE}/firmware/kakerlak/__init__.py"
    vm.sh(f"""sed -i 's/^__version__ = .*/__version__ = "99.0"/' {version_file}""")
    vm.sh(f"{CLONE}/systemd/install.sh")
    table.expect("kakerlak 99.0 on")
    table.expect("resume game=salad")

    vm.sh(f"{CLONE}/systemd/uninstall.sh")
    assert table.glass.picture().bits == 0
    assert vm.sh(OWNERS_FILES) == before
    assert vm.sh("cat /boot/firmware/config.txt") == CONFIG_TXT
    assert vm.sh("find /etc /opt /usr/local -name '*kakerlak*'") == ""
    assert vm.attempt("grep kakerlak /etc/passwd /etc/group") == (1, "")
