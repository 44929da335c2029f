"""What the service menu's screens share."""

from kakerlak.console.views.screen import BACK, Key, Screen
from kakerlak.ui import widgets
from kakerlak.ui.buttons import LEFT, OK, Press, Switch
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.translation import N_, _


class Check(Screen):
    """A test of the hardware. Any press may be part of it, so the pause hold is the way out."""

    faces_seat = False
    music_from = ""
    takes_pause_hold = True
    hears_stuck_buttons = True

    def on_pause_hold(self) -> None:
        self.go_back()

    def list_keys(self) -> list[Key]:
        return [Key(None, N_("Back"), "back", on_touch=self.go_back)]


class Steps(Check):
    """A check in steps. Left on any seat goes back, and any other press goes one step on."""

    step = 0

    def press(self, press: Press) -> None:
        if press.button is LEFT:
            self.go_back()
        else:
            self.step += 1
            self.enter()

    def list_keys(self) -> list[Key]:
        return [BACK, Key(OK, N_("Next"), "right")]

    def draw_footer(self, canvas: Canvas) -> None:
        widgets.footer(canvas, (LEFT, _("Back")), (OK, _("Next")))


def switch_name(switch: Switch) -> str:
    seat, button = switch
    return f"{_('Seat {number}').format(number=seat)}: {_(widgets.BUTTON_NAMES[button])}"
