"""The built table, from a card as Imager leaves it for Trixie. docs/testing.md describes it."""

import re

import pytest

from kakerlak.bootfs.edits import SCREEN_MODES
from kakerlak.ui.buttons import Button
from tests.boot.disk import LATE_ARCHIVE
from tests.boot.senses import has_word
from tests.boot.systems import TRIXIE
from tests.boot.table import (
    CARDS_TO_WIN,
    CONFIG_FILE,
    FIRST_BOOT_LOG,
    MATRIX,
    VEGETABLES,
    prepare_card,
    wait_for_a_try,
)
from tests.boot.vm import wait_for
from tests.firmware.bootfs.cards import CMDLINE_TXT

pytestmark = [pytest.mark.boot, pytest.mark.xdist_group("table")]

CMDLINE = CMDLINE_TXT.strip() + " resize ds=nocloud;i=rpi-imager-1\n"
# Freezes the console while its buzzer's pin is high.
STOP_IN_MID_TONE = f"""
pid=$(systemctl show --value --property=MainPID kakerlak)
cd /sys/module/header/parameters
is_high() {{ read -r levels <levels; ((levels >> {MATRIX.buzzer.pin} & 1)); }}
for try in $(seq 20); do
    echo '{MATRIX.buttons.columns[0]}>{MATRIX.buttons.rows[0]}' >closed
    for look in {{1..2000}}; do is_high && break; done
    kill -STOP $pid
    echo >closed
    sleep 0.1
    is_high && exit
    kill -CONT $pid
    sleep 1
done
exit 1
"""


# What Imager 2 writes for cloud-init. The machine has no radio, so its Wi-Fi never comes up.
IMAGERS_FILES = {
    "meta-data": "instance-id: rpi-imager-1\n",
    "user-data": "#cloud-config\nhostname: by-imager\nusers:\n- name: parent\n",
    "network-config": """\
network:
  version: 2
  wifis:
    wlan0: {dhcp4: true, optional: true, access-points: {home: {password: not-a-secret}}}
""",
}


@pytest.fixture(scope="module")
def system():
    return TRIXIE


@pytest.fixture(scope="module")
def card(tmp_path_factory, package):
    folder = tmp_path_factory.mktemp("card")
    for name, text in IMAGERS_FILES.items():
        (folder / name).write_text(text)
    return prepare_card(folder, package, CMDLINE)


@pytest.fixture(scope="module")
def installed(machine):
    """Returns the report that the first try left, for which the archive was not yet there."""
    machine.power_on()
    failed = wait_for_a_try(machine)
    assert "That failed" in failed
    report = machine.read("/boot/firmware/kakerlak-report.txt")
    machine.sh(f"mv {LATE_ARCHIVE} /srv/debs")
    wait_for(
        lambda: ": installed" in machine.read(FIRST_BOOT_LOG), "the install", seconds=1800, every=2
    )
    return report


def test_a_first_boot_that_fails_leaves_a_report_with_no_secret(installed):
    assert "Raspberry Pi 3" in installed
    assert "Failed to fetch" in installed
    assert not re.search("not-a-secret|parent", installed)


def test_the_first_boot_installs_and_starts_the_game(vm, table):
    table.expect("screen name=welcome")
    wait_for(lambda: table.oled.picture().bits, "a picture")
    assert vm.read("/boot/firmware/cmdline.txt") == " ".join([*SCREEN_MODES, CMDLINE])
    left = ["cmdline.txt", "config.txt", "kakerlak-first-boot.log", "kakerlak.toml"]
    assert vm.sh("ls /boot/firmware").split() == sorted([*left, *IMAGERS_FILES])
    assert vm.sh("hostname && id -un parent").split() == ["by-imager", "parent"]
    assert vm.sh("find /etc -name '*first-boot*'") == ""
    assert vm.sh(f"stat --format=%U /proc/{table.unit('MainPID')}") == "kakerlak\n"
    assert vm.sh("ls /sys/class/net") == "lo\n"
    assert not re.search("network|sysinit|basic", table.unit("After"))


def test_the_first_press_shows_the_wiring_and_nothing_is_shorted(vm, table):
    vm.sh(f"rm {CONFIG_FILE}")
    table.start_afresh()
    table.expect("screen name=welcome")
    # On the matrix, this starter's button would be on seat 1's lamp.
    vm.hold(str(MATRIX.lamps[0]), seconds=0.3)
    table.expect("The first press showed direct wiring")

    table.start_afresh()
    table.expect("screen name=welcome")
    table.tap_until(1, Button.TOMATO, lambda: table.has_logged("name=lobby"), "the lobby")
    table.expect("The first press showed matrix wiring")
    for seat in range(2, 7):
        table.tap(seat, VEGETABLES[seat % 4])
        wait_for(lambda seat=seat: table.lit_seats() == [*range(1, seat + 1)], f"seat {seat}")
    assert vm.fights() == 0


