"""Which real devices are mapped, which are learnt, and which are no gamepads.

The ids and codes are facts from the capability dumps in SDL's test/testevdev.c. The buttons' places
agree with SDL's mappings and with the kernel's xpad, hid-sony and hid-nintendo.
"""

import pytest

from kakerlak.drivers.gamepads.codes import is_pad
from kakerlak.drivers.gamepads.layouts import layouts_of
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP
from kakerlak_sim.pads import describe


def codes(text):
    """Reads hexadecimal codes and ranges, as `130-131 133`."""
    spans = [[int(end, 16) for end in span.split("-")] for span in text.split()]
    return frozenset(code for span in spans for code in range(span[0], span[-1] + 1))


def layout(ids, driver, keys, axes):
    vendor, product = (int(number, 16) for number in ids.split(":"))
    ranges = dict.fromkeys(codes(axes), (0, 255))
    assert is_pad(codes(keys))
    return layouts_of(describe("Xbox-like", (vendor, product), codes(keys), ranges, driver))[0]


XBOX, SONY = "130-131 133-134 136-137 13a-13e", "130-131 133-134 136-13e"
SIX_AXES, PEDALS = "0-5 10-11", "0-2 5 9-a 10-11"
BY_LETTER, BY_PLACE = (0x134, 0x131, 0x130, 0x133), (0x133, 0x131, 0x130, 0x134)

MAPPED = {
    "Xbox 360": (BY_LETTER, "045e:028e", "xpad", XBOX, SIX_AXES),
    "Xbox Series by cable": (BY_LETTER, "045e:0b12", "xpad", f"a7 {XBOX}", SIX_AXES),
    "Xbox Series by Bluetooth": (BY_LETTER, "045e:0b13", "microsoft", "a7 130-13e", PEDALS),
    "Xbox Elite 2 by Bluetooth": (BY_LETTER, "045e:0b22", "microsoft", "a7 f0 130-13e", PEDALS),
    "Xbox One S under xpadneo": (BY_LETTER, "045e:028e", "xpadneo", f"{XBOX} 2e4-2e7", SIX_AXES),
    "another maker's Xbox pad": (BY_LETTER, "24c6:5501", "xpad", XBOX, SIX_AXES),
    "DualShock 3": (BY_PLACE, "054c:0268", "sony", f"{SONY} 220-223", "0-5"),
    "DualShock 4": (BY_PLACE, "054c:09cc", "playstation", SONY, SIX_AXES),
    "DualSense": (BY_PLACE, "054c:0ce6", "playstation", SONY, SIX_AXES),
    "Switch Pro": (BY_PLACE, "057e:2009", "nintendo", "130-131 133-13e", "0-1 3-4 10-11"),
    "Wii U Pro": (BY_PLACE, "057e:0330", "wiimote", f"{SONY} 220-223", "0-1 3-4"),
}
LEARNT = {
    "8BitDo with Microsoft's id": ("045e:02e0", "microsoft", "8b 130-139", SIX_AXES),
    "8BitDo SNES30": ("2dc8:2840", "hid-generic", "130-13f", PEDALS),
    "Stadia": ("18d1:9400", "stadia", f"72-73 a4 {XBOX} 2c0-2c3", PEDALS),
    "Steam Controller": ("28de:1142", "hid-steam", f"121-122 {SONY} 150-151 220-223", "0-1 3-4"),
    "DualSense without its driver": ("054c:0ce6", "hid-generic", "130-13e", SIX_AXES),
    "Switch Pro without its driver": ("057e:2009", "hid-generic", "130-13f", "0-1 3-4 10-11"),
    "Hori's Switch pads": ("0f0d:00dc", "xpad", XBOX, SIX_AXES),
    "Guitar Hero": ("12ba:0100", "sony", "130-13c", "0-2 5 10-11"),
    "Logitech Dual Action": ("046d:c216", "hid-generic", "120-12b", "0-2 5 10-11"),
    "Buzz! without its driver": ("054c:0002", "hid-generic", "120-12f 2c0-2c3", "0-1"),
    "ten numbered buttons": ("1209:0003", "hid-generic", "100-109", ""),
}
NO_PADS = {
    "a keyboard's media keys": "1 1c 71-74 a3-a5 100 161 166",
    "three media keys": "71-73 100",
    "media keys with a stray joystick button": "71-74 8a-8b 8e-90 a3-a6 100 120",
    "a remote control": "71-74 100-109",
    "DualShock 4's touchpad": "110 145 14a 14d",
    "Steam Controller's dongle": "1-53 56-58 60-64 66-6f 77 7d-7f 110-114",
    "a drawing tablet's buttons": "100-108 14b",
    "a power button": "74",
}


@pytest.mark.parametrize("name", MAPPED)
def test_each_face_button_says_the_word_of_its_place(name):
    face, *device = MAPPED[name]
    words = [layout(*device)[f"key {code}"] for code in (*face, 0x136, 0x137, 0x13B)]
    assert words == [UP, RIGHT, DOWN, LEFT, OK, OK, OK]


@pytest.mark.parametrize("name", MAPPED)
def test_the_right_stick_says_nothing(name):
    _, *device = MAPPED[name]
    right = (3, 4) if 3 in codes(device[-1]) else (2, 5)
    assert not {f"axis {axis}{end}" for axis in right for end in "+-"} & layout(*device).keys()


@pytest.mark.parametrize("name", LEARNT)
def test_a_device_whose_layout_is_not_certain_is_learnt(name):
    assert layout(*LEARNT[name]) is None


@pytest.mark.parametrize("name", NO_PADS)
def test_a_device_that_is_not_for_games_is_never_opened(name):
    assert not is_pad(codes(NO_PADS[name]))
