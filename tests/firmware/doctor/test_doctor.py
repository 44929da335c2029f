import os
import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest

from kakerlak.commands import doctor
from kakerlak.commands.doctor.host import Account, Host
from kakerlak.drivers.gpio.pin_factory import NoPinFactoryError
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.ui.buttons import Button
from tests.firmware.doctor.conftest import CLOCK_FILE, CONFIG_TXT


def test_a_healthy_console_passes_every_check_and_runs_on(pi):
    report = pi.examine(0)
    topics = ["board", "configuration", "storage", "service", "permissions", "bus", "pins"]
    for topic in [
        *topics,
        "pin library",
        "display",
        "buttons",
        "television",
        "speaker",
        "gamepads",
    ]:
        assert f"ok {topic} " in report
    assert report.endswith("\nNo fault was found.\n")
    assert pi.unit.running
    assert not pi.data.exists()


def test_without_root_a_running_console_is_left_alone(pi):
    pi.is_root = False
    pi.holders = {16: "lg"}
    report = pi.examine(0)
    assert "sudo kakerlak doctor" in report
    assert "some checks were skipped" in report


def test_the_console_is_started_again_after_ctrl_c(pi):
    def interrupted(library):
        raise KeyboardInterrupt

    pi.open_ports = interrupted
    with pytest.raises(KeyboardInterrupt):
        pi.examine(0)
    assert pi.unit.running


@pytest.mark.parametrize(
    ("state", "status", "fix"),
    [
        ({"running": False}, 0, "sudo systemctl start kakerlak"),
        ({"running": False, "enabled": False}, 0, "sudo systemctl enable --now kakerlak"),
        ({"running": False, "failed": True}, 1, "sudo systemctl restart kakerlak"),
        ({"restarts": 3}, 0, "journalctl -b -u kakerlak"),
    ],
)
def test_the_services_state_is_told_and_kept(pi, state, status, fix):
    pi.unit = before = replace(pi.unit, **state)
    assert fix in pi.examine(status)
    assert pi.unit == before


@pytest.mark.skipif(Host().is_pi, reason="this is a Pi")
def test_a_laptop_is_pointed_to_the_simulator(tmp_path, capsys):
    assert doctor.examine(doctor.Host(), None, tmp_path) == 1
    assert "To play on this computer, run: sim" in capsys.readouterr().out


def test_a_weak_supply_and_a_slow_board_are_warned_of(pi):
    pi.put("/sys/class/hwmon/hwmon1/name", "rpi_volt\n")
    pi.put("/sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n")
    pi.put("/proc/device-tree/model", "Raspberry Pi Zero W Rev 1.1\0")
    assert "Warnings: 2" in pi.examine(0)


@pytest.mark.parametrize(
    ("command", "output", "words"),
    [
        ("vcgencmd get_throttled", "throttled=0x50005\n", "voltage is too low"),
        ("vcgencmd get_throttled", "throttled=0x50000\n", "too low since the boot"),
        ("vcgencmd get_throttled", "throttled=0x80000\n", "No fault was found."),
        ("dmesg", "[ 9.1] hwmon hwmon1: Undervoltage detected!\n", "too low since the boot"),
        ("vcgencmd get_config core_freq_min", "core_freq_min=250\n", "slows I2C. fix: Reboot"),
        ("vcgencmd get_config core_freq_min", "core_freq_min=400\n", "held at 400 MHz"),
    ],
)
def test_the_firmware_is_asked_about_voltage_and_clock(pi, command, output, words):
    pi.outputs[command] = output
    assert words in pi.examine(0)


OVERLAY = "/dev/mmcblk0p2 /media/root-ro ext4 {} 0 0\no / overlay rw,lowerdir=/media/root-ro 0 0\n"
PLAIN = "/dev/mmcblk0p2 / ext4 rw 0 0\n"
ROOT_ONLY = "overlayroot=tmpfs:recurse=0"


