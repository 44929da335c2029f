"""`kakerlak doctor --card`."""

import re

import pytest

from kakerlak import cli
from tests.firmware.bootfs.cards import CMDLINE_TXT

SOUND = "dtparam=i2c_arm=on\ndtparam=i2c_arm_baudrate=400000\ncore_freq_min=500\n"
SPI = '[display]\nbus = "spi"'


@pytest.fixture
def check(tmp_path, capsys):
    def check(config, status, *, model="zero2", toml=None, cmdline=CMDLINE_TXT):
        (tmp_path / "config.txt").write_text(config)
        (tmp_path / "cmdline.txt").write_text(cmdline)
        if toml is not None:
            (tmp_path / "kakerlak.toml").write_text(toml)
        found = cli.main(["doctor", "--card", str(tmp_path), "--model", model])
        printed = capsys.readouterr().out
        assert found == status, printed
        return re.sub(" +", " ", printed.replace("\n ", " "))

    return check


@pytest.mark.parametrize(
    ("lines", "status", "words"),
    [
        ("", 0, "\nNo fault was found.\n"),
        ("dtoverlay=audremap", 1, "GPIO12 (cauliflower column), GPIO13 (cockroach column)"),
        ("dtoverlay=max98357a", 1, "takes GPIO4 (tomato column), GPIO18 (buzzer)"),
        ("dtoverlay=i2c-rtc,ds3231", 0, "\nNo fault was found.\n"),
        ("dtoverlay=ssd1306", 1, "GPIO2 (I2C SDA)"),
        ("[board-type=0x14]\ndtoverlay=pwm", 0, "\nNo fault was found.\n"),
        ("[gpio17=0]\ndtoverlay=pwm", 0, "GPIO18 (buzzer), depending on [gpio17=0]"),
        ("[gpio17=0]\ndtoverlay=dwc2", 0, "[gpio17=0] cannot be decided"),
        ("[gpio17=0]\ndtparam=i2c=off", 0, "Whether I2C is on depends"),
        ("dtparam=spi=on\n[tryboot]\ndtparam=spi=off", 0, "WARN pins `dtparam=spi=on`"),
        ("dtparam=i2c1=off", 1, "I2C is off"),
        ("dtparam=i2c1_baudrate=100000", 0, "at 100 kHz"),
        ("core_freq_min=250", 0, "slows I2C to 250 kHz. config.txt needs core_freq_min=400"),
        ("gpio=18,22=op,dl", 0, "\nNo fault was found.\n"),
        ("gpio=18=op,dh", 1, "GPIO18 (buzzer)"),
        ("dtoverlay=my-own", 0, "its pins are unknown"),
        ("include gone.txt", 0, "gone.txt is missing"),
    ],
)
def test_lines_of_config_txt_are_judged(check, lines, status, words):
    assert words in check(SOUND + lines, status)


def test_the_advised_pin_for_a_power_button_passes(check):
    report = check(SOUND + "enable_uart=1\ndtoverlay=gpio-shutdown", 1)
    assert "GPIO3 (I2C SCL)" in report
    advice = re.search(r"gpio_pin=\d+", report)[0]
    assert advice == "gpio_pin=7"
    check(f"{SOUND}dtoverlay=gpio-shutdown,{advice}", 0)


def test_the_core_clock_is_judged_for_each_model(check):
    bus = "dtparam=i2c_arm=on,i2c_arm_baudrate=400000"
    assert "to 160 kHz" in check(bus, 0, model="4")
    assert "core clock" not in check(bus, 0, model="5")


def test_the_cards_own_wiring_counts(check):
    check(SOUND + "dtoverlay=pwm", 0, toml="[buzzer]\npin = false")
    assert "buzzer.pinn" in check(SOUND, 1, toml="[buzzer]\npinn = 4")
    check("dtoverlay=w1-gpio", 0, toml='[display]\nbus = "none"\n[buttons]\nwiring = "none"')


def test_a_display_on_spi_needs_ce0_and_the_serial_ports_pins(check):
    assert "can take GPIO14 (display reset)" in check("dtparam=spi=on", 0, toml=SPI)
    assert "GPIO14" in check("dtparam=spi=on\nenable_uart=1", 1, toml=SPI)
    check("dtoverlay=mcp3008,spi0-1-present", 0, toml=SPI)
    assert "GPIO8 (SPI CE0)" in check("dtoverlay=mcp3008,spi0-0-present", 1, toml=SPI)


@pytest.mark.parametrize(
    ("cmdline", "words"),
    [
        (CMDLINE_TXT + "quiet\n", "Only the first line"),
        ("overlayroot=tmpfs " + CMDLINE_TXT, "overlayroot=tmpfs:recurse=0"),
        ("quiet", "has no root="),
        ("\ufeff" + CMDLINE_TXT, "byte order mark"),
    ],
)
def test_cmdline_txt_is_judged(check, cmdline, words):
    assert words in check(SOUND, 0, cmdline=cmdline)


def test_a_file_that_notepad_renamed_is_a_fault(check, tmp_path):
    (tmp_path / "kakerlak.toml.txt").touch()
    assert "kakerlak.toml.txt" in check(SOUND, 1)


def test_what_is_no_boot_partition_is_a_fault(tmp_path, capsys):
    assert cli.main(["doctor", "--card", str(tmp_path / "gone"), "--model", "4"]) == 1
    (tmp_path / "config.txt").write_text(SOUND, "utf-16")
    assert cli.main(["doctor", "--card", str(tmp_path), "--model", "4"]) == 1
    assert "UTF-16" in capsys.readouterr().out
    assert cli.main(["doctor", "--card", str(tmp_path)]) == 2
