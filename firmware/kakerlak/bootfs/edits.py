"""The console's lines in config.txt and cmdline.txt, and how to take them out again.

The owner's lines stay as they are. Ours go in a marked block at the end, where they win.
"""

import re
from collections.abc import Sequence
from pathlib import Path

from kakerlak.bootfs.boards import board_of_family
from kakerlak.bootfs.config_txt import BootSettings

BEGIN = "# kakerlak: begin (the installer rewrites this block)"
END = "# kakerlak: end"
TAKEN = "# taken from cmdline.txt: "
ADDED = "# added to cmdline.txt: "

POWER_BUTTON_PIN = 1
FORCED_SCREEN = "video=HDMI-A-1:1280x720@60D"
SERIAL_CONSOLE = re.compile(r"(?<!\S)(console=(?:serial0|ttyAMA0|ttyS0)\b\S*) ?")

# Each wiring has other uses for the pins of the bus that it leaves off. Each parameter has a line
# of its own, because raspi-config rewrites whole lines.
_BUS_LINES = {
    "i2c": ["dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000", "dtparam=spi=off"],
    "spi": [
        "dtparam=spi=on",
        "dtparam=i2c_arm=off",
        "enable_uart=0",
        # On the older boards uart0 serves Bluetooth.
        "[pi5]",
        "dtparam=uart0=off",
        "[all]",
    ],
    "none": ["dtparam=spi=off"],
}
_CLOCK_FILTERS = {"zero2": "[pi02]", "3": "[pi3]", "4": "[pi4]"}

_BLOCK = re.compile(rf"^{re.escape(BEGIN)}\r?\n.*?^{END}(\r?\n|\Z)", re.M | re.S)
_RIVAL = re.compile(r"^\s*(dtparam=.*\b(i2c|spi|uart0)|enable_uart|core_freq|include\s)", re.M)


def edited(boot: Path, config: str, cmdline: str, bus: str | None) -> tuple[str, str]:
    """Returns both files as that bus needs them. With None, as they were before any install."""
    block = _BLOCK.search(config)
    newline = "\r\n" if "\r\n" in config else "\n"
    owners = _without(block, config, newline)
    cmdline, notes = _edited_cmdline(cmdline, block[0] if block else "", bus)
    if bus is None:
        return owners, cmdline
    lines = [BEGIN, "[all]", *_settings(boot, owners, bus), *notes, END]
    if block and block[0].splitlines() == lines and not _RIVAL.search(config, block.end()):
        return config, cmdline
    if owners and not owners.endswith("\n"):
        owners += newline
    return owners + newline.join(lines) + newline, cmdline


def without_word(cmdline: str, word: str) -> str:
    pattern = re.escape(word)
    return re.sub(rf"(?<!\S){pattern}(?!\S) | ?(?<!\S){pattern}(?!\S)", "", cmdline)


def _settings(boot: Path, owners: str, bus: str) -> list[str]:
    seen = {
        family: BootSettings(boot, board_of_family(family), doubtful=True, text=owners)
        for family in (*_CLOCK_FILTERS, "5")
    }
    lines = list(_BUS_LINES[bus])
    taken = {pin for each in seen.values() for claim in each.claims() for pin in claim.use.pins}
    if POWER_BUTTON_PIN not in taken:
        lines.append(f"dtoverlay=gpio-shutdown,gpio_pin={POWER_BUTTON_PIN},debounce=2000")
    if bus == "i2c":
        # I2C's divider is set for the top core clock, so the bus is slow while that clock idles.
        for family, condition in _CLOCK_FILTERS.items():
            if clock := seen[family].core_mhz():
                lines += [condition, f"core_freq_min={clock[1]}"]
        lines.append("[all]")
    return lines


def _edited_cmdline(cmdline: str, block: str, bus: str | None) -> tuple[str, Sequence[str]]:
    """Returns the command line, and the notes by which a later run can undo the edit.

    Words go in at the front, because Raspberry Pi Imager's first boot cuts off the end.
    """
    taken = re.findall(rf"^{TAKEN}(\S+)", block, re.M)
    added = re.findall(rf"^{ADDED}(\S+)", block, re.M)
    if not cmdline.strip():
        return cmdline, []
    if bus != "none":
        for word in added:
            cmdline = without_word(cmdline, word)
        added = []
    if bus == "spi":
        taken = list(dict.fromkeys(taken + SERIAL_CONSOLE.findall(cmdline)))
        cmdline = SERIAL_CONSOLE.sub("", cmdline)
    else:
        cmdline = "".join(f"{word} " for word in taken if word not in cmdline.split()) + cmdline
        taken = []
    # With no OLED, a television that is switched on after the Pi must still get a picture.
    if bus == "none" and "video=HDMI" not in cmdline:
        cmdline, added = f"{FORCED_SCREEN} {cmdline}", [FORCED_SCREEN]
    return cmdline, [TAKEN + word for word in taken] + [ADDED + word for word in added]


def _without(block: re.Match[str] | None, config: str, newline: str) -> str:
    if not block:
        return config
    before, after = config[: block.start()], config[block.end() :]
    # Lines added below the block were under its [all], and must not slip into another section.
    sections = re.findall(r"^\s*(\[.*\])", before, re.M)
    if after.strip() and sections and sections[-1] != "[all]":
        before += "[all]" + newline
    return before + after
