"""How the two schematics are laid out. KiCad's parity check proves that they match the circuit."""

from hardware.generate.boards import circuit, symbols
from hardware.generate.boards.layout import Board
from hardware.generate.boards.sheet import Sheet
from hardware.generate.builds import BUTTON_NETS
from hardware.generate.header import GROUND, SUPPLY

_COLUMNS = [circuit.CORES.index(net) for net in BUTTON_NETS]
_ROW, _LAMP, _SPARE = (circuit.CORES.index(core) for core in ("ROW", "LAMP", "SPARE"))


def schematic(board: Board) -> str:
    return (_hat if board.name == "hat" else _pod)(board).finished()


def _hat(board: Board) -> Sheet:
    sheet = Sheet(board, "A3")
    _headers(sheet)
    _buzzer(sheet)
    _power_button(sheet)
    _supply(sheet)
    sheet.note(
        (58, 7),
        "Seats",
        "A low on ROW selects a seat: U1 then sinks its buttons and its lamp.",
        "The lamp's diode and the spare contact keep out Power over Ethernet.",
    )
    sheet.note((128, 7), "Button columns", "All seats share them. A press pulls one low.")
    tops = [17 + 14 * index for index in range(len(circuit.SEATS))]
    for seat, y in zip(circuit.SEATS, tops, strict=True):
        _seat(sheet, seat, y)
    for number in range(1, len(BUTTON_NETS) + 1):
        x = _bus_x(number)
        sheet.wire((x, tops[0] + number), (x, tops[-1] + number))
        _column(sheet, number, tops[number - 1] + 9)
    return sheet


def _bus_x(number: int) -> float:
    return 116 + 1.5 * number


def _headers(sheet: Sheet) -> None:
    sheet.note((7, 7), "Raspberry Pi", "Nothing uses its 5 V.")
    sheet.put("J7", (19, 14), name_at=(0, -2.6))
    sheet.end("J7", *range(40))
    sheet.note((37, 7), "Panel", "Use one header, and set the", "jumper for the same bus.")
    for ref, y, pins in (("J8", 15, 7), ("J9", 30, 7), ("JP1", 45, 3)):
        sheet.put(ref, (44, y), name_at=(3, -2.6))
        sheet.end(ref, *range(pins))


def _buzzer(sheet: Sheet) -> None:
    sheet.note((7, 50), "Buzzer")
    _, minus = sheet.put("BZ1", (27, 56), 270)
    anode, cathode = sheet.put("D40", (21, 56), 90, name_at=(-2.8, -0.4))
    coil, low = sheet.put("R32", (27, 62), 270)
    collector, base, _ = sheet.put("Q1", (26, 68), name_at=(3.5, -0.4))
    _, out = sheet.put("R31", (16, 68))
    sheet.end("BZ1", 0, length=2)
    sheet.wire(cathode, (21, 53.5), (27, 53.5))
    sheet.wire(anode, (21, 59), (27, 59))
    sheet.wire(minus, coil)
    sheet.wire(low, collector)
    sheet.wire(out, base)
    sheet.name("D40", 0, (23, 59))
    sheet.name("Q1", 0, (27, 65))
    sheet.name("Q1", 1, (20, 68))
    sheet.end("R31", 0)
    sheet.end("Q1", 2)


def _power_button(sheet: Sheet) -> None:
    sheet.note(
        (7, 77),
        "Power button",
        f"Held, it shuts the Pi down through GPIO{circuit.POWER_GPIO}. "
        f"Through GPIO{circuit.WAKE_GPIO} it starts it again.",
    )
    _, key = sheet.put("R61", (16, 83))
    _, wake = sheet.put("R62", (16, 89))
    anode, cathode = sheet.put("D42", (25, 89))
    switch, _ = sheet.put("SW1", (43, 86), 270)
    _, guard = sheet.put("D41", (34, 86), 90)
    sheet.wire(key, (43, 83), switch)
    sheet.wire(wake, anode)
    sheet.wire(cathode, (30, 89), (30, 83))
    sheet.wire(guard, (34, 83))
    sheet.name("R61", 1, (36, 83))
    sheet.name("R62", 1, (19, 89))
    for ref, index in (("R61", 0), ("R62", 0), ("SW1", 1), ("D41", 0)):
        sheet.end(ref, index)


