"""The HAT and the pod board agree with the firmware, the Pi and the guide. No KiCad is needed."""

import csv
import math
import re

import pytest

from hardware.generate.circuits import boards, header
from hardware.generate.circuits.builds import (
    BUSES,
    BUTTON_NETS,
    MATRIX_CORES,
    PANEL_CONTACTS,
    all_builds,
    on_stripboard,
)
from hardware.generate.circuits.header import FIVE_VOLTS, GROUND, SUPPLY
from hardware.generate.circuits.netlist import Kind
from hardware.generate.outputs import HARDWARE
from hardware.generate.tables import effort, parts
from kakerlak.drivers.gpio.wiring import default_wiring
from tests.hardware.sizes import MM

POWER_GPIO = 1
HAT, POD = boards.hat(), boards.pod()
PARTS = {part.ref: part for part in HAT.parts}
each_board = pytest.mark.parametrize("board", [HAT, POD], ids=lambda board: board.name)


def rows(path):
    with (HARDWARE / path).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def gpio_net(gpio):
    return PARTS["J7"].nets[header.pin_of(gpio) - 1]


def contacts_reached(net, bus):
    """The sockets and cores that a net leads to through the jumper, series parts and buffers."""
    spi, lamp, i2c = PARTS["JP1"].nets
    links = [{lamp, spi if bus == "spi" else i2c}]
    links += [{PARTS["U1"].nets[pin - 1] for pin in gate} for gate in boards.GATES]
    links += [set(p.nets) for p in HAT.parts if p.kind is Kind.RESISTOR]
    reached = {net}
    for _ in links:
        reached |= {n for link in links if link & reached and SUPPLY not in link for n in link}
    return {
        (seat, core)
        for seat in boards.SEATS
        for core, on in zip(POD.fitted["J1"].part().nets, PARTS[f"J{seat}"].nets, strict=True)
        if on in reached
    }


@pytest.mark.parametrize("bus", BUSES)
def test_each_default_pin_reaches_its_own_contacts_and_no_others(bus):
    wiring = default_wiring("matrix", bus)
    for core, pins in (("ROW", wiring.buttons.rows), ("LAMP", wiring.lamps)):
        for seat, gpio in enumerate(pins, 1):
            assert contacts_reached(gpio_net(gpio), bus) == {(seat, core)}
    for core, gpio in zip(BUTTON_NETS, wiring.buttons.columns, strict=True):
        assert contacts_reached(gpio_net(gpio), bus) == {(seat, core) for seat in boards.SEATS}
    assert gpio_net(wiring.buzzer.pin) == PARTS["R31"].nets[0]


def test_each_panel_header_is_on_its_buss_pins():
    def panel(bus):
        return dict(zip(PANEL_CONTACTS, PARTS[{"spi": "J8", "i2c": "J9"}[bus]].nets, strict=True))

    spi, i2c = (default_wiring("matrix", bus).display for bus in ("spi", "i2c"))
    pins = map(gpio_net, (10, 11, 8, spi.data_command, spi.reset))
    assert list(panel("spi").values()) == [SUPPLY, GROUND, *pins]
    data, clock, reset = map(gpio_net, (2, 3, i2c.reset))
    assert list(panel("i2c").values()) == [SUPPLY, GROUND, data, clock, GROUND, GROUND, reset]


def test_the_power_buttons_pin_is_free_in_every_default_build():
    for build in all_builds():
        assert POWER_GPIO not in dict(build.wiring.uses())
    assert gpio_net(POWER_GPIO) == PARTS["R61"].nets[0]
    guide = (HARDWARE / "boards/README.md").read_text("utf-8")
    assert f"dtoverlay=gpio-shutdown,gpio_pin={POWER_GPIO}," in guide


def test_five_volts_reach_nothing():
    assert {PARTS["J7"].nets[pin - 1] for pin in header.pins_named(FIVE_VOLTS)} == {boards.UNUSED}


def test_every_line_that_leaves_the_hub_has_a_suppressor_and_meets_no_chip_directly():
    leaving = {net for seat in boards.SEATS for net in PARTS[f"J{seat}"].nets} - {GROUND}
    assert len(leaving) == 5 + 6 + 6
    assert leaving <= {part.nets[1] for part in HAT.parts if part.kind is Kind.SUPPRESSOR}
    assert not leaving & {*PARTS["J7"].nets, *PARTS["U1"].nets}


