"""What a child can put into the boxes, or press on, measured from the meshes and laser files."""

import math
from collections import defaultdict

import pytest

from hardware.generate.circuits import boards
from hardware.generate.circuits.boards import SEATS, on_boards
from hardware.generate.circuits.builds import all_builds
from hardware.generate.enclosure.sizes import button_places
from hardware.generate.outputs import HARDWARE
from hardware.generate.tables import parts
from tests.hardware.libraries import need_libraries
from tests.hardware.sizes import MM, SIZES

need_libraries("trimesh", "ezdxf")

import numpy as np  # noqa: E402
import trimesh  # noqa: E402

from hardware.generate.enclosure import openscad  # noqa: E402
from tests.hardware.test_enclosure import Plate, corners, dxf_cuts, mesh  # noqa: E402

WIDEST = 10
SHEET = SIZES["sheet"]
HAT, POD = boards.hat(), boards.pod()
HAT_AT = np.add(SIZES["pi_at"], SIZES["pi_header"])
HAT_TOP = SIZES["spacer"] + MM["pi_thickness"] + MM["hat_spacer"] + SIZES["board_thickness"]


def openings(body, axis, level):
    """The outline of each hole and notch in a slice, as points in the other two axes."""
    normal = np.eye(3)[axis]
    edges = np.delete(trimesh.intersections.mesh_plane(body, normal, normal * level), axis, 2)
    low, high = edges.min((0, 1)), edges.max((0, 1))
    neighbours = defaultdict(set)
    for edge in edges:
        # Without the rim's straight stretches, a notch is an outline of its own.
        if not any((abs(edge - rim) < 0.02).all(0).any() for rim in (low, high)):
            # The odd shift keeps round sizes off the edge between two roundings.
            one, other = (tuple(point) for point in (edge + 0.000123).round(3))
            neighbours[one].add(other)
            neighbours[other].add(one)
    while neighbours:
        found, waiting = [], [next(iter(neighbours))]
        while waiting:
            if (point := waiting.pop()) in neighbours:
                found.append(point)
                waiting += neighbours.pop(point)
        yield np.array(found)


def is_small(outline):
    span = np.linalg.norm(outline[:, None] - outline, axis=2).max()
    return span <= WIDEST and np.ptp(outline, axis=0).min() < MM["finger"]


def large(outlines):
    """Each opening that a coin or a finger could enter, as its middle and its size."""
    return [
        ((outline.min(0) + outline.max(0)) / 2, np.ptp(outline, axis=0))
        for outline in outlines
        if not is_small(outline)
    ]


def upright(shell):
    """A shell as it stands on its base. It is printed face down."""
    body = mesh(shell)
    return body.apply_transform(np.diag([-1, 1, -1, 1])).apply_translation((0, 0, body.extents[2]))


def wall(body, axis, side):
    return list(openings(body, axis, side * (body.extents[axis] - SHEET) / 2))


def socket_faces(shell):
    """Each socket's place along the far wall, and the height of its board."""
    if shell == "hub-shell-sockets":
        return sorted((HAT_AT[0] + HAT.fitted[f"J{seat}"].middle[0], HAT_TOP) for seat in SEATS)
    if shell == "pod-shell-sockets":
        return [(SIZES["pod_board_at"][0], SIZES["spacer"] + SIZES["board_thickness"])]
    return []


def test_the_rule_refuses_a_slot_for_a_coin_and_a_hole_for_a_finger():
    assert MM["smallest_coin"] > WIDEST
    assert not is_small(np.array(corners(1.5, 10)))
    assert not is_small(np.array([(4.3, 0), (0, 4.3), (-4.3, 0), (0, -4.3)]))


@pytest.mark.parametrize("shell", openscad.SHELLS)
def test_a_walls_only_large_openings_are_closed_by_sockets(shell):
    body = upright(shell)
    for axis, side in ((0, -1), (0, 1), (1, -1)):
        assert large(wall(body, axis, side)) == []
    found = sorted(large(wall(body, 1, 1)), key=lambda opening: opening[0][0])
    for (middle, size), (x, board_top) in zip(found, socket_faces(shell), strict=True):
        assert middle[0] == pytest.approx(x, abs=0.05)
        assert MM["plug_width"] + 1 <= size[0] <= MM["socket_width"] - 1
        assert MM["plug_height"] + 1 <= size[1] <= MM["socket_height"] + 2
        assert middle[1] == pytest.approx(board_top + MM["socket_height"] / 2, abs=0.05)
    # Fingers must be able to grip the plug outside the wall.
    assert MM["plug_reach"] - SHEET - 1 >= 4


def test_the_slices_see_the_vents_and_the_empty_notches():
    body = upright("hub-shell")
    notches = [
        o
        for axis in (0, 1)
        for side in (-1, 1)
        for o in wall(body, axis, side)
        if o[:, 1].min() < 0.1
    ]
    assert sum(np.ptp(o[:, 0]) > 5 for o in notches) == len(SIZES["seat_exits"]) + 3
    vents = [
        np.ptp(o, axis=0).prod()
        for side in (-1, 1)
        for o in wall(body, 0, side)
        if o[:, 1].min() > 10
    ]
    assert sum(vents) >= 1400, "the Pi needs the air"


