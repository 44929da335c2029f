"""Measures the committed meshes and laser files against hardware/dimensions.csv."""

import math
import re
from itertools import combinations, product
from xml.etree import ElementTree

import pytest

from hardware.generate.circuits import boards, stripboard
from hardware.generate.enclosure.sizes import button_places
from hardware.generate.outputs import HARDWARE
from hardware.generate.programs import ProgramError
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP
from tests.hardware.libraries import need_libraries
from tests.hardware.sizes import MM, SIZES
from tests.programs import need

need_libraries("trimesh", "ezdxf")

import ezdxf  # noqa: E402
import numpy as np  # noqa: E402
import trimesh  # noqa: E402

from hardware.generate.enclosure import openscad  # noqa: E402

PLAY = 0.5


def mesh(part):
    return trimesh.load_mesh(HARDWARE / f"enclosure/stl/{part}.stl")


def dxf_cuts(part):
    drawing = ezdxf.readfile(HARDWARE / f"enclosure/laser/{part}.dxf")
    assert drawing.units == ezdxf.units.MM
    assert all(cut.closed for cut in drawing.modelspace())
    return [np.array(cut.get_points("xy")) for cut in drawing.modelspace()]


class Plate:
    """A top or a base from above, as the edges of the finished piece about its centre."""

    def __init__(self, box, piece, making):
        self.kerf = MM["kerf"] if making == "cut" else 0
        self.edges = (self._cut if making == "cut" else self._printed)(box, piece)

    def _printed(self, box, piece):
        body = mesh(f"{box}-{'shell' if piece == 'top' else 'base'}")
        edges = trimesh.intersections.mesh_plane(body, (0, 0, 1), (0, 0, 1.5))[:, :, :2]
        # A shell is printed face down.
        return edges * ((-1, 1) if piece == "top" else (1, 1))

    def _cut(self, box, piece):
        cuts = dxf_cuts(f"{box}-panels")
        size = np.array(SIZES[f"{box}_size"][:2]) + self.kerf
        plates = [cut for cut in cuts if np.allclose(np.ptp(cut, axis=0), size, atol=0.02)]
        top, base = sorted(plates, key=lambda cut: cut[:, 0].min())
        centre = (top if piece == "top" else base).min(axis=0) + size / 2
        return np.concatenate([np.stack([c, np.roll(c, 1, axis=0)], 1) for c in cuts]) - centre

    def clear(self, point):
        """The distance from a point in an opening to the material."""
        start, step = self.edges[:, 0], self.edges[:, 1] - self.edges[:, 0]
        along = ((point - start) * step).sum(1) / np.maximum((step**2).sum(1), 1e-12)
        nearest = start + step * along.clip(0, 1)[:, None]
        return np.linalg.norm(nearest - point, axis=1).min() + self.kerf / 2

    def takes(self, diameter, places):
        return all(diameter <= 2 * self.clear(np.array(p)) <= diameter + PLAY for p in places)


def corners(x, y):
    return list(product((-x, x), (-y, y)))


def pillars(box):
    inset = [size / 2 - SIZES["pillar_inset"] for size in SIZES[f"{box}_size"][:2]]
    hatch = [np.add(SIZES["hatch_at"], place) for place in SIZES["hatch_screws"]]
    return corners(*inset) + ([SIZES["diamond_at"]] if box == "pod" else hatch)


either_way = pytest.mark.parametrize("making", ["printed", "cut"])


@pytest.mark.parametrize("part", openscad.PRINTED)
def test_a_mesh_is_closed_and_prints_on_a_220_mm_bed(part):
    body = mesh(part)
    assert body.is_volume
    assert body.extents.max() <= 220
    assert body.bounds[0, 2] == pytest.approx(0, abs=1e-3)
    hanging = (body.face_normals[:, 2] < -0.75) & (body.triangles_center[:, 2] > 0.01)
    assert np.ptp(body.triangles[hanging], axis=1).max(initial=0) <= MM["socket_width"]


@pytest.mark.parametrize("part", openscad.CUT)
def test_svg_and_dxf_hold_the_same_cuts_in_millimetres(part):
    drawing = ElementTree.parse(HARDWARE / f"enclosure/laser/{part}.svg").getroot()
    _, _, width, height = drawing.get("viewBox").split()
    assert (drawing.get("width"), drawing.get("height")) == (f"{width}mm", f"{height}mm")
    for path, cut in zip(drawing, dxf_cuts(part), strict=True):
        points = np.array(re.findall(r"([\d.]+),([\d.]+)", path.get("d")), float)
        assert np.allclose(points * (1, -1) + (0, int(height)), cut, atol=0.002)
    sheet = {"hub": (500, 300), "guard": (100, 70)}.get(part.split("-")[0], (350, 230))
    assert int(width) <= sheet[0]
    assert int(height) <= sheet[1]


@either_way
def test_a_pod_takes_its_buttons_and_lamp(making):
    top = Plate("pod", "top", making)
    assert top.takes(MM["button_hole"], button_places().values())
    assert top.takes(MM["lamp_hole"], [SIZES["lamp_at"]])
    assert not top.takes(MM["button_hole"], [(-x, y) for x, y in button_places().values()])


@either_way
@pytest.mark.parametrize("box", ["pod", "hub"])
def test_the_pillars_holes_meet(box, making):
    for piece in ("top", "base"):
        assert Plate(box, piece, making).takes(3, pillars(box))


