"""The console's lines in config.txt and cmdline.txt, and how to take them out again.

The owner's lines stay as they are. Ours go in a marked block at the end, where they win.
"""

import re
from collections.abc import Sequence
from pathlib import Path

from kakerlak.bootfs.boards import board_of_family
from kakerlak.bootfs.config_txt import BootSettings
from kakerlak.bootfs.files import BOM

BEGIN = "# kakerlak: begin (the installer rewrites this block)"
END = "# kakerlak: end"
TAKEN = "# taken from cmdline.txt: "
ADDED = "# added to cmdline.txt: "

POWER_BUTTON_PIN = 1
_POWER_BUTTON = f"dtoverlay=gpio-shutdown,gpio_pin={POWER_BUTTON_PIN},debounce=2000"
# Without a mode, a 4K set gets 4K. The ports are not forced on: the kernel would then never read
# what a television that is switched on late can play, and would refuse it sound.
SCREEN_MODES = ("video=HDMI-A-1:1280x720@60", "video=HDMI-A-2:1280x720@60")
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

_BEGINS = re.compile(r"\s*#+\s*kakerlak:\s*begin", re.I)
_ENDS = re.compile(r"\s*#+\s*kakerlak:\s*end", re.I)
_OURS = re.compile(
    "|".join(
        [re.escape(line) for lines in _BUS_LINES.values() for line in lines]
        + [re.escape(line) for line in _CLOCK_FILTERS.values()]
        + [r"core_freq_min=\d+", re.escape(_POWER_BUTTON)]
        + ["dtparam=i2c_arm=on,i2c_arm_baudrate=400000"]
    )
)
_RIVAL = re.compile(r"^\s*(dtparam=.*\b(i2c|spi|uart0)|enable_uart|core_freq|include\s)", re.M)


def edited(boot: Path, config: str, cmdline: str, bus: str | None) -> tuple[str, str]:
    """Returns both files as that bus needs them. With None, as they were before any install."""
    newline = "\r\n" if "\r\n" in config else "\n"
    owners, block = _split(config, newline)
    cmdline, notes = _edited_cmdline(cmdline, block, bus)
    if bus is None:
        return owners, cmdline
    lines = [BEGIN, "[all]", *_settings(boot, owners, bus), *notes, END]
    _, unchanged, below = config.partition(newline.join(lines) + newline)
    if unchanged and block.splitlines() == lines and not _RIVAL.search(below):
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
        lines.append(_POWER_BUTTON)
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
    # A byte order mark spoils the first word, and so does nothing but harm.
    cmdline = cmdline.removeprefix(BOM)
    for word in added:
        cmdline = without_word(cmdline, word)
    if bus == "spi":
        taken = list(dict.fromkeys(taken + SERIAL_CONSOLE.findall(cmdline)))
        cmdline = SERIAL_CONSOLE.sub("", cmdline)
    else:
        cmdline = "".join(f"{word} " for word in taken if word not in cmdline.split()) + cmdline
        taken = []
    added = [word for word in SCREEN_MODES if bus and word.partition(":")[0] not in cmdline]
    cmdline = "".join(f"{word} " for word in added) + cmdline
    return cmdline, [TAKEN + word for word in taken] + [ADDED + word for word in added]


def _split(config: str, newline: str) -> tuple[str, str]:
    """Returns the owner's lines and ours.

    The markers alone cannot be trusted, as owners change them and write between them. So a line is
    ours only if it lies between a pair of them, and is one that we write.
    """
    owners: list[str] = []
    ours: list[str] = []
    inside, section, owners_section = False, "[all]", "[all]"
    lines = re.findall(r"[^\n]*\n|[^\n]+", config)
    markers = [line for line in lines if _BEGINS.match(line) or _ENDS.match(line)]
    for line in lines:
        words = line.strip()
        is_section = words.startswith("[")
        if is_section:
            section = words
        if line in markers[:1]:
            markers.pop(0)
            inside = bool(_BEGINS.match(line) and markers and _ENDS.match(markers[0]))
            ours.append(line)
        elif (inside and _OURS.fullmatch(words)) or words.startswith((TAKEN, ADDED)):
            ours.append(line)
        else:
            # A line must stay under the filter that it had.
            if section != owners_section and words and not is_section:
                owners.append(section + newline)
            owners_section = section if words else owners_section
            owners.append(line)
    return "".join(owners), "".join(ours)
