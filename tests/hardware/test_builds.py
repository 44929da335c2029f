"""The circuits, their tables and what `kakerlak card` writes agree with the firmware."""

import csv
import re
from collections import defaultdict
from itertools import permutations

import pytest
from gpiozero.pins.pi import PiBoardInfo

from hardware.generate.circuits import header, stripboard
from hardware.generate.circuits.boards import on_boards
from hardware.generate.circuits.builds import BUSES, all_builds, net_name, on_stripboard
from hardware.generate.circuits.header import FIVE_VOLTS, GROUND
from hardware.generate.circuits.netlist import Kind, reach
from hardware.generate.outputs import HARDWARE
from hardware.generate.tables import parts
from kakerlak.bootfs import choices
from kakerlak.config import ConfigError, load_config
from kakerlak.console.settings import sections
from kakerlak.games import GAMES

each_build = pytest.mark.parametrize("build", all_builds(), ids=lambda build: build.title)


def read(path):
    return (HARDWARE / path).read_text("utf-8")


def cells(path):
    return [line.strip("| ").split(" | ") for line in read(path).splitlines() if line[:2] == "| "]


def configured(tmp_path, text):
    file = tmp_path / "kakerlak.toml"
    file.write_text(text)
    return load_config(file, sections(GAMES))


def test_the_header_is_the_one_that_gpiozero_knows():
    pins = PiBoardInfo.from_revision(0xA02082).headers["J8"].pins
    assert {number: pin.name for number, pin in pins.items()} == header.NAMES


@each_build
def test_every_signal_has_one_lead_on_its_own_pin(build):
    assert len({lead.pin for lead in build.leads}) == len(build.leads)
    wired = {lead.net: header.NAMES[lead.pin] for lead in build.leads if header.is_gpio(lead.pin)}
    wanted = {net_name(use): f"GPIO{gpio}" for gpio, use in build.wiring.uses()}
    assert wired == {net: pin for net, pin in wanted.items() if net not in ("CE1", "MISO")}


def from_the_card_command(build):
    return choices.first_configuration({**choices.BUILDS[build.name], "display.bus": build.bus})


@each_build
def test_the_card_command_gives_the_committed_pin_table(build, tmp_path):
    wiring = configured(tmp_path, from_the_card_command(build)).wiring
    rows = cells(build.path("pins", "md"))
    listed = {(int(row[1][4:]), row[2]) for row in rows if row[1][:4] == "GPIO" and row[2]}
    assert listed == set(wiring.uses())
    assert wiring == build.wiring


@pytest.mark.parametrize("build", [*all_builds(), *map(on_boards, BUSES)], ids=lambda b: b.name)
def test_the_guides_command_and_edits_give_the_builds_wiring(build, tmp_path):
    bus = " --bus spi" if build.bus == "spi" else ""
    assert f"`kakerlak card --build {build.name}{bus}`" in read(f"{build.name}/README.md")
    text = from_the_card_command(build)
    assert configured(tmp_path, text).wiring == build.wiring
    for seats in range(2, len(build.seats) + 1):
        edited = re.sub(r"# seats = \d", f"seats = {seats}", text)
        wiring = configured(tmp_path, edited).wiring
        assert wiring.seats == seats
        assert set(wiring.uses()) <= set(build.wiring.uses())


def test_the_settings_for_other_panels_and_buzzers_load(tmp_path):
    text = '[display]\ncontroller = "ssd1306"\n'
    (reset,) = re.findall(r"`(reset = .*?)`", read("panel.md"))
    (kind,) = re.findall(r"`(kind = .*?)`", read("starter/README.md"))
    text = text.replace("[display]", f"[buzzer]\n{kind}\n[display]\n{reset}")
    wiring = configured(tmp_path, text).wiring
    assert (wiring.display.reset, wiring.buzzer.kind) == (None, "active")


