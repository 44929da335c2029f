"""Gamepads, a television and an owner's chores, from a card as Imager leaves it for Bookworm."""

import re

import pytest

from kakerlak.bootfs.edits import SCREEN_MODES
from kakerlak.commands import startup_error
from kakerlak.ui import palette
from kakerlak.ui.buttons import Button
from tests.boot.host import CHECKOUT
from tests.boot.senses import shows_card
from tests.boot.systems import BOOKWORM
from tests.boot.table import (
    CARDS_TO_WIN,
    CONFIG_FILE,
    DIRECT,
    prepare_card,
    wait_for_first_install,
)
from tests.boot.vm import wait_for
from tests.firmware.bootfs.cards import CMDLINE_TXT, CONFIG_TXT, IMAGERS_WORDS

pytestmark = [pytest.mark.boot, pytest.mark.xdist_group("sofa")]

# Like Imager's script, this sets something up, deletes itself and cuts off the command line.
FIRSTRUN = """#!/bin/sh
echo by-imager >/etc/hostname
rm /boot/firmware/firstrun.sh
sed -i -E 's/ systemd[.][^ ]+//g' /boot/firmware/cmdline.txt
"""


@pytest.fixture(scope="module")
def system():
    return BOOKWORM


@pytest.fixture(scope="module")
def card(tmp_path_factory, package):
    folder = tmp_path_factory.mktemp("card")
    (folder / "firstrun.sh").write_text(FIRSTRUN)
    prepare_card(folder, package, CMDLINE_TXT.strip() + IMAGERS_WORDS)
    # Bookworm's initramfs does this, in a boot before the one that runs the script.
    cmdline = folder / "cmdline.txt"
    cmdline.write_text(cmdline.read_text().replace("/boot/", "/boot/firmware/"))
    return folder


@pytest.fixture(scope="module")
def installed(machine):
    machine.start()
    machine.wait_until_off()
    machine.power_on()
    wait_for_first_install(machine)


def test_imagers_first_boot_and_ours_both_run(vm, table):
    table.expect("screen name=welcome")
    assert vm.read("/proc/sys/kernel/hostname") == "by-imager\n"
    assert vm.read("/boot/firmware/cmdline.txt") == " ".join([*SCREEN_MODES, CMDLINE_TXT.strip()])


def test_a_bare_pi_plays_with_no_configuration(vm, table):
    vm.sh(f"rm {CONFIG_FILE}")
    vm.plug_display(plugged=False)
    table.wiring = "pads"
    table.start_afresh()
    table.expect("screen name=welcome")
    vm.plug_screen()
    table.expect("The television is connected")
    vm.plug_pad(1)
    try:
        table.expect("Gamepad ")
        table.tap_until(1, Button.TOMATO, lambda: table.has_logged("name=lobby"), "the lobby")
        table.tap_until(1, Button.COCKROACH, lambda: table.has_logged("name=countdown"), "a start")
        assert len(vm.screen().getcolors()) > 2
    finally:
        vm.unplug_pad(1)


def test_gamepads_play_on_a_big_screen_and_one_drops_out(vm, table):
    vm.plug_screen()
    vm.plug_pad(1)
    table.start("pads")
    vm.plug_pad(2)
    wait_for(lambda: table.logged().count("Gamepad ") == 2, "both gamepads")
    wait_for(lambda: table.has_logged("The television is connected"), "the screen")
    table.begin_game()

    card = table.next_card()
    vm.sh("yes 'The text console is hidden.' | head -n 99 >/dev/tty1")
    vm.hold(seconds=0.5)
    screen = vm.screen()
    assert {colour for _, colour in screen.getcolors()} <= set(palette.RGB)
    assert shows_card(screen, card)
    table.answer(card)

    card = table.next_card()
    vm.unplug_pad(2)
    table.expect("has gone")
    vm.plug_pad(2)
    table.expect("Gamepad ")
    table.go_on()
    assert table.next_card() == card
    table.answer(card)
    table.play(CARDS_TO_WIN - 2)
    table.expect("over winner=1")
    vm.unplug_pad(1)
    vm.unplug_pad(2)


def test_a_game_that_is_copied_to_the_card_is_played_by_the_service(vm, table):
    folder = "/boot/firmware/kakerlak-games"
    vm.sh(
        f"mkdir {folder} && cat >{folder}/snap.py",
        (CHECKOUT / "tests/outside/snap.py").read_bytes(),
    )
    vm.write(f"{folder}/broken.py", "import nothing_of_the_kind")
    try:
        # The service would refuse this section if it had not found the game.
        table.start(more="[snap]\npoints = 3\n")
        table.expect("broken")
        table.expect("screen name=")
        assert "snap" not in vm.journal()
    finally:
        vm.sh(f"rm -r {folder}")


def test_a_handsets_lamp_can_be_lit_from_inside_the_sandbox(vm, table):
    inside = f"nsenter --mount --target {table.unit('MainPID')} setpriv --reuid=kakerlak"
    user = "--regid=kakerlak --init-groups"
    assert vm.sh(f"echo 1 | {inside} {user} tee /sys/class/leds/*::buzz1/brightness") == "1\n"


