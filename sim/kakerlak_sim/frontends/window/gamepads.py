"""Plugs the laptop's own gamepads into the modelled Pi, so that the real driver reads them."""

import pygame
from pygame._sdl2 import controller

from kakerlak_sim.frontends.live import Live
from kakerlak_sim.pads import MOST_PADS

# SDL names every pad's buttons by their place on an Xbox pad.
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "BTN_SOUTH",
    pygame.CONTROLLER_BUTTON_B: "BTN_EAST",
    pygame.CONTROLLER_BUTTON_X: "BTN_WEST",
    pygame.CONTROLLER_BUTTON_Y: "BTN_NORTH",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "BTN_TL",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "BTN_TR",
    pygame.CONTROLLER_BUTTON_START: "BTN_START",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "BTN_DPAD_UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "BTN_DPAD_DOWN",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "BTN_DPAD_LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "BTN_DPAD_RIGHT",
}
# With what divides SDL's range to give the modelled pad's.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("ABS_X", 1),
    pygame.CONTROLLER_AXIS_LEFTY: ("ABS_Y", 1),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("ABS_Z", 128),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("ABS_RZ", 128),
}


class Gamepads:
    """The pads that SDL knows a layout for, each as a modelled pad with a number of its own."""

    def __init__(self, live: Live) -> None:
        self._live = live
        self._pads = live.machine.board.pads
        self._open: dict[int, tuple[int, controller.Controller]] = {}
        """By SDL's instance. A pad reports only while it is open."""
        controller.init()

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._add(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED if event.instance_id in self._open:
                self._pads.unplug(self._open.pop(event.instance_id)[0])
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                if not self._live.thaw():
                    self._report(event, _BUTTONS[event.button], 1)
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                self._report(event, _BUTTONS[event.button], 0)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES and not self._live.frozen:
                code, divisor = _AXES[event.axis]
                self._report(event, code, event.value // divisor)

    def close(self) -> None:
        self._open.clear()
        controller.quit()

    def _add(self, index: int) -> None:
        try:
            pad = controller.Controller(index)
        except pygame.error:
            return  # It has gone again already.
        instance = pad.as_joystick().get_instance_id()
        free = [number for number in range(1, MOST_PADS + 1) if number not in self._pads.plugged]
        if free and instance not in self._open:
            self._open[instance] = free[0], pad
            self._pads.plug(free[0])

    def _report(self, event: pygame.Event, code: str, value: int) -> None:
        if event.instance_id in self._open:
            self._pads.report(self._open[event.instance_id][0], code, value)
