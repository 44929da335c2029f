"""`kakerlak card`. The boot test boots what it prepares."""

import os
import subprocess

import pytest

from hardware.generate.circuits.boards import on_boards
from hardware.generate.circuits.builds import on_stripboard, starter
from kakerlak import cli
from kakerlak.app import read_config
from kakerlak.bootfs import drives
from kakerlak.bootfs.boards import FAMILIES
from kakerlak.bootfs.first_boot import PACKAGE, SCRIPT
from tests.firmware.bootfs.cards import CMDLINE_TXT, IMAGERS_WORDS, contents, flash
from tests.programs import need

DEB = b"!<arch>\n" + b"".join(
    f"{name:48}{4:<10}`\n2.0\n".encode() for name in ("debian-binary", "control.tar", "data.tar")
)
BOOKWORM = CMDLINE_TXT.strip() + IMAGERS_WORDS
TRIXIE = CMDLINE_TXT.strip() + " resize ds=nocloud;i=rpi-imager-1"


@pytest.fixture(autouse=True)
def package(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr("kakerlak.voice.render.is_installed", lambda: False)
    (tmp_path / "dist").mkdir()
    path = tmp_path / "dist/kakerlak_1_all.deb"
    path.write_bytes(DEB)
    return path


def card(boot, *options):
    return cli.main(["card", str(boot), *options])


@pytest.mark.parametrize(
    ("cmdline", "theirs", "text", "folder"),
    [
        (BOOKWORM, "firstrun.sh", "imager_custom set_wlan 'home'\n", "/boot"),
        (TRIXIE, "network-config", "network:\n  wifis:\n", "/boot/firmware"),
    ],
)
def test_imagers_own_set_up_is_left_intact(tmp_path, capsys, cmdline, theirs, text, folder):
    boot = flash(tmp_path / "bootfs", cmdline)
    (boot / theirs).write_text(text)
    assert card(boot) == 0
    after = (boot / "cmdline.txt").read_text()
    commands = [word for word in after.split() if word.startswith("systemd.run=")]
    assert commands[0] == f"systemd.run={folder}/{SCRIPT}"
    assert set(cmdline.split()) < set(after.split())
    assert after.count("systemd.unit=") == after.count("run_success_action=") == 1
    assert (boot / theirs).read_text() == text
    assert (boot / PACKAGE).read_bytes() == DEB
    assert "network cable" not in capsys.readouterr().out


def test_an_empty_configuration_is_written_again(tmp_path):
    boot = flash(tmp_path / "bootfs")
    (boot / "kakerlak.toml").touch()
    assert card(boot, "--language", "da") == 0
    assert read_config(boot / "kakerlak.toml").choices["console.language"] == "da"


def test_a_card_with_no_wifi_is_told_to_use_a_cable(tmp_path, capsys):
    boot = flash(tmp_path / "bootfs")
    (boot / "network-config").write_text("#network:\n#  wifis:\n")
    card(boot)
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("network cable", "Imager 2", "2.4 GHz"))
    assert "The game appears" not in printed


@pytest.mark.parametrize("bus", ["i2c", "spi", "none"])
def test_a_prepared_card_passes_the_doctor_and_a_second_run_changes_nothing(tmp_path, capsys, bus):
    boot = flash(tmp_path / "bootfs", BOOKWORM)
    card(boot, "--bus", bus)
    prepared = contents(boot)
    for family in FAMILIES:
        assert cli.main(["doctor", "--card", str(boot), "--model", family]) == 0
        assert capsys.readouterr().out.endswith("\nNo fault was found.\n")
    card(boot)
    assert contents(boot) == prepared
    assert "* " not in capsys.readouterr().out


@pytest.mark.parametrize("cmdline", [BOOKWORM, TRIXIE])
def test_the_script_takes_out_only_its_own_words(tmp_path, cmdline):
    need("sh", "sed")
    boot = flash(tmp_path / "bootfs", cmdline)
    card(boot)
    script = (boot / SCRIPT).read_text().replace("=/boot/firmware", f"={boot}")
    script = script.replace("=/etc/systemd/system", f"={tmp_path}").replace("systemctl", "true")
    subprocess.run(["sh", "-c", script.replace("sync\n", "\n")], check=True)
    assert (boot / "cmdline.txt").read_text().split()[2:] == cmdline.split()


