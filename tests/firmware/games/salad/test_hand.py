"""The hand that shows a press."""

import pytest

from kakerlak.ui import hand
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas


def frame(button, seconds, size, hold=False):
    canvas = Canvas()
    hand.draw(canvas, button, 4, 4, seconds, size=size, hold=hold)
    return canvas.picture()


@pytest.mark.parametrize("size", [hand.LARGE, hand.SMALL])
def test_it_keeps_to_its_room_and_never_hides_which_button_it_presses(size):
    for step in range(round(hand.PRESS_SECONDS / hand.STEP)):
        frames = [frame(button, step * hand.STEP, size) for button in Button]
        assert len(set(frames)) == len(frames)
        for whole in frames:
            inside = whole.cropped(4, 4, size.width, size.height)
            assert inside.bits.bit_count() == whole.bits.bit_count()


def test_a_press_repeats_and_a_hold_fills_its_ring():
    def lit(seconds, hold):
        return frame(Button.PEPPER, seconds, hand.LARGE, hold).bits.bit_count()

    assert lit(0, False) == lit(hand.PRESS_SECONDS, False) != lit(hand.CONTACT_SECONDS, False)
    ring = [lit(hand.CONTACT_SECONDS + step * 2 * hand.STEP, True) for step in range(5)]
    assert ring == sorted(set(ring))
