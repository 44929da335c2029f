from kakerlak.ui.buttons import Button
from tests.firmware.console.test_gamepads import ARCADE, plug, tap


def tour(boot):
    rig = boot()
    plug(rig, 1, kind="arcade")
    tap(rig, 1, ARCADE[0])
    yield "learn", rig.picture()
    for code in ARCADE[:3]:
        tap(rig, 1, code)
    yield "learn-fourth", rig.picture()
    for code in ARCADE[3:]:
        tap(rig, 1, code)
    yield "learnt", rig.picture()

    rig = boot(config='owner.boot_into = "service"')
    rig.choose("Buttons")
    rig.board.switches.wear(3, Button.LETTUCE)
    for seat in (1, 2, 3):
        rig.hold(seat, [Button.LETTUCE], 200)
    yield "worn-switch", rig.picture()
