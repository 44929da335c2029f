import os
import subprocess

import pytest

from kakerlak.app import read_config
from kakerlak.drivers.gpio.wiring import default_wiring
from tests.systemd.conftest import CMDLINE_TXT, CONFIG_TXT


def changes(output):
    lines = output.splitlines()
    return [line.partition(" ")[2] for line in lines if line.startswith(("* ", "would "))]


def new_version(pi):
    with (pi.checkout / "firmware/kakerlak/__init__.py").open("a") as file:
        file.write("# newer\n")


def test_one_command_makes_the_user_the_environment_and_the_unit(pi):
    output = pi.install()
    assert {"useradd kakerlak", "python pip", "systemctl enable"} <= set(pi.calls)
    assert (pi.state / "package-python3-lgpio").exists()
    assert "__version__" in pi.command.read_text()
    unit = (pi.checkout / "systemd/kakerlak.service").read_bytes()
    assert pi.files()["etc/systemd/system/kakerlak.service"] == unit
    assert "dtparam=i2c_arm=on,i2c_arm_baudrate=400000" in (pi.boot / "config.txt").read_text()
    assert f"* turn on I2C at 400 kHz, and SPI off, in {pi.boot}/config.txt" in output
    assert output.endswith("Reboot to start the console: sudo reboot\n")
    assert "systemctl restart" not in pi.calls


@pytest.mark.parametrize("wiring", ["matrix", "direct"])
@pytest.mark.parametrize("bus", ["i2c", "spi"])
def test_the_first_configuration_has_the_chosen_wiring(pi, wiring, bus):
    pi.install("--wiring", wiring, f"--bus={bus.upper()}")
    assert read_config(pi.config).wiring == default_wiring(wiring, bus)
    assert ("dtparam=spi=on" in (pi.boot / "config.txt").read_text()) == (bus == "spi")


def test_a_second_run_changes_nothing(installed):
    before = installed.files()
    assert installed.install() == "Nothing to change.\n"
    assert (installed.files(), installed.calls) == (before, [])


def test_a_second_run_still_asks_for_the_reboot(pi):
    pi.install()
    assert pi.install() == "Nothing to change.\nReboot to start the console: sudo reboot\n"


def test_a_dry_run_needs_no_root_changes_nothing_and_tells_the_truth(pi):
    before = pi.files()
    pi.set(uid="1000")
    promised = changes(pi.install("--dry-run"))
    assert (pi.files(), pi.calls) == (before, [])
    pi.set(uid="0")
    assert changes(pi.install()) == promised != []


def test_an_upgrade_replaces_the_program_and_nothing_else(installed):
    installed.config.write_bytes('[Console]\r\nlanguage = "da"\r\n'.encode("utf-16"))
    before = installed.files()
    new_version(installed)
    promised = changes(installed.install("--dry-run"))
    assert installed.files() == before
    assert changes(installed.install()) == promised
    assert installed.command.read_text().endswith("# newer\n")
    assert installed.calls[-1] == "systemctl restart"
    assert len(list((installed.root / "opt/kakerlak/releases").iterdir())) == 1
    touched = {path for path, _ in before.items() ^ installed.files().items()}
    assert all(path.startswith("opt/kakerlak/") for path in touched)


@pytest.mark.parametrize("step", ["python3-venv", "python-pip", "import"])
def test_a_failed_upgrade_leaves_the_old_release_running(installed, step):
    before = installed.files()
    new_version(installed)
    installed.breaks(step)
    assert "any earlier one is as it was" in installed.install(status=1)
    assert installed.files() == before
    assert "systemctl restart" not in installed.calls


def test_an_interrupted_upgrade_is_finished_by_the_next_run(installed):
    new_version(installed)
    installed.breaks("systemctl-restart")
    assert "sudo kakerlak doctor" in installed.install(status=1)
    (installed.state / "broken/systemctl-restart").unlink()
    assert changes(installed.install()) == ["restart the console", "remove the previous release"]


def test_a_new_python_gets_a_new_environment(installed):
    installed.set(python_version="Python 3.13.5")
    installed.install()
    assert "python3 venv" in installed.calls