def test_a_bad_configuration_is_shown_and_does_not_loop(vm, table):
    table.start(more="[buzzer]\npinn = 18\n")
    cause, fix = "buzzer.pinn: unknown key", "did you mean buzzer.pin?"
    table.expect(f"{CONFIG_FILE}: {cause}; {fix}")
    pages = [startup_error.picture(f"kakerlak.toml\n{cause}", turn, fix).bits for turn in range(4)]
    wait_for(lambda: table.oled.picture().bits in pages, "the message")
    # This ends the message as its ten minutes would, with systemd free to restart the unit.
    vm.sh("systemctl kill kakerlak")
    wait_for(lambda: table.unit("ActiveState") == "failed", "the unit to fail", every=2)
    assert (table.unit("ExecMainStatus"), table.unit("NRestarts")) == ("2", "0")


def test_the_doctor_reads_the_real_kernel(vm, table):
    vm.plug_screen()
    vm.plug_speaker()
    vm.plug_pad(3)
    table.start("direct", more="[display]\naddress = 0x3c\n")
    table.expect("The speaker")
    report = vm.sh("kakerlak doctor")
    assert report.endswith("\nNo fault was found.\n"), report
    for words in ("edge events", "1280 x 800", "takes sound, on USB", "Test pad: 1 seat"):
        assert words in report
    table.expect("Stopped kakerlak")
    table.expect("Started kakerlak")
    vm.unplug_speaker()
    vm.unplug_pad(3)

    vm.sh("systemctl stop kakerlak")
    address, export = "/sys/module/panel_bus/parameters/address", "/sys/class/gpio/%s"
    line = vm.line_number(DIRECT.buzzer.pin)
    vm.sh(f"echo 0x3d >{address}; echo {line} >{export % 'export'}")
    try:
        with vm.jammed(table.switch(2, Button.PEPPER)):
            status, report = vm.attempt("sudo -u pi kakerlak doctor")
    finally:
        vm.sh(f"echo 0x3c >{address}; echo {line} >{export % 'unexport'}")
    assert status == 1
    assert '"sysfs" holds GPIO18 (buzzer)' in report
    assert "address = 0x3d" in report
    assert "Seat 2's pepper (GPIO16) is stuck" in report


def test_it_runs_by_hand_from_a_folder_that_its_user_cannot_enter(vm, table):
    table.configure()
    vm.sh("systemctl stop kakerlak")
    by_hand = "cd /home/pi; coproc sudo -u kakerlak kakerlak run 2>&1; grep -m1 -i gpio"
    assert "on LGPIOFactory" in vm.sh(f"{by_hand} <&$COPROC; kill $COPROC_PID; wait")


def test_a_read_only_root_keeps_its_saves_and_shuts_down_from_the_buttons(vm, table):
    manual = (CHECKOUT / "docs/install.md").read_text()
    fstab_line = re.search(r"^ *(LABEL=kakerlak .*)", manual, re.M)[1]
    table.configure()
    vm.sh("cp /etc/fstab /etc/fstab.before && cat >>/etc/fstab", f"{fstab_line}\n".encode())
    vm.sh("sed -i 's/^/overlayroot=tmpfs:recurse=0 /' /boot/firmware/cmdline.txt")
    vm.reboot()
    try:
        table.after_boot()
        table.begin_game()
        table.play(1)
        table.tap(1, Button.TOMATO, Button.PEPPER, Button.COCKROACH, seconds=5)
        table.expect("screen name=code")
        for button in (Button.TOMATO, Button.TOMATO, Button.PEPPER, Button.LETTUCE):
            table.tap(1, button)
        table.expect("screen name=owner")
        assert "ok    root           It is read-only" in vm.sh("sudo -u pi kakerlak doctor")
        vm.sh("sed -i 's/^overlayroot=[^ ]* //' /boot/firmware/cmdline.txt && sync")
        table.tap(1, Button.COCKROACH)
        vm.wait_until_off()
        assert "Power down" in vm.console.read_text(errors="replace")
    finally:
        vm.power_on()
        vm.sh("cp /etc/fstab.before /etc/fstab && sync")
    table.after_boot()
    table.expect("resume game=salad")
    assert vm.sh("findmnt --noheadings --output SOURCE /var/lib/kakerlak") == "/dev/vdc\n"


def test_removing_stops_the_game_and_installing_again_resumes_it(vm, table, package):
    table.start()
    table.begin_game()
    table.next_card()
    vm.sh("dpkg --remove kakerlak")
    assert table.oled.picture().bits == 0
    assert vm.read("/boot/firmware/config.txt") == CONFIG_TXT

    before = vm.read(CONFIG_FILE)
    vm.install(package)
    table.expect("resume game=salad")
    assert vm.read(CONFIG_FILE) == before
    assert table.unit("FragmentPath").endswith("/lib/systemd/system/kakerlak.service")
    assert table.unit("UnitFileState") == "enabled"
