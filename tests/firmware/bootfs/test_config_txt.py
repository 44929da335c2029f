import pytest

from kakerlak.bootfs.boards import board_named, board_of_family
from kakerlak.bootfs.config_txt import BootSettings

ZERO_2, PI_3, PI_4, PI_5 = map(board_of_family, ("zero2", "3", "4", "5"))
I2S = {18, 19, 20, 21}
SPI = {7, 8, 9, 10, 11}


def taken(boot, board=ZERO_2, **options):
    return {
        pin for claim in BootSettings(boot, board, **options).claims() for pin in claim.use.pins
    }


@pytest.mark.parametrize(
    ("text", "model", "pins"),
    [
        ("dtoverlay=vc4-kms-v3d\n#dtparam=spi=on\ndtparam=audio=on", ZERO_2, set()),
        ("dtparam=spi", ZERO_2, {7, 8, 9, 10, 11}),
        ("dtparam=spi=on\ndtparam=spi=off", ZERO_2, set()),
        ("dtparam=i2c=on,i2s=on", ZERO_2, {2, 3, 18, 19, 20, 21}),
        ("dtoverlay=hifiberry-dac", ZERO_2, {18, 19, 20, 21}),
        ("dtoverlay=w1-gpio-pullup,gpiopin=17", ZERO_2, {5, 17}),
        ("dtoverlay=w1-gpio:gpiopin=0x11", PI_5, {17}),
        ("dtoverlay=w1-gpio\ndtoverlay=\ndtparam=gpiopin=22", ZERO_2, {4}),
        ("device_tree_overlay = W1-GPIO-overlay.dtb", ZERO_2, {4}),
        ("dtoverlay=audremap", ZERO_2, {12, 13}),
        ("dtoverlay=audremap,pins_18_19", PI_4, {18, 19}),
        ("dtoverlay=audremap,pins_18_19=off", PI_4, {12, 13}),
        ("dtoverlay=max98357a", ZERO_2, {4, *I2S}),
        ("dtoverlay=max98357a,sdmode-pin=16", ZERO_2, {16, *I2S}),
        ("dtoverlay=max98357a,no-sdmode", ZERO_2, I2S),
        ("dtoverlay=uart3", ZERO_2, set()),
        ("dtoverlay=uart3,ctsrts", PI_4, {4, 5, 6, 7}),
        ("dtoverlay=uart3", PI_5, {8, 9}),
        ("dtoverlay=uart3-pi5", PI_4, set()),
        ("dtoverlay=disable-bt", PI_3, {14, 15}),
        ("dtoverlay=disable-bt", PI_5, set()),
        ("dtoverlay=i2c-rtc,ds3231", PI_4, {2, 3}),
        ("dtoverlay=i2c-rtc,ds3231,i2c5", PI_4, {12, 13}),
        ("dtoverlay=mcp2515,spi1-0,interrupt=5", PI_4, {5}),
        ("dtoverlay=mcp3008,spi0-1-present", PI_4, SPI),
        ("dtoverlay=ads7846,penirq=17", PI_4, {17, *SPI}),
        ("dtoverlay=spi0-1cs,no_miso", PI_4, {8, 10, 11}),
        ("dtoverlay=vc4-kms-dpi-generic,rgb888", PI_4, set(range(28))),
        ("dtparam=act_led_gpio=21", PI_3, {21}),
        ("enable_jtag_gpio=1", PI_3, set(range(22, 28))),
        ("gpio=4,16-17=a2\ngpio=17=ip,pu\ngpio=5=op,dh", PI_3, {4, 5, 16}),
        ("dtoverlay=w1-gpio," + "x" * 80 + ",gpiopin=17", PI_3, {4}),
        ("[board-type=0x14]\ndtoverlay=pwm", PI_4, set()),
        ("[board-type=18]\ndtoverlay=pwm", ZERO_2, {18}),
        ("[pi0w]\ndtoverlay=pwm\n[pi3]\ndtoverlay=dht11", ZERO_2, {18}),
        ("[pi400]\ndtoverlay=pwm\n[PI4]\ndtoverlay=dht11", PI_4, {4}),
        ("[pi4]\ndtoverlay=pwm", board_named("Raspberry Pi 400 Rev 1.0"), {18}),
        ("[0x12345678]\ndtoverlay=pwm", board_named("Pi 4", "1000000012345678"), {18}),
        ("[0x12345678]\ndtoverlay=pwm", board_named("Pi 4", "10000000ffffffff"), set()),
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


@pytest.mark.parametrize(
    "condition",
    [
        *("gpio17=0", "EDID=DEL-DELL_U2422H", "HDMI:1", "0x12345678", "tryboot", "pi3+"),
        *("board-type=0x0d", "partition=62", "boot_count>3", "boot_arg1&4=4", "what is this"),
    ],
)
def test_a_filter_that_cannot_be_decided_combines_with_the_model(tmp_path, condition):
    text = f"[{condition}]\ndtoverlay=pwm\n[pi5]\ndtoverlay=dht11\n[all]\ndtoverlay=gpio-fan"
    (tmp_path / "config.txt").write_text(text)
    assert taken(tmp_path, PI_3) == {12}
    assert taken(tmp_path, PI_3, doubtful=True) == {12, 18}


def test_filters_of_different_kinds_must_all_pass(tmp_path):
    (tmp_path / "config.txt").write_text("[pi4]\n[gpio4=1]\ndtoverlay=pwm\n[pi5]\ndtoverlay=dht11")
    assert taken(tmp_path, PI_5) == set()
    assert taken(tmp_path, PI_5, doubtful=True) == {4}


def test_an_include_obeys_the_filter_above_it_and_leaves_its_own_in_force(tmp_path):
    text = "[pi4]\ninclude a.txt\n[all]\ninclude B.TXT\ndtoverlay=gpio-fan"
    (tmp_path / "config.txt").write_text(text)
    (tmp_path / "a.txt").write_text("[all]\ndtoverlay=pwm")
    (tmp_path / "b.txt").write_text("dtoverlay=dht11\n[pi5]")
    assert taken(tmp_path) == {4}


@pytest.mark.parametrize(
    ("text", "board", "clock"),
    [
        ("", ZERO_2, (250, 400)),
        ("core_freq_min=400", PI_4, (400, 500)),
        ("force_turbo=1", PI_3, (400, 400)),
        ("core_freq=250", PI_3, (250, 250)),
        ("", PI_5, None),
    ],
)
def test_the_core_clocks_range(tmp_path, text, board, clock):
    assert BootSettings(tmp_path, board, text=text).core_mhz() == clock


def test_an_included_file_is_read_and_named_even_if_it_includes_itself(tmp_path):
    (tmp_path / "config.txt").write_text("include extra.txt\ninclude missing.txt")
    (tmp_path / "extra.txt").write_text("dtparam=spi=on\ninclude extra.txt")
    (claim,) = BootSettings(tmp_path, ZERO_2).claims()
    assert claim.line.file == tmp_path / "extra.txt"
