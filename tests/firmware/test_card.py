"""`kakerlak card`. The boot test boots what it prepares."""

import pytest

from kakerlak import cli
from kakerlak.bootfs.boards import FAMILIES
from kakerlak.commands.card import PACKAGE, SCRIPT
from tests.firmware.bootfs.cards import CMDLINE_TXT, IMAGERS_WORDS, contents, flash

DEB = b"!<arch>\n" + b"".join(
    f"{name:48}{4:<10}`\n2.0\n".encode() for name in ("debian-binary", "control.tar", "data.tar")
)
BOOKWORM = CMDLINE_TXT.strip() + IMAGERS_WORDS
TRIXIE = CMDLINE_TXT.strip() + " resize ds=nocloud;i=rpi-imager-1"


@pytest.fixture(autouse=True)
def package(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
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
    assert after.startswith(f"{cmdline} systemd.run={folder}/{SCRIPT}")
    assert after.count("systemd.unit=") == after.count("run_success_action=") == 1
    assert (boot / theirs).read_text() == text
    assert (boot / PACKAGE).read_bytes() == DEB
    assert "network cable" not in capsys.readouterr().out


def test_a_card_with_no_wifi_is_told_to_use_a_cable(tmp_path, capsys):
    boot = flash(tmp_path / "bootfs")
    (boot / "network-config").write_text("#network:\n#  wifis:\n")
    card(boot)
    assert "network cable" in capsys.readouterr().out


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


def test_a_dry_run_changes_nothing(tmp_path, capsys):
    boot = flash(tmp_path / "bootfs")
    before = contents(boot)
    assert card(boot, "--dry-run") == 0
    assert contents(boot) == before
    assert f"would write {boot / PACKAGE}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("file", "data", "cause"),
    [
        ("dist/kakerlak_1_all.deb", None, "no package here"),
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
