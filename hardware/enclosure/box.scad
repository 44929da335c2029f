// The box that pod and hub share: a shell, open below, screwed to a flat base by pillars.
// A size is [width, depth, inside height]. The base's upper face is z = 0.
// An exit is [wall, place, cable diameter], with walls 0 near, 1 left, 2 far and 3 right.
// A hole in a wall is [wall, place, height of its middle, width, height].

$fa = 6;
$fs = 0.6;
nudge = 0.01;

// A polygon's flats would make the hole too small, so they touch the circle from outside.
module hole(d) {
    sides = d > 20 ? 64 : 20;
    circle(d = d / cos(180 / sides), $fn = sides);
}

module at(places) for (place = places) translate(place) children();

function corners(half) = [for (x = [-1, 1], y = [-1, 1]) [x * half.x, y * half.y]];
function corner_pillars(size) = corners([size.x / 2 - pillar_inset, size.y / 2 - pillar_inset]);
function wall_length(size, wall) = wall % 2 ? size.y : size.x;

// Moves x along the wall and y = 0 to its centre line, `inward` from there.
module along_wall(size, wall, inward = 0) {
    out = (wall < 2 ? -1 : 1) * ((wall % 2 ? size.x : size.y) / 2 - sheet / 2 - inward);
    if (wall % 2) translate([out, 0]) rotate(90) children();
    else translate([0, out]) children();
}

module stand_up(size, wall, thickness)
    along_wall(size, wall) rotate([90, 0, 0]) linear_extrude(thickness, center = true) children();

module outline(size, rounded, inset = 0) {
    radius = rounded ? corner_radius : 0;
    offset(r = radius - inset) square([size.x - 2 * radius, size.y - 2 * radius], center = true);
}

// Open below, so that a cable is laid in with its plug already on.
module notches(exits, wall)
    for (exit = exits) if (exit[0] == wall) translate([exit[1], 0]) hull() {
        translate([0, exit[2] / 2]) hole(exit[2] + 0.6);
        square([exit[2] + 0.6, 1], center = true);
    }

// In the far wall. It is narrower than the socket behind it, which closes it.
function socket_hole(x, board_top) =
    [2, x, board_top + socket_height / 2, socket_opening.x, socket_opening.y];

// A cable tie goes down one slot and up the other, and takes any pull on the cable.
module tie_slots(size, exits)
    for (exit = exits) along_wall(size, exit[0], inward = 9)
        for (side = [-1, 1]) translate([exit[1] + side * (exit[2] / 2 + 1.5), 0])
            square([2, 4], center = true);

module wall_openings(wall, exits, holes) {
    notches(exits, wall);
    for (h = holes) if (h[0] == wall) translate([h[1], h[2]]) square([h[3], h[4]], center = true);
}

// Children: the openings in the base.
module base(size, exits, rounded) difference() {
    outline(size, rounded);
    tie_slots(size, exits);
    children();
}

// Children: the openings in the top.
module printed_shell(size, exits, holes = []) difference() {
    chamfer = 1;
    hull() {
        linear_extrude(size.z + sheet - chamfer) outline(size, true);
        linear_extrude(size.z + sheet) outline(size, true, inset = chamfer);
    }
    translate([0, 0, -1]) linear_extrude(size.z + 1) outline(size, true, inset = sheet);
    translate([0, 0, size.z - 1]) linear_extrude(sheet + 2) children();
    for (wall = [0:3]) stand_up(size, wall, sheet + 2)
        wall_openings(wall, exits, holes);
}

module face_down(size) translate([0, 0, size.z + sheet]) rotate([0, 180, 0]) children();

function tab_places(length) =
    let (count = floor(length / (2.2 * tab)))
    [for (i = [0:count - 1]) (i + 0.5 - count / 2) * length / count];

// Children: the openings in the top.
module cut_top(size) difference() {
    outline(size, false);
    for (wall = [0:3]) along_wall(size, wall) for (x = tab_places(wall_length(size, wall)))
        translate([x, 0]) square([tab, sheet + nudge], center = true);
    children();
}

// Five fingers make a corner: the long walls have three, the short walls the two between.
module cut_wall(size, wall, exits, holes = []) {
    length = wall_length(size, wall);
    finger = size.z / 5;
    difference() {
        union() {
            translate([-length / 2, 0]) square([length, size.z]);
            for (x = tab_places(length)) translate([x - tab / 2, size.z - 1])
                square([tab, sheet + 1]);
        }
        for (i = [0:4], end = [-1, 1]) if (i % 2 != wall % 2)
            translate([end * length / 2, (i + 0.5) * finger])
                square([2 * sheet, finger + nudge], center = true);
        wall_openings(wall, exits, holes);
    }
}

// The laser-cut shell, glued up. Children: the openings in the top.
module cut_shell(size, exits, holes = [], apart = 0) {
    color("burlywood") translate([0, 0, size.z + apart]) linear_extrude(sheet)
        cut_top(size) children();
    for (wall = [0:3]) color(wall % 2 ? "peru" : "tan")
        stand_up(size + [apart, apart, 0], wall, sheet) cut_wall(size, wall, exits, holes);
}

// Two rows on the sheet: top and base, then their walls. Children: the top's openings, and the base.
module cut_layout(size, exits, holes = []) {
    gap = 4;
    row = size.z + sheet + gap;
    translate([size.x / 2, size.y / 2]) cut_top(size) children(0);
    translate([size.x * 1.5 + gap, size.y / 2]) children(1);
    for (wall = [0:3])
        translate([size.x / 2 + wall % 2 * (size.x + gap), size.y + gap + floor(wall / 2) * row])
            cut_wall(size, wall, exits, holes);
}

module kerfed() offset(delta = kerf / 2) children();

module pillars(size, places) at(places) cylinder(d = nut_across, h = size.z, $fn = 6);