@either_way
def test_the_hub_takes_every_pi_and_the_board(making):
    base = Plate("hub", "base", making)
    # Every model has its header in the same place.
    first = np.array(SIZES["pi_at"]) + MM["pi_hole_inset"] + (0, MM["pi_holes_across"])
    for across in (MM["pi_holes_across"], MM["zero_holes_across"]):
        assert base.takes(2.5, first + list(product((0, MM["pi_holes_along"]), (0, -across))))
    header = np.add(SIZES["pi_at"], SIZES["pi_header"])
    assert base.takes(2.5, header + np.array(boards.hat().holes) * (1, -1))
    assert base.takes(2.5, [np.array(SIZES["board_at"]) + hole.mm for hole in stripboard.SCREWS])


@either_way
def test_a_pod_takes_its_board(making):
    holes = SIZES["pod_board_at"] + np.array(boards.pod().holes) * (1, -1)
    assert Plate("pod", "base", making).takes(2.5, holes)


@either_way
def test_every_pixel_shows_from_thirty_degrees_above_the_table(making):
    top = Plate("hub", "top", making)
    depth = 2 * SIZES["sheet"] - MM["foam"] - MM["panel_thickness"]
    hidden = depth / math.tan(math.radians(30))
    # The controller takes up one long edge of the glass, and either edge may be the near one.
    for corner in corners(MM["picture_width"] / 2, MM["picture_height"] / 2 + MM["picture_offset"]):
        assert top.clear(np.array(corner)) >= hidden
    assert top.takes(3, corners(*SIZES["panel_screws"]))


def test_the_frame_holds_the_module():
    cuts = dxf_cuts("hub-panels")
    module = np.array((MM["panel_width"], MM["panel_height"]))
    (opening,) = (c for c in cuts if 0 < np.ptp(c[:, 0]) + MM["kerf"] - module[0] < 1)
    ends = opening[opening[:, 0] < opening[:, 0].min() + 1]
    assert 0 < np.ptp(ends[:, 1]) + MM["kerf"] - module[1] < 1


def test_the_parameters_are_the_parts_dimensions():
    same = set(SIZES) & set(MM) - {"pi_power"}
    assert len(same) >= 12
    assert {name: SIZES[name] for name in same} == {name: MM[name] for name in same}
    assert SIZES["pi_size"] == [MM["pi_length"], MM["pi_width"]]
    assert SIZES["speaker_size"] == [MM[f"speaker_{way}"] for way in ("length", "width", "height")]
    assert SIZES["pi_power"] == [MM["pi_power"], MM["zero_power"]]
    assert MM["button_panel_least"] <= SIZES["sheet"] <= MM["button_panel_most"]


def test_the_sockets_fit_the_stripboard():
    assert 7 * abs(stripboard.PITCH - MM["xh_pitch"]) / 2 < 0.15
    sockets = [holes[0].number for ref, holes in stripboard.LEGS.items() if ref[0] == "J"]
    resistors = [holes[0].number for ref, holes in stripboard.LEGS.items() if ref[0] in "RD"]
    nearest = min(abs(a - b) for a, b in product(sockets, resistors)) * stripboard.PITCH
    assert nearest >= MM["xh_width"] / 2 + 2


def test_the_diamond_suits_a_childs_hand():
    places = button_places()
    assert places[UP][1] > places[LEFT][1] == places[RIGHT][1] > places[DOWN][1]
    assert places[LEFT][0] < places[UP][0] == places[DOWN][0] < places[RIGHT][0]
    cockroach = places.pop(OK)
    for one, other in combinations(places.values(), 2):
        assert MM["button_rim"] + 8 <= math.dist(one, other) <= 70
    assert min(math.dist(cockroach, place) for place in places.values()) >= MM["button_rim"] + 20


def test_every_button_is_near_a_support():
    half = [size / 2 - SIZES["sheet"] for size in SIZES["pod_size"][:2]]
    for place in button_places().values():
        walls = [half[axis] - abs(place[axis]) for axis in (0, 1)]
        assert min(*walls, *(math.dist(place, pillar) for pillar in pillars("pod"))) <= 35


def test_nothing_collides_and_the_joints_close():
    need("openscad")
    with pytest.raises(ProgramError, match="top level object is empty") as empty:
        openscad.export("collisions", "stl")
    # OpenSCAD also comes up empty when it fails to read a shape.
    assert "ERROR" not in str(empty.value)
    assert b"facet" in openscad.export("collisions", "stl", "-D", "speaker_at=[30,-55]")


def test_a_thicker_sheet_makes_deeper_joints():
    need("openscad")
    usual, thick = (openscad.outlines("pod-panels", "-D", f"sheet={mm}") for mm in (3, 3.6))
    heights = [max(y for cut in cuts for _, y in cut) for cuts in (usual, thick)]
    assert heights[1] - heights[0] == pytest.approx(2 * 0.6, abs=0.01)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("sheet=6", "2 to 3.7 mm"),
        ("button_depth=60", "pod_size"),
        ("panel_size=[72,48]", "panel_screws"),
    ],
)
def test_a_size_that_cannot_work_is_refused(change, said):
    need("openscad")
    with pytest.raises(ProgramError, match=said):
        openscad.export("pod-base", "stl", "-D", change)