@pytest.mark.parametrize(
    ("asked", "booted", "mounts", "status", "words"),
    [
        ("", "", PLAIN, 0, "ok root It is writable"),
        (ROOT_ONLY, "", PLAIN, 0, "still writable"),
        (ROOT_ONLY, ROOT_ONLY, PLAIN, 1, "sudo apt install overlayroot"),
        (ROOT_ONLY, ROOT_ONLY, OVERLAY.format("ro"), 0, "ok root It is read-only"),
        (ROOT_ONLY, ROOT_ONLY, OVERLAY.format("rw"), 0, "writable beneath the overlay"),
        ("", ROOT_ONLY, OVERLAY.format("ro"), 0, "writable after the next boot"),
        ("overlayroot=tmpfs", "overlayroot=tmpfs", OVERLAY.format("ro"), 0, "covers the saves"),
    ],
)
def test_a_read_only_root_is_verified(pi, asked, booted, mounts, status, words):
    pi.put("/boot/firmware/cmdline.txt", f"{asked} root=x")
    pi.put("/proc/cmdline", f"{booted} root=x")
    pi.put("/proc/self/mounts", mounts)
    assert words in pi.examine(status)


def test_a_bad_configuration_is_named_and_no_pin_is_touched(pi):
    pi.config.write_text("[display]\nadress = 0x3d")
    pi.open_ports = pi.stop_service = None
    assert "display.adress" in pi.examine(2)


def test_control_characters_in_a_file_do_not_reach_the_terminal(pi):
    pi.put("/boot/firmware/config.txt", CONFIG_TXT + "dtoverlay=w1-gpio,x=\x1b[2J")
    assert "\x1b" not in pi.examine(1)


def test_a_file_that_notepad_renamed_is_noticed(pi):
    pi.put("/boot/firmware/kakerlak.toml.txt", "")
    assert "Rename it kakerlak.toml" in pi.examine(0)


def test_a_missing_pin_library_gets_the_drivers_advice(pi):
    def missing(library):
        raise NoPinFactoryError("No pins; at all", "lgpio: Run: sudo apt install python3-lgpio")

    pi.open_ports = missing
    assert "FAIL pin library No pins; at all. fix: lgpio: Run: sudo apt install" in pi.examine(1)


def test_a_user_outside_the_group_is_told_to_join(pi):
    node = pi.path("/dev/i2c-1")
    if os.geteuid() == 0:
        os.chown(node, 0, 999)
    pi.user = Account("anna", os.geteuid() + 1, frozenset())
    assert "sudo adduser anna i2c" in pi.examine(1)


def test_a_node_that_only_root_may_open_gets_a_udev_rule(pi):
    pi.path("/dev/gpiochip0").chmod(0o600)
    assert 'SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"' in pi.examine(1)


def test_an_overlay_on_a_consoles_pin_is_named_once_with_its_line(pi):
    pi.put("/boot/firmware/config.txt", CONFIG_TXT + "dtoverlay=w1-gpio\n")
    pi.holders = {4: "onewire@4"}
    report = pi.examine(1)
    assert "`dtoverlay=w1-gpio` takes GPIO4 (tomato column). fix: Move it to a free pin" in report
    assert "Faults: 1." in report


def test_a_pin_that_only_the_kernel_knows_to_be_taken_is_named(pi):
    pi.holders = {18: "fan", 2: "i2c", 14: "uart"}
    report = pi.examine(1)
    assert '"fan" holds GPIO18 (buzzer).' in report
    assert "Faults: 1." in report


@pytest.mark.parametrize(
    ("config_txt", "adapter", "words"),
    [
        ("#dtparam=i2c_arm=on", False, "I2C is off, and kakerlak.toml has the display on it."),
        (CONFIG_TXT, False, "yet. fix: Reboot"),
        (CONFIG_TXT, True, "the module i2c-dev"),
    ],
)
def test_a_missing_bus_has_three_causes(pi, config_txt, adapter, words):
    pi.path("/dev/i2c-1").unlink()
    pi.put("/boot/firmware/config.txt", config_txt)
    if not adapter:
        shutil.rmtree(pi.path("/sys/bus"))
    report = pi.examine(1)
    assert words in report
    assert "Faults: 1." in report