def test_the_boards_stand_against_the_far_walls():
    for board, origin, box in ((HAT, HAT_AT, "hub"), (POD, SIZES["pod_board_at"], "pod")):
        edge = origin[1] - min(y for _, y in board.outline)
        assert 0.1 <= SIZES[f"{box}_size"][1] / 2 - SHEET - edge <= 0.5


@pytest.mark.parametrize("part", [*openscad.SHELLS, "pod-base", "hub-base"])
def test_the_large_openings_of_a_top_or_a_base_are_filled_or_covered(part):
    if "base" in part:
        outlines = openings(mesh(part), 2, SHEET / 2)
        expected = [SIZES["hatch_at"]] if "hub" in part else []
    else:
        body = upright(part)
        outlines = openings(body, 2, body.extents[2] - SHEET / 2)
        expected = [(0, 0)] if "hub" in part else [*button_places().values(), SIZES["lamp_at"]]
    found = sorted(tuple(middle.round(1)) for middle, _ in large(outlines))
    assert found == sorted(map(tuple, expected))


@pytest.mark.parametrize("panels", openscad.PANELS)
def test_the_laser_cut_boxes_have_no_other_large_hole(panels):
    def inside(one, other):
        return (one.min(0) > other.min(0)).all() and (one.max(0) < other.max(0)).all()

    cuts = dxf_cuts(panels)
    pieces = [cut for cut in cuts if np.ptp(cut[:, 0]) > 100]
    holes = [cut for cut in cuts if any(inside(cut, piece) for piece in pieces)]
    filled = len(("window", "hatch")) if "hub" in panels else len(button_places()) + 1
    assert len(large(holes)) == filled + len(socket_faces(panels.replace("panels", "shell")))


def test_the_guard_and_the_cover_overlap_their_openings():
    (window,) = large(openings(upright("hub-shell-sockets"), 2, SIZES["hub_size"][2] + 1))
    guard = max((np.ptp(cut, axis=0) for cut in dxf_cuts("guard-panel")), key=sum)
    assert (guard >= window[1] + 10).all()
    ((middle, size),) = large(openings(mesh("hub-base"), 2, 1))
    cover = mesh("hatch-cover")
    assert (cover.bounds[0, :2] <= -size / 2 - 1).all()
    assert (cover.bounds[1, :2] >= size / 2 + 1).all()
    screws = [
        middle + o.mean(0) for o in openings(cover, 2, 1) if 3.3 < np.ptp(o, axis=0).max() < 3.6
    ]
    assert len(screws) == 2
    assert Plate("hub", "base", "printed").takes(3, screws)


def test_every_pis_card_slides_out_over_the_hatch():
    base, (x, y) = Plate("hub", "base", "printed"), SIZES["pi_at"]
    zero_edge = MM["pi_holes_across"] - MM["zero_holes_across"]
    for across in (MM["pi_card_across"], zero_edge + MM["zero_card_across"]):
        place = np.array((x - MM["card_length"], y + across))
        assert (abs(place - SIZES["hatch_at"]) < np.divide(SIZES["hatch_size"], 2)).all()
        assert base.clear(place) >= 6


def test_the_power_button_lies_behind_a_hole_that_takes_no_finger():
    plunger = HAT_AT[0] + HAT.fitted["SW1"].middle[0], HAT_TOP + MM["power_button_height"]
    far = wall(upright("hub-shell-sockets"), 1, 1)
    (hole,) = (o for o in far if math.dist((o.min(0) + o.max(0)) / 2, plunger) < 0.1)
    assert is_small(hole)


def test_a_slap_does_not_bend_the_guard_down_to_the_glass():
    (window,) = large(openings(upright("hub-shell"), 2, SIZES["hub_size"][2] + 1))
    long, short = window[1]
    assert long >= MM["panel_width"] + 2
    assert short >= MM["panel_height"] + 2
    air = 2 * SHEET - MM["foam"] - MM["panel_thickness"]
    # Polycarbonate, the softer sheet, resting on its four edges, with 200 N on its middle.
    # No shape of plate bends by more than this factor, that of an endless strip.
    stiffness = 2300 * SIZES["guard"] ** 3 / (12 * (1 - 0.37**2))
    assert 0.017 * 200 * short**2 / stiffness < air
    assert air > 1


@pytest.mark.parametrize("build", [on_boards("spi"), *all_builds()], ids=lambda b: b.name + b.bus)
def test_no_metal_fixing_is_loose_in_the_hub(build):
    for item in parts.items(build):
        if item.for_hub:
            assert "nut" not in item.name.lower()
            if "screw" in item.name and item.name not in ("Pillar screw", "Panel screw"):
                assert "nylon" in item.specification


def test_the_panels_screws_bite_in_the_straps():
    holes = sorted(np.ptp(o, axis=0).min() for o in openings(mesh("panel-clamp"), 2, 1))
    assert sum(2.4 <= size <= 2.6 for size in holes) == 4
    page = (HARDWARE / "enclosure/README.md").read_text("utf-8")
    assert f"over {WIDEST} mm across or takes an {MM['finger']:g} mm rod" in page