def test_a_game_on_the_matrix_is_heard_and_played_to_its_winner(vm, table):
    table.start()
    table.begin_game()
    assert table.has_logged("on LGPIOFactory")
    card = table.next_card()
    vm.sh("date --set=tomorrow")
    assert table.buzzes_at(card)

    vm.plug_speaker()
    table.expect("The speaker")
    card = table.next_card()
    # The console first reads its clips. Meanwhile the system has its turn at the level.
    vm.sh("amixer -c 0 scontrols | cut -d\\' -f2 | xargs -I{} amixer -q -c 0 sset {} 30%")
    vm.hold(seconds=6)
    assert set(re.findall(r"\[(\d+)%\]", vm.sh("amixer -c 0"))) == {"100"}
    # On a busy host QEMU's card drops samples, so it may take several words to hear one whole.
    for _ in range(8):
        before = len(vm.heard())
        assert not table.buzzes_at(card)
        card = table.next_card()
        vm.hold(seconds=1)
        if has_word(vm.heard()[before:], table.said[-1][1]):
            break
    else:
        pytest.fail("no word was heard")
    vm.unplug_speaker()
    table.expect("has gone")
    assert table.buzzes_at(card)

    table.play(CARDS_TO_WIN - len(table.said))
    table.expect("over winner=1")
    wait_for(lambda: "finished" in vm.sh("sudo -u pi kakerlak matches"), "the save")
    assert table.unit("NRestarts") == "0"
    assert "polled" not in vm.journal()


def test_direct_wiring_plays_on_the_rpi_gpio_api_and_waits_for_its_display(vm, table):
    vm.plug_display(plugged=False)
    table.start("direct", more='[gpio]\nfactory = "rpi-gpio"\n')
    wait_for(lambda: table.has_logged("on RPiGPIOFactory"), "the pin library")
    wait_for(lambda: table.has_logged("The OLED cannot be used"), "the missing display")
    vm.plug_display(plugged=True)
    table.begin_game()
    assert table.buzzes_at(table.next_card())
    card = table.next_card()
    table.let_timer_drain()
    full_timer = table.oled.longest_timer
    table.skip_journal()
    vm.plug_display(plugged=False)
    table.oled.lose_power()
    table.expect("The OLED has gone")
    table.tap(2, Button.COCKROACH)  # This would be a mistake, if it counted.
    vm.plug_display(plugged=True)
    assert table.next_card(timer=full_timer) == card
    table.answer(card)
    table.play(1)


def test_a_killed_console_leaves_no_buzzer_sounding(vm, table):
    drop_in = "/run/systemd/system/kakerlak.service.d"
    # A restarted console would turn it off too, and prove nothing.
    vm.sh(f"mkdir {drop_in} && cat >{drop_in}/once.conf", b"[Service]\nRestart=no\n")
    try:
        vm.sh("systemctl daemon-reload")
        table.start(more='[buzzer]\nkind = "active"\n')
        table.expect("screen name=welcome")
        table.tap_until(1, Button.TOMATO, lambda: table.lit_seats() == [1], "a lamp")
        vm.sh(STOP_IN_MID_TONE)
        vm.sh("systemctl kill --signal=KILL kakerlak")
        wait_for(lambda: table.unit("ActiveState") == "failed", "the unit to fail", every=2)
        assert not vm.high_pins() & {MATRIX.buzzer.pin, *MATRIX.lamps}
    finally:
        vm.sh(f"rm -r {drop_in} && systemctl daemon-reload")


def test_a_game_outlives_a_stop_a_hang_and_a_power_cut(vm, table):
    table.start()
    table.begin_game()
    table.play(2)
    card = table.next_card()

    vm.sh("systemctl stop kakerlak")
    assert (table.unit("Result"), table.oled.picture().bits) == ("success", 0)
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


def test_no_login_prompt_is_drawn_over_the_game(vm, table):
    """This comes last, as the screen stays, and a game would then go on without its OLED."""
    vm.plug_screen()
    table.start()
    table.expect("The television is connected")
    # KDGETMODE answers 1 for graphics.
    ask = "import fcntl; print(fcntl.ioctl(open('/dev/tty0', 'w'), 0x4B3B, bytes(4))[0])"
    assert vm.sh("python3", ask.encode()) == "1\n"