@pytest.mark.parametrize(
    ("hz", "config_txt", "words"),
    [
        (100_000, "dtparam=i2c_arm=on", "slowly: use 400 kHz. fix: Set the boot files up"),
        (100_000, CONFIG_TXT, "slowly: use 400 kHz. fix: Reboot"),
        (1_000_000, "dtparam=i2c_arm_baudrate=1000000", "1000 kHz. That can garble"),
    ],
)
def test_the_speed_is_the_kernels(pi, hz, config_txt, words):
    pi.path(CLOCK_FILE).write_bytes(hz.to_bytes(4))
    pi.put("/boot/firmware/config.txt", config_txt)
    assert words in pi.examine(0)


def test_spi_is_not_claimed_to_have_a_panel(pi):
    pi.wire(default_wiring(bus="spi"))
    pi.config.write_text('[display]\nbus = "spi"')
    pi.put("/boot/firmware/config.txt", "dtparam=spi=on")
    pi.put("/dev/spidev0.0", "").chmod(0o660)
    report = pi.examine(0)
    assert "ok bus SPI is on, at 8 MHz." in report
    assert "skip display" in report


def test_a_panel_at_the_other_address_gets_the_line_to_write(pi):
    wiring = default_wiring()
    pi.wire(replace(wiring, display=replace(wiring.display, address=0x3D)))
    assert "A panel answers at 0x3d" in pi.examine(0)
    pi.config.write_text("[display]\naddress = 0x3c")
    assert "answers at 0x3d, not at 0x3c" in pi.examine(1)
    pi.config.write_text("[display]\n" + pi.printed.partition("set:\n")[2].splitlines()[0])
    assert "A panel answers at 0x3d" in pi.examine(0)


def test_an_unplugged_panel_gets_its_wires_listed(pi):
    pi.board.unplug_display()
    assert "SDA to pin 3 and SCL to pin 5" in pi.examine(1)


def test_a_panel_that_needs_its_reset_pulse_is_found(pi):
    pi.wire(default_wiring(), needs_reset=True)
    assert "A panel answers" in pi.examine(0)


@pytest.mark.parametrize(
    ("kind", "wires"), [("matrix", "row GPIO17, column GPIO6"), ("direct", "GPIO16")]
)
def test_a_stuck_button_is_named_with_its_pins(pi, kind, wires):
    pi.wire(default_wiring(kind))
    pi.config.write_text(f'[buttons]\nwiring = "{kind}"')
    pi.board.down(2, Button.PEPPER)
    report = pi.examine(1)
    assert f"Seat 2's pepper ({wires}) is stuck down." in report
    assert "Faults: 1." in report


def test_a_passing_press_is_not_called_stuck(pi):
    pi.board.down(6, Button.COCKROACH)
    pi.clock.call_at(0.4, lambda: pi.board.up(6, Button.COCKROACH))
    assert "was pressed during the check" in pi.examine(0)


@pytest.mark.parametrize(
    ("mount", "status", "words"),
    [("ext4 ro,noatime", 1, "is read-only"), ("overlay rw,upperdir=/rw/up", 1, "only in memory")],
)
def test_saves_that_cannot_last_need_a_partition(pi, mount, status, words):
    root = f"none /rw tmpfs rw 0 0\nroot / {mount} 0 0\n"
    pi.put("/proc/self/mounts", root)
    assert words in pi.examine(status)
    pi.data.mkdir()
    pi.put("/proc/self/mounts", f"{root}/dev/sda1 {pi.data} ext4 rw,errors=remount-ro 0 0\n")
    assert "ok storage" in pi.examine(0)


def test_a_full_disk_is_a_fault(pi, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=4096))
    assert "is full: 0 MB" in pi.examine(1)


def test_a_damaged_save_is_reported_and_left_as_it_is(pi):
    save = pi.put("/saves/kakerlak.db", "rubbish" * 100)
    pi.put("/saves/kakerlak.damaged-1.db", "")
    report = pi.examine(1)
    assert "is damaged" in report
    assert "kakerlak.damaged-1.db" in report
    assert save.read_text() == "rubbish" * 100


def test_a_file_in_place_of_the_saves_folder_is_a_fault(pi):
    pi.data.touch()
    assert "is a file, not a folder" in pi.examine(1)