def _supply(sheet: Sheet) -> None:
    sheet.note((7, 96), "Supply", "C1 is by the buzzer, and C2 by U1.")
    low, high = sheet.put("U1", (36, 105), unit=len(circuit.GATES) + 1, name_at=(3.8, -0.4))
    for ref, x in (("C1", 21), ("C2", 28)):
        plus, minus = sheet.put(ref, (x, 105), 270)
        sheet.wire(plus, (x, 102))
        sheet.wire(minus, (x, 108))
    for net, y, leg, outward in ((SUPPLY, 102, high, 90), (GROUND, 108, low, 270)):
        sheet.wire((10, y), (36, y), leg)
        sheet.supply(net, (10, y), outward)
        sheet.wire((15, y), (15, y - 1))
        sheet.supply(symbols.SOURCE.name, (15, y - 1), 90)


def _seat(sheet: Sheet, seat: int, y: float) -> None:
    socket = sheet.put(f"J{seat}", (108, y), name_at=(0, -2.6))
    sheet.end(f"J{seat}", _SPARE)
    for number, index in enumerate(_COLUMNS, 1):
        sheet.wire(socket[index], (_bus_x(number), y + number))

    # The buffers' pins are not numbered in the same order on both sides of the chip.
    into, out = sorted(sheet.put("U1", (72, y), unit=seat, name_at=(0.8, -2.6)))
    _, pulled = sheet.put(f"R4{seat}", (63, y - 2), 270)
    before, after = sheet.put(f"R{seat}", (83, y))
    _, guard = sheet.put(f"D{seat}", (88, y + 2), 90)
    sheet.wire((58, y), into)
    sheet.wire(pulled, (63, y))
    sheet.wire(out, before)
    sheet.wire(after, socket[_ROW])
    sheet.wire(guard, (88, y))
    sheet.end(f"R4{seat}", 0, length=0)
    sheet.end(f"D{seat}", 0, length=0)
    sheet.name(f"R4{seat}", 1, (58, y))
    sheet.name(f"R{seat}", 0, (75.5, y))
    sheet.name(f"R{seat}", 1, (97, y))

    y += 6
    lamp, limited = sheet.put(f"R1{seat}", (72, y))
    anode, cathode = sheet.put(f"D1{seat}", (83, y))
    _, guard = sheet.put(f"D2{seat}", (95, y + 2), 90)
    sheet.wire((58, y), lamp)
    sheet.wire(limited, anode)
    sheet.wire(cathode, socket[_LAMP])
    sheet.wire(guard, (95, y))
    sheet.end(f"D2{seat}", 0, length=0)
    sheet.name(f"R1{seat}", 0, (58, y))
    sheet.name(f"R1{seat}", 1, (75.5, y))
    sheet.name(f"D1{seat}", 1, (97, y))


def _column(sheet: Sheet, number: int, y: float) -> None:
    _, pulled = sheet.put(f"R2{number}", (139, y - 2), 270)
    _, guard = sheet.put(f"D3{number}", (135, y + 2), 90)
    cable, _ = sheet.put(f"R5{number}", (147, y))
    sheet.wire((_bus_x(number), y), cable)
    sheet.wire(pulled, (139, y))
    sheet.wire(guard, (135, y))
    sheet.end(f"R2{number}", 0, length=0)
    sheet.end(f"D3{number}", 0, length=0)
    sheet.end(f"R5{number}", 1)
    sheet.name(f"R5{number}", 0, (125.5, y))


def _pod(board: Board) -> Sheet:
    sheet = Sheet(board, "A4")
    sheet.note(
        (10, 9),
        "One seat",
        "The buttons and the lamp are on leads, each in a two-way socket.",
        "The diodes keep one seat's presses from showing at another.",
    )
    socket = sheet.put("J1", (34, 32), name_at=(0, -2.6))
    sheet.end("J1", _SPARE)
    anode, cathode = sheet.put("LED1", (20, 35), 90, name_at=(-3, -0.4))
    sheet.wire(socket[_LAMP], (20, 38), anode)
    sheet.wire(socket[_ROW], (20, 32))
    sheet.wire(cathode, (20, 17), (88, 17), (88, 52.5))
    sheet.name("LED1", 0, (23, 38))
    sheet.name("LED1", 1, (23, 32))
    for number, index in enumerate(_COLUMNS, 1):
        y, bend = 17.5 + 7 * number, 46 - 2 * abs(number - 3)
        column, closed = sheet.put(f"SW{number}", (64, y))
        anode, cathode = sheet.put(f"D{number}", (78, y))
        sheet.wire(socket[index], (bend, socket[index][1]), (bend, y), column)
        sheet.wire(closed, anode)
        sheet.wire(cathode, (88, y))
        sheet.name(f"SW{number}", 0, (52, y))
        sheet.name(f"SW{number}", 1, (69, y))
    return sheet
