"""The codes of <linux/input-event-codes.h> that gamepads use.

evdev has them too, but the simulator must run without it.
"""

from enum import IntEnum

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_REPORT, SYN_DROPPED = 0, 3

KEYS = {
    name: first + place
    for first, names in (
        (0x100, [f"BTN_{number}" for number in range(10)]),
        (0x120, ["BTN_TRIGGER", "BTN_THUMB", "BTN_THUMB2", "BTN_TOP", "BTN_TOP2", "BTN_PINKIE"]),
        (0x126, ["BTN_BASE", *(f"BTN_BASE{number}" for number in range(2, 7))]),
        (0x12F, ["BTN_DEAD", "BTN_SOUTH", "BTN_EAST", "BTN_C", "BTN_NORTH", "BTN_WEST", "BTN_Z"]),
        (0x136, ["BTN_TL", "BTN_TR", "BTN_TL2", "BTN_TR2", "BTN_SELECT", "BTN_START", "BTN_MODE"]),
        (0x13D, ["BTN_THUMBL", "BTN_THUMBR"]),
        (0x220, ["BTN_DPAD_UP", "BTN_DPAD_DOWN", "BTN_DPAD_LEFT", "BTN_DPAD_RIGHT"]),
        (0x2C0, [f"BTN_TRIGGER_HAPPY{number}" for number in range(1, 41)]),
    )
    for place, name in enumerate(names)
}
"""The code of each button, by name."""

LETTER_KEYS = frozenset({*range(16, 26), *range(30, 39), *range(44, 51)})

MEDIA_KEYS = frozenset({113, 114, 115, 163, 164, 165, 166})
"""The volume and the playback. Some pads pass them on from a headset."""

_JOYSTICK_KEYS = frozenset({*range(0x120, 0x140), *range(0x220, 0x224), *range(0x2C0, 0x2E8)})
_NUMBERED_KEYS = frozenset(range(0x100, 0x10A))
# A mouse's left button, a pen, a touch, and a drawing tablet's own buttons.
_POINTER_KEYS = frozenset({0x110, 0x140, 0x14A, 0x14B})
_BUTTON_CODES = range(0x100, 0x160)
# A pad has a few keyboard keys, such as Menu. A keyboard's media device has dozens.
_MOST_OTHER_KEYS = 9
_FEWEST_NUMBERED_KEYS = 5


class Axis(IntEnum):
    """The sticks, the triggers and the d-pad."""

    ABS_X = 0
    ABS_Y = 1
    ABS_Z = 2
    ABS_RX = 3
    ABS_RY = 4
    ABS_RZ = 5
    ABS_GAS = 9
    ABS_BRAKE = 10
    ABS_HAT0X = 16
    ABS_HAT0Y = 17


def is_pad(keys: frozenset[int]) -> bool:
    """Says whether a device with these keys is for games. A keyboard or a mouse never is."""
    others = keys.difference(_JOYSTICK_KEYS, _BUTTON_CODES)
    if keys & (LETTER_KEYS | _POINTER_KEYS) or len(others) > _MOST_OTHER_KEYS:
        return False
    # Media keys and remote controls claim BTN_0 too.
    has_only_numbered = len(keys & _NUMBERED_KEYS) >= _FEWEST_NUMBERED_KEYS and not others
    return has_only_numbered or bool(keys & _JOYSTICK_KEYS)
