from kakerlak.commands import startup_error
from kakerlak.console.service.learn import SKIP_SECONDS
from kakerlak.ui.buttons import LEFT, OK, OWNER_HOLD, Button
from kakerlak.ui.scene import Scene
from kakerlak.ui.translation import _

TWO_SEATS = "buttons.seats = 2"


def tour(boot):
    rig = boot()
    rig.join(1)
    rig.hold(1, OWNER_HOLD, 4100)
    rig.press(1, *rig.config.owner_code[:2])
    yield "code", rig.picture()
    rig.press(1, *rig.config.owner_code[2:])
    yield "owner", rig.picture()
    rig.choose("Clear a player")
    rig.point_at("Fish")
    rig.choose("Owl")
    rig.choose("No")
    yield "clear-a-player", rig.picture()
    rig.press(1, LEFT)
    rig.choose("Reset")
    yield "reset", rig.picture()
    rig.choose("No", "Service")
    yield "service", rig.picture()
    yield from checks(rig)
    rig.press(1, LEFT)
    rig.choose("Shut down")
    yield "shutdown", rig.picture()
    yield from diodes(boot)
    rig = boot(panel="sh1106")
    rig.wait(500)
    yield "panel-question", rig.picture()
    text = _("A pin cannot be used. To see why, run: kakerlak doctor")
    scene = Scene(rig.scene.stage)
    scene.draw_stage = lambda canvas: startup_error.draw_stage(canvas, text)
    scene.stage.open(scene)
    rig.app.loop.wake()
    rig.wait(100)
    yield "cannot-start", startup_error.picture(text, 0)

    rig = boot(config='owner.boot_into = "service"')
    rig.choose("Buttons")
    rig.board.switches.wear(3, Button.LETTUCE)
    for seat in (1, 2, 3):
        rig.hold(seat, [Button.LETTUCE], 200)
    yield "worn-switch", rig.picture()


def checks(rig):
    rig.choose("Buttons")
    rig.press(1, *Button, *["tomato"] * 11)
    rig.press(2, "pepper", "pepper", OK)
    rig.board.down(2, OK)
    rig.wait(100)
    yield "buttons", rig.picture()
    rig.board.up(2, OK)
    rig.hold_pause(1)
    for check in ("Display", "Buzzer", "Lamps"):
        rig.choose(check)
        yield check.lower(), rig.picture()
        rig.press(1, LEFT)
    rig.choose("Speaker")
    yield "speaker-missing", rig.picture()
    # Its count of lines changes with the voice, so that page has no reference.
    rig.board.speaker.plug()
    rig.wait(2500)
    rig.board.speaker.stalled = True
    rig.wait(1500)
    yield "speaker-stalled", rig.picture()
    rig.board.speaker.unplug()
    rig.press(1, LEFT)
    rig.point_at("Panel type")
    rig.choose("Learn wires")
    yield "learn", rig.picture()
    rig.press(1, "lettuce", "tomato", "pepper", "cauliflower", OK)
    rig.wait(5 * SKIP_SECONDS * 1000 + 500)
    yield "learnt", rig.picture()
    rig.press(1, LEFT)
    rig.choose("Learn wires")
    rig.press(1, *Button)
    rig.wait(5 * SKIP_SECONDS * 1000 + 500)
    rig.press(1, LEFT)


def diodes(boot):
    rig = boot(config=f'{TWO_SEATS}\nowner.boot_into = "service"')
    rig.choose("Diodes")
    yield "diodes", rig.picture()
    hold_seat(rig, 1)
    yield "diodes-second-seat", rig.picture()
    hold_seat(rig, 2)
    let_go(rig)
    yield "diodes-good", rig.picture()

    rig = boot(config='buttons.seats = 3\nowner.boot_into = "service"')
    rig.board.remove_diode(2, Button.PEPPER)
    rig.choose("Diodes")
    for pair in ((1, 2), (3, 2)):
        for seat in pair:
            hold_seat(rig, seat)
        let_go(rig)
    yield "diodes-missing", rig.picture()


def hold_seat(rig, seat):
    for button in Button:
        rig.board.down(seat, button)
    rig.wait(2000)


def let_go(rig):
    for seat in rig.config.table.seats:
        for button in Button:
            rig.board.up(seat, button)
    rig.wait(200)
