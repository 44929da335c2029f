"""Plugs and presses a rig's modelled pads."""

from kakerlak.ui.buttons import Press

NONE = 'buttons.wiring = "none"'
HANDS = ["tomato lettuce pepper cauliflower tomato lettuce"] * 2


def tap(rig, pad, code="BTN_SOUTH", value=1, rest=0):
    rig.board.pads.report(pad, code, value)
    rig.wait(60)
    rig.board.pads.report(pad, code, rest)
    rig.wait(140)


def plug(rig, *pads, kind="gamepad", **options):
    for pad in pads:
        rig.board.pads.plug(pad, kind, **options)
    rig.wait(100)


def seats(rig):
    return [(event["pad"], event["seat"]) for event in rig.seen("pad")]


def listen(rig):
    """Collects the presses and releases that reach the console."""
    heard, step = [], rig.app.console.step
    rig.app.console.step = lambda now, events, settled: (
        heard.extend(events) or step(now, events, settled)
    )
    return heard


def buttons(heard):
    return [event.button.value for event in heard if isinstance(event, Press)]
