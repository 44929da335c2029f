"""Which control of a known device is which of our five buttons.

A control is named for the save: "key 304" for a button, and "axis 1-" for one end of an axis.
"""

from kakerlak.drivers.gamepads.codes import KEYS, Axis
from kakerlak.drivers.gamepads.pad_port import PadInfo
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button

Layout = dict[str, Button]

BUZZ_BUTTONS = {
    "red": Button.COCKROACH,
    "yellow": Button.PEPPER,
    "green": Button.LETTUCE,
    "orange": Button.TOMATO,
    "blue": Button.CAULIFLOWER,
}
"""A Buzz! handset's buttons in the order of their codes: the big one, then from the bottom up."""

_BUZZ_HANDSETS = 4
_BUZZ_SETS = {(0x054C, 0x0002), (0x054C, 0x1000)}
_MICROSOFT = 0x045E

_FACE = {"BTN_NORTH": UP, "BTN_EAST": RIGHT, "BTN_SOUTH": DOWN, "BTN_WEST": LEFT}
_DPAD = {"BTN_DPAD_UP": UP, "BTN_DPAD_RIGHT": RIGHT, "BTN_DPAD_DOWN": DOWN, "BTN_DPAD_LEFT": LEFT}
_SHOULDERS = dict.fromkeys(("BTN_TL", "BTN_TR", "BTN_TL2", "BTN_TR2", "BTN_START"), OK)
# Linux names an Xbox pad's buttons by their letters, and X, on the left, has NORTH's code.
_XBOX_FACE = {"BTN_WEST": UP, "BTN_NORTH": LEFT}
_XBOX_WIRELESS_DPAD = {
    f"BTN_TRIGGER_HAPPY{number}": button for number, button in enumerate((LEFT, RIGHT, UP, DOWN), 1)
}


def key_control(code: int) -> str:
    return f"key {code}"


def axis_control(axis: int, direction: int) -> str:
    return f"axis {axis:d}{'+' if direction > 0 else '-'}"


def layouts_of(info: PadInfo) -> list[Layout | None]:
    """A layout for each seat that the device serves, or None for one that must be learnt."""
    if (info.vendor, info.product) in _BUZZ_SETS:
        return [_buzz_handset(handset) for handset in range(_BUZZ_HANDSETS)]
    xbox = _is_xbox(info)
    # Linux numbers the buttons of a pad that it does not know in a row, and so reaches BTN_C.
    known = {KEYS[name] for name in _FACE} <= info.keys and (xbox or KEYS["BTN_C"] not in info.keys)
    return [_gamepad(info, xbox=xbox) if known else None]


def _is_xbox(info: PadInfo) -> bool:
    named = "xbox" in info.name.lower().replace("-", "")
    return named or info.vendor == _MICROSOFT or info.driver == "xpad"


def _buzz_handset(handset: int) -> Layout:
    first = KEYS["BTN_TRIGGER_HAPPY1"] + handset * len(BUZZ_BUTTONS)
    return {key_control(code): button for code, button in enumerate(BUZZ_BUTTONS.values(), first)}


def _gamepad(info: PadInfo, *, xbox: bool) -> Layout:
    names = _FACE | _DPAD | _SHOULDERS | (_XBOX_FACE | _XBOX_WIRELESS_DPAD if xbox else {})
    layout = {key_control(KEYS[name]): button for name, button in names.items()}
    for across, down in ((Axis.ABS_X, Axis.ABS_Y), (Axis.ABS_HAT0X, Axis.ABS_HAT0Y)):
        layout |= {axis_control(across, -1): LEFT, axis_control(across, 1): RIGHT}
        layout |= {axis_control(down, -1): UP, axis_control(down, 1): DOWN}
    # Z and RZ are the triggers only where the right stick has axes of its own.
    triggers = (Axis.ABS_Z, Axis.ABS_RZ) if Axis.ABS_RX in info.axes else ()
    return layout | {axis_control(a, 1): OK for a in (*triggers, Axis.ABS_GAS, Axis.ABS_BRAKE)}
