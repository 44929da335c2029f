from tests.firmware.console.pads import plug, tap
from tests.firmware.console.test_pad_learning import ARCADE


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