def test_the_hat_sits_on_the_header_as_the_pis_drawing_shows():
    pads = {pad.number: pad.at for pad in HAT.fitted["J7"].pads}
    one, two, last = pads["1"], pads["2"], pads["40"]
    assert HAT.fitted["J7"].below
    # Pin 1 is at the card's end, in the row away from the Pi's edge.
    assert (one, two, last) == ((-24.13, 1.27), (-24.13, -1.27), (24.13, -1.27))
    assert HAT.holes[:2] == [(side * MM["pi_holes_along"] / 2, 0) for side in (-1, 1)]
    over_the_pi = [x for x, y in HAT.outline if y > -MM["pi_hole_inset"]]
    assert max(over_the_pi) <= MM["pi_sockets_from"] - MM["pi_header_along"]


@each_board
def test_the_sockets_open_at_the_far_edge(board):
    edge = min(y for _, y in board.outline)
    outward = [part.ref for part in board.parts if part.kind is Kind.SOCKET or part.name == "power"]
    assert len(outward) == (7 if board is HAT else 1)
    assert all(-0.1 <= board.fitted[ref].body[1] - edge <= 0.4 for ref in outward)


@each_board
def test_no_socket_takes_a_network_telephone_or_usb_plug(board):
    libraries = {fitted.footprint.partition(":")[0] for fitted in board.fitted.values()}
    inside_the_box = {"Connector_JST", "Connector_PinHeader_2.54mm", "Connector_PinSocket_2.54mm"}
    assert {name for name in libraries if "Connector" in name} - inside_the_box == {"Connector_IDC"}


def test_a_pod_board_is_the_stripboards_pod():
    def circuit(build):
        return {(part.ref, part.kind, part.nets) for part in build.pod}

    assert POD.fitted["J1"].part().nets == MATRIX_CORES
    assert circuit(boards.on_boards("spi")) == circuit(on_stripboard("spi"))


def nearest_word(board, place, among):
    return min((math.dist(at, place), word) for word, at in board.words if word in among)[1]


def test_the_silkscreen_names_each_socket_and_pin_rightly():
    for part in POD.parts:
        if part.kind in (Kind.SWITCH, Kind.LED):
            assert nearest_word(POD, POD.fitted[part.ref].middle, MATRIX_CORES) == part.nets[0]
    for pad in POD.fitted["LED1"].pads:
        assert nearest_word(POD, pad.at, ("+", "-")) == ("+" if pad.net == "LAMP" else "-")
    for seat in boards.SEATS:
        x, _ = HAT.fitted[f"J{seat}"].middle
        assert nearest_word(HAT, (x, -30), list("123456")) == str(seat)
    for pad in (*HAT.fitted["J8"].pads, *HAT.fitted["J9"].pads):
        assert nearest_word(HAT, pad.at, PANEL_CONTACTS) == PANEL_CONTACTS[int(pad.number) - 1]
    jumper = [nearest_word(HAT, pad.at, ("SPI", "I2C")) for pad in HAT.fitted["JP1"].pads]
    assert jumper[::2] == ["SPI", "I2C"]


@each_board
def test_the_factorys_lists_have_every_part_once(board):
    refs = sorted(part.ref for part in board.parts)
    listed = rows(f"boards/{board.name}-parts.csv")
    assert sorted(ref for row in listed for ref in row["Designator"].split(",")) == refs
    assert all(row["Manufacturer"] and row["MPN"] for row in listed)
    placed = rows(f"boards/{board.name}-placement.csv")
    assert sorted(row["Ref"] for row in placed) == refs
    assert {row["Ref"] for row in placed if row["Side"] == "bottom"} == {"J7"} & set(refs)


def test_the_design_page_has_the_circuits_contacts_and_values():
    page = (HARDWARE / "boards/design.md").read_text("utf-8")
    for cores, refs in ((BUTTON_NETS, ("R21", "R51")), (["LAMP"], ["R11"]), (["ROW"], ["R1"])):
        contacts = ", ".join(str(MATRIX_CORES.index(core) + 1) for core in cores)
        (line,) = re.findall(rf"^\| {contacts} \|.*", page, re.MULTILINE)
        assert all(PARTS[ref].label in line for ref in refs)


def test_six_seats_on_assembled_boards_take_under_40_joints_and_no_crimps():
    for bus in BUSES:
        work = effort.of(boards.on_boards(bus), 6)
        assert (work.joints < 40, work.crimps) == (True, 0)


def test_the_stripboards_count_is_the_one_made_by_hand():
    hub = 6 * 8 + 19 * 2 + 2 + 2 + 2 + 3 + 20
    work = effort.of(on_stripboard("spi"), 6)
    assert (work.joints, work.crimps) == (hub + 6 * (5 * 2 + 2), 6 * (5 + 8))


@pytest.mark.parametrize(
    "build", [boards.on_boards("spi"), *all_builds()], ids=lambda b: b.name + b.bus
)
def test_a_build_with_joints_lists_solder(build):
    if effort.of(build, len(build.seats)).joints:
        assert "Solder" in [item.name for item in parts.items(build)]
