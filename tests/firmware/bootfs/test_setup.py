import pytest

from kakerlak import cli
from kakerlak.app import read_config
from kakerlak.drivers.gpio.wiring import default_wiring
from tests.firmware.bootfs.cards import CONFIG_TXT, contents


def setup(boot, *options):
    return cli.main(["setup", "--boot", str(boot), *options])


def test_a_first_configuration_leaves_the_wiring_to_be_found(boot, capsys):
    assert setup(boot) == 0
    config = read_config(boot / "kakerlak.toml")
    assert not config.wiring_given
    assert config.wiring.display.find_address
    assert "sudo reboot" in capsys.readouterr().out
    assert (setup(boot), capsys.readouterr().out) == (0, "")


@pytest.mark.parametrize("wiring", ["matrix", "direct"])
@pytest.mark.parametrize("bus", ["i2c", "spi", "none"])
def test_the_first_configuration_has_what_was_chosen(boot, wiring, bus):
    setup(boot, "--wiring", wiring, f"--bus={bus.upper()}")
    assert read_config(boot / "kakerlak.toml").wiring == default_wiring(wiring, bus)
    assert ("dtparam=spi=on" in (boot / "config.txt").read_text()) == (bus == "spi")


def test_the_bus_follows_the_file_as_windows_saves_it(boot):
    owners = '[DISPLAY]\r\nBus = "SPI"\r\n'.encode("utf-16")
    (boot / "kakerlak.toml").write_bytes(owners)
    setup(boot)
    assert "dtparam=spi=on" in (boot / "config.txt").read_text()
    assert "serial0" not in (boot / "cmdline.txt").read_text()
    assert (boot / "kakerlak.toml").read_bytes() == owners


def test_undoing_leaves_only_the_configuration(boot):
    before = contents(boot)
    setup(boot, "--bus", "spi")
    setup(boot, "--undo")
    (boot / "kakerlak.toml").unlink()
    assert contents(boot) == before


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig"])
def test_the_owners_bytes_survive(boot, encoding):
    original = "# blåbær\n".encode(encoding)
    (boot / "config.txt").write_bytes(original)
    assert setup(boot) == 0
    assert (boot / "config.txt").read_bytes().startswith(original)


@pytest.mark.parametrize(
    ("name", "data", "options", "fix"),
    [
        ("kakerlak.toml", b"", ["--bus", "spi"], 'Set bus = "spi" under [display]'),
        ("kakerlak.toml", b"", ["--wiring", "direct"], 'Set wiring = "direct" under [buttons]'),
        ("kakerlak.toml", b"[display]\nbus = spi", [], '"spi" or "none", with the quotes'),
        ("kakerlak.toml", b'[display]\nbus = "usb"', [], "display.bus must be"),
        ("kakerlak.toml", b"{\\rtf1", [], "save it as plain text"),
        ("kakerlak.toml.txt", b"", [], "rename it kakerlak.toml"),
        ("config.txt", CONFIG_TXT.encode("utf-16"), [], "UTF-16"),
        ("cmdline.txt", b"x" * 300_000, [], "over 262,144 bytes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_refused_before_any_change(boot, capsys, name, data, options, fix):
    (boot / name).write_bytes(data)
    before = contents(boot)
    assert setup(boot, *options) == 2
    assert fix in capsys.readouterr().err
    assert contents(boot) == before
