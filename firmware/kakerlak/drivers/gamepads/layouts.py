"""Says which control is which of our five buttons, for the devices where that is certain.

A button's code does not tell its place. Some drivers name the buttons by place and some by
letter, and for a device with no driver of its own, Linux just numbers them in a row.
"""

from kakerlak.drivers.gamepads.codes import KEYS, Axis
from kakerlak.drivers.gamepads.pad_port import PadInfo
from kakerlak.handsets import Layout, Stick
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button

BUZZ_BUTTONS = {
    "red": Button.COCKROACH,
    "yellow": Button.PEPPER,
    "green": Button.LETTUCE,
    "orange": Button.TOMATO,
    "blue": Button.CAULIFLOWER,
}
"""A Buzz! handset's buttons in the order of their codes: the big one, then from the bottom up."""

_MICROSOFT, _SONY = 0x045E, 0x054C
_BUZZ_SETS = {(_SONY, 0x0002), (_SONY, 0x1000)}
_BUZZ_HANDSETS = 4
# The Switch's and the Wii U's Pro Controllers. Their drivers also serve pads of other shapes.
_NINTENDO_PRO = {(0x057E, 0x2009), (0x057E, 0x0330)}
# The Bluetooth pads whose fifteen numbered buttons happen to fall on their letters' codes.
_XBOX_BLUETOOTH = {(_MICROSOFT, product) for product in (0x02FD, 0x0B05, 0x0B13, 0x0B20, 0x0B22)}
# Hori's Switch pads speak as an Xbox pad. They share this id, and differ in their buttons.
_HORI_FOR_SWITCH = (0x0F0D, 0x00DC)

_DIAMOND = (UP, RIGHT, DOWN, LEFT)
_BY_PLACE = ("BTN_NORTH", "BTN_EAST", "BTN_SOUTH", "BTN_WEST")
# Y, B, A and X. Linux gives X, on the left, the same code as NORTH.
_BY_LETTER = ("BTN_WEST", "BTN_EAST", "BTN_SOUTH", "BTN_NORTH")
_SHOULDERS = ("BTN_TL", "BTN_TR", "BTN_TL2", "BTN_TR2", "BTN_START")


def key_control(code: int) -> str:
    return f"key {code}"


def axis_control(axis: int, direction: int) -> str:
    return f"axis {axis:d}{'+' if direction > 0 else '-'}"


def layouts_of(info: PadInfo) -> list[Layout | None]:
    """Returns a layout for each seat that the device serves, or None if it must be learnt."""
    if (info.vendor, info.product) in _BUZZ_SETS and KEYS["BTN_TRIGGER_HAPPY20"] in info.keys:
        return [_buzz_handset(handset) for handset in range(_BUZZ_HANDSETS)]
    face = _face_buttons(info)
    return [_gamepad(info, face) if face else None]


def sticks_of(info: PadInfo) -> tuple[Stick, ...]:
    """Returns the left stick, and each of the ways in which a d-pad is reported."""
    sticks = [
        _axis_stick(Axis.ABS_X, Axis.ABS_Y),
        _axis_stick(Axis.ABS_HAT0X, Axis.ABS_HAT0Y),
        _key_stick("BTN_DPAD_UP", "BTN_DPAD_RIGHT", "BTN_DPAD_DOWN", "BTN_DPAD_LEFT"),
    ]
    if info.driver == "xpad":
        # The d-pad of a wireless Xbox 360 pad. On other devices these are spare buttons.
        sticks.append(_key_stick(*(f"BTN_TRIGGER_HAPPY{number}" for number in (3, 2, 4, 1))))
    return tuple(sticks)


def _face_buttons(info: PadInfo) -> tuple[str, ...] | None:
    """Returns the top, right, bottom and left buttons, or None unless they are certain."""
    model = (info.vendor, info.product)
    if not {KEYS[name] for name in _BY_PLACE} <= info.keys or model == _HORI_FOR_SWITCH:
        return None
    # Only buttons that are numbered in a row reach BTN_C.
    if KEYS["BTN_C"] in info.keys:
        has_fifteen = KEYS["BTN_THUMBR"] in info.keys and Axis.ABS_GAS in info.axes
        return _BY_LETTER if model in _XBOX_BLUETOOTH and has_fifteen else None
    if info.driver == "xpad" or info.vendor == _MICROSOFT:
        return _BY_LETTER
    if info.driver == "playstation" or info.vendor == _SONY or model in _NINTENDO_PRO:
        return _BY_PLACE
    return None


def _axis_stick(across: Axis, down: Axis) -> Stick:
    return (
        axis_control(down, -1),
        axis_control(across, 1),
        axis_control(down, 1),
        axis_control(across, -1),
    )


def _key_stick(*names: str) -> Stick:
    up, right, down, left = (key_control(KEYS[name]) for name in names)
    return up, right, down, left


def _buzz_handset(handset: int) -> Layout:
    first = KEYS["BTN_TRIGGER_HAPPY1"] + handset * len(BUZZ_BUTTONS)
    return {key_control(code): button for code, button in enumerate(BUZZ_BUTTONS.values(), first)}


def _gamepad(info: PadInfo, face: tuple[str, ...]) -> Layout:
    layout = {key_control(KEYS[name]): OK for name in _SHOULDERS}
    for controls in (_key_stick(*face), *sticks_of(info)):
        layout.update(zip(controls, _DIAMOND, strict=True))
    # Z and RZ are the triggers only where the right stick has axes of its own.
    triggers = (Axis.ABS_Z, Axis.ABS_RZ) if Axis.ABS_RX in info.axes else ()
    return layout | {axis_control(a, 1): OK for a in (*triggers, Axis.ABS_GAS, Axis.ABS_BRAKE)}