def test_a_broken_environment_is_rebuilt(installed):
    installed.command.resolve().unlink()
    installed.install()
    assert installed.command.exists()


def test_the_bus_follows_the_file_as_windows_saves_it(installed):
    installed.config.write_bytes('[DISPLAY]\r\nBus = "SPI"\r\n'.encode("utf-16"))
    assert "Reboot" in installed.install()
    assert "dtparam=spi=on" in (installed.boot / "config.txt").read_text()
    assert (installed.boot / "cmdline.txt").read_text() == "console=tty1 rootwait\n"


@pytest.mark.parametrize(
    ("text", "options", "fix"),
    [
        ("", ["--bus", "spi"], 'Set bus = "spi" under [display]'),
        ("", ["--wiring", "direct"], 'Set wiring = "direct" under [buttons]'),
        ("[display]\nbus = spi", [], 'display.bus must be "i2c" or "spi", with the quotes'),
        ('[display]\nbus = "usb"', [], 'display.bus must be "i2c" or "spi"'),
        ("{\\rtf1", [], "save it as plain text"),
        ("", ["--bus"], "--bus is i2c or spi, not ''"),
        ("", ["--wiring=star"], "--wiring is matrix or direct, not 'star'"),
        ("", ["--dryrun"], "unknown option '--dryrun'"),
    ],
)
def test_bad_input_is_refused_before_any_change(pi, text, options, fix):
    pi.config.write_text(text)
    before = pi.files()
    assert fix in pi.install(*options, status=2)
    assert (pi.files(), pi.calls) == (before, [])


@pytest.mark.parametrize(
    ("facts", "fix"),
    [({"uid": "1000"}, "with sudo"), ({"root_type": "overlay"}, "Turn it off in raspi-config")],
)
def test_an_install_that_could_not_last_is_refused(pi, facts, fix):
    pi.set(**facts)
    assert fix in pi.install(status=1)
    assert pi.calls == []


def test_a_laptop_is_pointed_to_the_simulator(pi):
    (pi.boot / "config.txt").unlink()
    assert "make sim" in pi.install(status=1)
    assert pi.calls == []


def test_apts_own_message_is_shown(pi):
    pi.breaks("apt-get-install")
    output = pi.install(status=1)
    assert "apt-get: it broke" in output
    assert "Check the network" in output


def test_two_installs_do_not_run_at_once(pi):
    folder = os.open(pi.root / "etc", os.O_RDONLY)
    try:
        subprocess.run(["flock", str(folder)], pass_fds=[folder], check=True)
        assert "another install" in pi.install(status=1)
    finally:
        os.close(folder)


def test_uninstalling_keeps_only_saves_and_settings(installed):
    before = installed.files()
    promised = changes(installed.uninstall("--dry-run"))
    assert (installed.files(), installed.calls) == (before, [])
    assert changes(installed.uninstall()) == promised
    assert installed.calls[:2] == ["systemctl stop", "systemctl disable"]
    assert "userdel kakerlak" in installed.calls
    assert installed.files() == {
        "boot/firmware/config.txt": CONFIG_TXT.encode(),
        "boot/firmware/cmdline.txt": CMDLINE_TXT.encode(),
        "boot/firmware/kakerlak.toml": before["boot/firmware/kakerlak.toml"],
        "var/lib/kakerlak/kakerlak.db": b"a year of games",
        **{path: before[path] for path in ("dev/i2c-1", "usr/bin/python3")},
    }
    assert installed.uninstall().startswith("Nothing to remove.")


def test_purging_leaves_other_files_on_the_saves_disk(installed):
    (installed.saves / "kakerlak.damaged-1.db").touch()
    (installed.saves / "holiday.jpg").touch()
    installed.uninstall("--purge")
    assert [path.name for path in installed.saves.iterdir()] == ["holiday.jpg"]
    assert not installed.config.exists()


def test_a_misspelt_option_uninstalls_nothing(installed):
    assert "unknown option" in installed.uninstall("--dry", status=2)
    assert installed.command.exists()
