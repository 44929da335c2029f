// A seat: four vegetables in a diamond, the cockroach apart, and a lamp.
// `sockets` chooses the shell for the pod board. The other shell has a notch for the cable.

// Tomato up, lettuce right, pepper down, cauliflower left, then the cockroach.
button_places = concat(
    [for (step = [[0, 1], [1, 0], [0, -1], [-1, 0]]) diamond_at + diamond_radius * step],
    [cockroach_at]
);
// The pillar amid the diamond carries a slap straight down to a foot.
pod_pillars = concat(corner_pillars(pod_size), [diamond_at]);
function pod_exits(sockets) = sockets ? [] : [[2, pod_cable_x, cable]];
function pod_holes(sockets) = sockets ? [socket_hole(pod_board_at.x, spacer + board_thickness)] : [];

assert(sheet >= 2 && sheet <= 3.7, "Snap-in buttons grip a sheet of 2 to 3.7 mm");
assert(pod_size.z >= button_depth + 2, "The pod is too low for button_depth: raise pod_size");
assert(diamond_radius * sqrt(2) >= button_nut + 2, "The buttons touch: raise diamond_radius");
for (place = button_places, axis = [0, 1])
    assert(abs(place[axis]) + button_nut / 2 + sheet < pod_size[axis] / 2,
        "A button touches a wall: raise pod_size");

module pod_top_openings() {
    at(button_places) hole(button_hole + button_play);
    at(pod_pillars) hole(m3_hole);
    translate(lamp_at) hole(lamp_hole + 0.2);
}

module pod_shell(sockets)
    printed_shell(pod_size, pod_exits(sockets), pod_holes(sockets)) pod_top_openings();

module pod_base(rounded) base(pod_size, pod_exits(false), rounded) {
    at(pod_pillars) hole(m3_hole);
    translate(pod_board_at) at(pod_board_holes) hole(m25_hole);
}

module pod_panels(sockets) cut_layout(pod_size, pod_exits(sockets), pod_holes(sockets)) {
    pod_top_openings();
    pod_base(false);
}

// Holes with 0, 0.2 and 0.4 mm of play, marked by one, two and three dots.
module coupon() difference() {
    square([126, 48]);
    for (i = [0:2]) translate([22 + 41 * i, 27]) {
        hole(button_hole + 0.2 * i);
        for (dot = [0:i]) translate([5 * dot - 2.5 * i, -22]) hole(2.5);
    }
}
