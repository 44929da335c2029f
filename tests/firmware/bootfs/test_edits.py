import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kakerlak.bootfs import edits
from kakerlak.bootfs.boards import FAMILIES, board_of_family
from kakerlak.bootfs.config_txt import BootSettings
from tests.firmware.bootfs.cards import CMDLINE_TXT, CONFIG_TXT

NOWHERE = Path("no card")
LINES = ["[pi4]", "[all]", "dtparam=spi=on", "dtparam=i2c_arm=off", "# blåbær", "", "enable_uart=1"]


def edited(config, cmdline, bus):
    return edits.edited(NOWHERE, config, cmdline, bus)


def as_read(config, family="zero2"):
    return BootSettings(NOWHERE, board_of_family(family), text=config)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.lists(st.sampled_from(LINES)),
    st.sampled_from(["\n", "\r\n"]),
    st.lists(st.sampled_from(["i2c", "spi", "none"]), min_size=1, max_size=4),
)
def test_any_run_of_installs_is_repeatable_and_wholly_undone(lines, newline, buses):
    files = original = "".join(line + newline for line in lines), CMDLINE_TXT
    for bus in buses:
        files = edited(*files, bus)
        assert files[0].startswith(original[0])
        assert files[1].startswith("video=HDMI-A-1:1280x720@60 video=HDMI-A-2:1280x720@60 ")
        assert edited(*files, bus) == files
    assert edited(*files, None) == original


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("owners", ["[cm4]\notg_mode=1", "[pi4]\ncore_freq=550"])
def test_every_model_gets_a_fast_bus_and_a_steady_clock(family, owners):
    seen = as_read(edited(owners, "", "i2c")[0], family)
    assert seen.has_bus("i2c")
    assert seen.value("i2c_arm_baudrate") == "400000"
    top = {"zero2": 400, "3": 400, "4": 550 if "550" in owners else 500}.get(family)
    assert seen.core_mhz() == (top and (top, top))


def test_the_speed_outlasts_raspi_configs_rewriting_of_the_line():
    config, _ = edited(CONFIG_TXT, "", "i2c")
    config = re.sub(r"^#?\s*dtparam=i2c_arm=.*", "dtparam=i2c_arm=on", config, flags=re.M)
    assert as_read(config).value("i2c_arm_baudrate") == "400000"


def test_the_power_button_is_left_out_if_the_owner_uses_its_pin():
    assert "dtoverlay=gpio-shutdown,gpio_pin=1," in edited(CONFIG_TXT, "", "i2c")[0]
    assert "gpio-shutdown" not in edited("dtoverlay=uart2\n", "", "i2c")[0]


def test_the_owners_own_screen_mode_is_kept():
    cmdline = "video=HDMI-A-1:1920x1080@50D " + CMDLINE_TXT
    assert edited(*edited("", cmdline, "none"), None)[1] == cmdline


def test_a_port_that_an_older_install_forced_on_is_let_go():
    forced = "video=HDMI-A-1:1280x720@60D"
    config = f"{edits.BEGIN}\n[all]\ndtparam=spi=off\n{edits.ADDED}{forced}\n{edits.END}\n"
    assert "60D" not in edited(config, f"{forced} {CMDLINE_TXT}", "none")[1]


@pytest.mark.parametrize("marker", [edits.BEGIN, edits.END])
@pytest.mark.parametrize(
    "changed", ["", "{} ", "#{}", "# mine", "{}\nhdmi_safe=1", "[pi4]\nhdmi_safe=1\n{}"]
)
def test_no_line_of_the_owners_is_lost_whatever_became_of_a_marker(marker, changed):
    config = edited(CONFIG_TXT, "", "i2c")[0].replace(marker, changed.format(marker))
    config += "hdmi_drive=2\n[pi5]\ndtparam=spi=on\n"

    def owners_lines(config):
        seen = {family: [line.text for line in as_read(config, family).lines] for family in "45"}
        return {
            key: [x for x in lines if "hdmi" in x or "spi=on" in x] for key, lines in seen.items()
        }

    before = owners_lines(config)
    for bus in ("i2c", "i2c", "none", None):
        config = edited(config, "", bus)[0]
        assert owners_lines(config) == before


def test_a_byte_order_mark_does_not_end_up_amid_the_kernels_words():
    assert edited("", "\xef\xbb\xbf" + CMDLINE_TXT, "spi") == edited("", CMDLINE_TXT, "spi")


def test_windows_line_ends_are_kept():
    config, _ = edited(CONFIG_TXT.replace("\n", "\r\n"), "", "i2c")
    assert config.count("\n") == config.count("\r\n")


def test_the_block_moves_below_a_later_line_that_would_undo_it():
    config, _ = edited(CONFIG_TXT, "", "i2c")
    config, _ = edited(config + "dtparam=i2c_arm_baudrate=10000\n", "", "i2c")
    assert config.startswith(CONFIG_TXT + "[all]\ndtparam=i2c_arm_baudrate=10000\n")
    assert config.count("400000") == 1
