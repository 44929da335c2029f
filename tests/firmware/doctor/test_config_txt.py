import pytest

from kakerlak.commands.doctor.config_txt import BootSettings

ZERO_2 = "Raspberry Pi Zero 2 W Rev 1.0"
PI_5 = "Raspberry Pi 5 Model B Rev 1.0"


def taken(boot, model=ZERO_2):
    return {pin for claim in BootSettings(boot, model).claims() for pin in claim.pins}


@pytest.mark.parametrize(
    ("text", "model", "pins"),
    [
        ("dtoverlay=vc4-kms-v3d\n#dtparam=spi=on\ndtparam=audio=on", ZERO_2, set()),
        ("dtparam=spi", ZERO_2, {7, 8, 9, 10, 11}),
        ("dtparam=spi=on\ndtparam=spi=off", ZERO_2, set()),
        ("dtparam=i2c=on,i2s=on", ZERO_2, {2, 3, 18, 19, 20, 21}),
        ("dtoverlay=hifiberry-dac", ZERO_2, {18, 19, 20, 21}),
        ("dtoverlay=w1-gpio-pullup,gpiopin=17", ZERO_2, {17}),
        ("dtoverlay=w1-gpio\ndtparam=gpiopin=22", ZERO_2, {22}),
        ("dtoverlay=w1-gpio,gpiopin=²", ZERO_2, set()),
        ("  dtoverlay=gpio-shutdown  # power button", ZERO_2, {3}),
        ("enable_uart=1", ZERO_2, {14, 15}),
        ("dtparam=uart0=on", ZERO_2, set()),
        ("dtparam=uart0=on", PI_5, {14, 15}),
        ("[pi5]\ndtoverlay=pwm\n[all]\ndtoverlay=gpio-fan", ZERO_2, {12}),
        ("[pi5]\ndtoverlay=pwm\n[none]\ndtoverlay=gpio-fan", PI_5, {18}),
        ("[pi02]\ndtoverlay=pwm-2chan,pin2=13", ZERO_2, {13, 18}),
    ],
)
def test_the_pins_that_a_file_takes(tmp_path, text, model, pins):
    (tmp_path / "config.txt").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert taken(tmp_path, model) == pins


def test_an_included_file_is_read_and_named_even_if_it_includes_itself(tmp_path):
    (tmp_path / "config.txt").write_text("include extra.txt\ninclude missing.txt")
    (tmp_path / "extra.txt").write_text("dtparam=spi=on\ninclude extra.txt")
    (claim,) = BootSettings(tmp_path, ZERO_2).claims()
    assert claim.line.file == tmp_path / "extra.txt"
