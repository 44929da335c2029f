"""Draws the owner's screens, the checks of the hardware and the learning of a gamepad."""

from collections.abc import Collection, Mapping, Sequence

from kakerlak.console.views.stage import parts
from kakerlak.console.views.stage.parts import LEFT_EDGE, MIDDLE, RIGHT_EDGE
from kakerlak.kit.stage import art, panels, prompts, rooms, sparkle
from kakerlak.kit.stage.art import INK
from kakerlak.ui.buttons import LEFT, OK, RIGHT, Button, Switch
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.translation import _

_KEYS_Y = 158
_MOST_SUSPECTS = 18


def draw_message(canvas: Canvas, title: str, icon: str, text: str) -> None:
    """Draws a page with a message beside one of the stage's icons."""
    _draw_page(canvas, title)
    with canvas.moved(0, 14):
        parts.draw_message(canvas, art.icon(icon), text)


def draw_oled_check(canvas: Canvas) -> None:
    """Sends the viewer to the OLED, as a copy of its test picture here would always look right."""
    draw_message(canvas, _("Display"), "eye", _("Look at the small display."))


def draw_keys(canvas: Canvas, go_on: str = "", *, back: str = "") -> None:
    """Draws what the cauliflower does, and the cockroach if it does anything."""
    prompts.hint(canvas, LEFT, back or _("Back"), LEFT_EDGE, _KEYS_Y, touch=LEFT)
    if go_on:
        prompts.hint(canvas, OK, go_on, RIGHT_EDGE, _KEYS_Y, touch=OK, align="right")


def draw_code(canvas: Canvas, entered: int, length: int) -> None:
    _draw_page(canvas, _("Owner's code"))
    canvas.draw_centred(panels.panel(152, 70), 96, 100)
    canvas.draw_centred(art.icon("lock"), 96, 86)
    parts.draw_steps(canvas, entered, length, 96, 118)
    for button in Button:
        across, along = prompts.pod_offset(button, 32)
        prompts.draw_button(canvas, button, 230 + across, 92 + along, touch=button)


def draw_buttons(
    canvas: Canvas,
    presses: Mapping[Switch, int],
    down: Collection[Switch],
    worn: Collection[Switch],
    last: tuple[Switch, str] | None,
) -> None:
    """Draws each switch's count of presses, and a few words about the `last` that was pressed."""
    _draw_page(canvas, _("Buttons"))
    seats = canvas.table.seats
    canvas.draw(panels.panel(190, 28 + 18 * len(seats)), LEFT_EDGE, 35)
    for column, button in enumerate(Button):
        x = 56 + 32 * column
        canvas.draw_centred(art.vegetable(button, 16), x, 47)
        for seat in seats:
            switch, y = (seat, button), 48 + 18 * seat
            paint = panels.GOLD if switch in down else panels.WHITE
            canvas.draw_centred(panels.panel(30, 17, paint), x, y)
            if switch in worn:
                canvas.draw_centred(art.icon("warning", 16), x, y)
            elif count := presses.get(switch):
                panels.write(canvas, str(count % 100), x, y - 5)
    for seat in seats:
        panels.write(canvas, str(seat), 29, 43 + 18 * seat)
    canvas.draw(panels.panel(92, 86), 212, 35)
    if last:
        (seat, button), words = last
        canvas.draw_centred(art.number(seat, 20), 238, 62)
        canvas.draw_centred(art.vegetable(button, 32), 268, 60)
        panels.paragraph(canvas, words, 216, 82, 84, 32)
    _draw_way_out(canvas, 258, 138)


def draw_wanted(canvas: Canvas, switch: Switch) -> None:
    """Draws the button whose wire is being learnt."""
    seat, button = switch
    _draw_page(canvas, _("Learn wires"))
    canvas.draw_centred(panels.panel(240, 88), MIDDLE, 88)
    canvas.draw_centred(art.vegetable(button, 64), 88, 87)
    panels.write(canvas, _("Press at seat"), 200, 57, room=140)
    canvas.draw_centred(art.number(seat), 200, 102)
    panels.caption(canvas, _("Wait 10 s to skip the seat"), 138)


def draw_held(canvas: Canvas, text: str, seats: Sequence[int], down: Collection[Switch]) -> None:
    """Draws what to do in the check of the diodes, and which buttons of `seats` are down."""
    _draw_page(canvas, _("Diodes"))
    panels.caption(canvas, text, 38)
    for row, seat in enumerate(seats):
        y = 92 + 30 * row
        canvas.draw(panels.panel(176, 28), 32, y - 14)
        panels.write(canvas, str(seat), 46, y - 5)
        for place, button in enumerate(Button):
            x = 74 + 28 * place
            canvas.draw_centred(art.vegetable(button, 16), x, y - 1)
            if (seat, button) in down:
                canvas.draw(art.icon("tick", 12), x, y - 1)
    _draw_way_out(canvas, 258, 138)


def draw_suspects(canvas: Canvas, suspects: Sequence[Switch]) -> None:
    _draw_page(canvas, _("No diode at"))
    canvas.draw(panels.panel(264, 96), 28, 42)
    for place, (seat, button) in enumerate(suspects[:_MOST_SUSPECTS]):
        x, y = 42 + place % 6 * 42, 60 + place // 6 * 29
        panels.write(canvas, str(seat), x, y - 4)
        canvas.draw_centred(art.vegetable(button, 24), x + 18, y)


def draw_lamps(canvas: Canvas, lit: Collection[int]) -> None:
    _draw_page(canvas, _("Lamps"))
    seats = canvas.table.seats
    for seat in seats:
        x = MIDDLE + (2 * seat - 1 - len(seats)) * 24
        canvas.draw_centred(panels.panel(44, 68, panels.PAPER if seat in lit else "xxk"), x, 88)
        sun = art.icon("sun")
        canvas.draw_centred(sun if seat in lit else sun.silhouette(INK), x, 76)
        canvas.draw_centred(art.number(seat, 20), x, 107)


def draw_pad(
    canvas: Canvas, learnt: Collection[Button], wanted: Button | None, seconds: float
) -> None:
    """Draws the emblem for which a gamepad's button is wanted, over those that are learnt."""
    rooms.draw(canvas, "wallpaper")
    canvas.draw(panels.panel(240, 100), 40, 18)
    canvas.draw_centred(art.vegetable(wanted, 64) if wanted else art.icon("tick"), 88, 66)
    canvas.draw_centred(art.icon("right", 16), 142, 66)
    canvas.draw_centred(art.icon("pad", 80), 212, 60)
    if wanted:
        prompts.draw_hand(canvas, 228, 56, seconds)
    else:
        sparkle.twinkle(canvas, 88, 66, seconds)
    for place, button in enumerate(Button):
        x, picture = MIDDLE + (place - 2) * 44, art.vegetable(button, 32)
        paint = panels.GOLD if button is wanted else panels.PAPER
        canvas.draw_centred(panels.panel(40, 40, paint), x, 146)
        canvas.draw_centred(picture if button in learnt else picture.silhouette("t"), x, 145)


def _draw_page(canvas: Canvas, title: str) -> None:
    rooms.draw(canvas, "wallpaper")
    panels.title(canvas, title)


def _draw_way_out(canvas: Canvas, x: int, y: int) -> None:
    """Draws the two buttons that are held together to leave, as any press is part of the check."""
    for across, button in ((-10, LEFT), (10, RIGHT)):
        canvas.draw_centred(art.vegetable(button, 16), x + across, y)
    panels.write(canvas, _("hold: back"), x, y + 14, room=90, colour="w")