def test_the_mixes_are_those_that_the_firmware_accepts(tmp_path):
    mixes = [row for row in cells("mixes.md") if row[0] in ("matrix", "direct")]
    assert len(mixes) == 8
    for kind, bus, lamps, *counts in mixes:
        for seats, count in enumerate(counts, 2):
            text = (
                f'buttons.wiring = "{kind}"\nbuttons.seats = {seats}\ndisplay.bus = "{bus}"\n'
                f"lamps.enabled = {str(lamps == 'yes').lower()}"
            )
            if count == "no":
                with pytest.raises(ConfigError, match="at most"):
                    configured(tmp_path, text)
            else:
                assert len(configured(tmp_path, text).wiring.uses()) == int(count)


@each_build
def test_five_volts_never_leave_the_header(build):
    assert not {lead.pin for lead in build.leads} & set(header.pins_named(FIVE_VOLTS))
    assert reach(build.plugged(), FIVE_VOLTS) == {FIVE_VOLTS}
    assert reach(build.plugged(), GROUND) >= {lead.net for lead in build.leads}


def test_every_pod_fits_every_socket():
    for one, other in permutations(on_stripboard("i2c").seats, 2):
        assert [re.sub(r"\d", "", net) for net in one] == [re.sub(r"\d", "", net) for net in other]


@pytest.mark.parametrize("bus", ["i2c", "spi"])
def test_the_stripboard_joins_what_the_schematic_joins_and_nothing_else(bus):
    build = on_stripboard(bus)
    legs = [(stripboard.LEADS[lead.net], lead.net) for lead in build.leads_to("board")]
    for part in build.hub:
        if part.kind is not Kind.PANEL:
            legs += zip(stripboard.LEGS[part.ref], part.nets, strict=True)
    holes = [hole for hole, _ in legs] + stripboard.CUTS + stripboard.SCREWS
    assert len(set(holes)) == len(holes)

    pieces = defaultdict(set)
    for hole, net in legs:
        cuts = sum(cut.strip == hole.strip and cut < hole for cut in stripboard.CUTS)
        pieces[hole.strip, cuts].add(net)
    assert sorted(map(tuple, pieces.values())) == sorted((net,) for net in {n for _, n in legs})
    # A screw's head covers the strips on either side too.
    near_screws = {chr(ord(hole.strip) + step) for hole in stripboard.SCREWS for step in (-1, 0, 1)}
    assert not near_screws & {strip for strip, _ in pieces}


@each_build
def test_the_parts_list_has_every_part_of_the_circuit(build):
    with (HARDWARE / build.name / "parts.csv").open(encoding="ascii") as file:
        rows = [row for row in csv.DictReader(file) if row["references"]]
    refs = sorted(ref for row in rows for ref in row["references"].split())
    assert refs == sorted(part.ref for part in build.hub + build.pod)
    assert sum(int(row["per seat"]) for row in rows) == len(build.pod)
    assert sum(int(row["for the hub"]) for row in rows) == len(build.hub)


@each_build
def test_every_tied_cable_end_has_a_tie_and_a_stop(build):
    (ties,) = (item for item in parts.items(build) if item.name == "Cable tie")
    seats = len(build.seats)
    in_pods, in_hub, power_and_hdmi = seats, seats, 2
    assert ties.quantity(seats) >= 2 * (in_pods + in_hub + power_and_hdmi)


@each_build
def test_the_schematic_names_every_part_and_lead(build):
    drawing = read(build.path("schematic", "svg"))
    for lead in build.leads:
        assert f">{header.NAMES[lead.pin]}, pin {lead.pin}<" in drawing
    for part in build.hub + build.pod:
        assert re.search(rf">{part.ref}\b", drawing), part.ref


@pytest.mark.parametrize("build", [on_boards("spi"), *all_builds()], ids=lambda b: b.name + b.bus)
def test_every_hub_has_a_speaker_and_a_way_out_for_hdmi(build):
    bought = {item.name for item in parts.items(build) if item.quantity(2)}
    assert {"Speaker", "USB lead", "HDMI lead"} <= bought