@pytest.mark.parametrize(
    ("harm", "told"),
    [
        (lambda boot: (boot / "cmdline.txt").write_text(CMDLINE_TXT), "does not start its install"),
        (lambda boot: (boot / PACKAGE).write_bytes(DEB[:20]), "not a whole Debian package"),
        (lambda boot: (boot / PACKAGE).write_bytes(DEB[:-4] + bytes(4)), "does not go with"),
        (lambda boot: (boot / PACKAGE).unlink(), "cannot be read"),
        (lambda boot: (boot / SCRIPT).unlink(), "is missing"),
        (lambda boot: (boot / SCRIPT).write_text("#!/bin/sh"), "does not go with"),
        (
            lambda boot: (boot / "kakerlak-spi.toml").write_text('display.bus = "spi"'),
            "is not read",
        ),
    ],
)
def test_the_doctor_fails_a_card_that_would_not_install_as_meant(tmp_path, capsys, harm, told):
    boot = flash(tmp_path / "bootfs")
    card(boot)
    harm(boot)
    assert cli.main(["doctor", "--card", str(boot), "--model", "zero2"]) == 1
    assert told in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    ("build", "guide"), [("starter", starter), ("boards", on_boards), ("stripboard", on_stripboard)]
)
@pytest.mark.parametrize("bus", ["i2c", "spi"])
def test_a_build_is_wired_as_its_guide_says(tmp_path, build, guide, bus):
    boot = flash(tmp_path / "bootfs")
    assert card(boot, "--build", build, "--bus", bus) == 0
    assert read_config(boot / "kakerlak.toml").wiring == guide(bus).wiring


def test_the_language_is_the_laptops_until_another_is_asked_for(tmp_path, monkeypatch):
    boot = flash(tmp_path / "bootfs")
    monkeypatch.setenv("LANGUAGE", "da_DK.UTF-8")
    for options, language in ((["--build", "usb"], "da"), (["--language", "NL"], "nl"), ([], "nl")):
        assert card(boot, *options) == 0
        config = read_config(boot / "kakerlak.toml")
        assert (config.choices["console.language"], config.wiring.display.bus) == (language, "none")


def test_a_file_that_the_owner_has_edited_is_never_written(tmp_path, capsys):
    boot = flash(tmp_path / "bootfs")
    card(boot)
    mine = (boot / "kakerlak.toml").read_text() + "# mine\n"
    (boot / "kakerlak.toml").write_text(mine)
    assert (card(boot), card(boot, "--language", "de")) == (0, 2)
    assert 'Set language = "de"' in capsys.readouterr().err
    assert (boot / "kakerlak.toml").read_text() == mine


def test_the_drive_is_found_if_there_is_just_one(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(drives, "MOUNTED_UNDER", [f"{tmp_path}/media/*"])
    monkeypatch.setattr(os.path, "ismount", lambda path: path.name != "copy")
    flash(tmp_path / "media/copy")
    assert cli.main(["card"]) == 2
    boot = flash(tmp_path / "media/bootfs")
    assert (cli.main(["card"]), (boot / PACKAGE).exists()) == (0, True)
    flash(tmp_path / "media/bootfs1")
    assert cli.main(["card"]) == 2
    assert "there are 2 cards" in capsys.readouterr().err


def test_a_dry_run_changes_nothing(tmp_path, capsys):
    boot = flash(tmp_path / "bootfs")
    before = contents(boot)
    assert card(boot, "--dry-run") == 0
    assert contents(boot) == before
    assert f"would write {boot / PACKAGE}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("file", "data", "cause"),
    [
        ("dist/kakerlak_1_all.deb", DEB[:-2], "not a whole Debian package"),
        ("dist/kakerlak_1_all.deb", b"<html>", "not a whole Debian package"),
        ("kakerlak_2_all.deb", DEB, "2 packages"),
        ("bootfs/config.txt", None, "has no config.txt"),
        ("bootfs/cmdline.txt", None, "cmdline.txt is missing"),
        ("bootfs/cmdline.txt", b"\nroot=x", "has no root="),
        ("bootfs/cmdline.txt", b"overlayroot=tmpfs root=x", "read-only"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_refused_before_any_change(tmp_path, capsys, file, data, cause):
    boot = flash(tmp_path / "bootfs")
    (tmp_path / file).write_bytes(data) if data else (tmp_path / file).unlink()
    before = contents(boot)
    assert card(boot) == 2
    assert cause in capsys.readouterr().err
    assert contents(boot) == before
