// The hub: the Pi and its board on the base, and the panel under a window in the top.
// `sockets` chooses the shell for the HAT. The other shell has a notch for each seat's cable.

// The hatch's screws go into pillars of their own, so that it needs no nuts.
hatch_pillars = [for (place = hatch_screws) hatch_at + place];
hub_pillars = concat(corner_pillars(hub_size), hatch_pillars);
hat_at = pi_at + pi_header;
hat_top = spacer + pi_thickness + hat_spacer + board_thickness;
window_radius = 3;
clamp_size = 2 * panel_screws + [12, 12];
clamp_depth = 2 * sheet;
strap_overlap = 4;
// The panel's glass stands this far above the underside of the top.
glass_rise = foam + panel_thickness - sheet;

lead_exits = [for (x = lead_notches) [0, x, lead]];
function hub_exits(sockets) =
    concat(sockets ? [] : [for (exit = seat_exits) [exit[0], exit[1], cable]], lead_exits);

vents = [
    for (wall = [1, 3], y = [20:8:60], side = [-1, 1], z = [16:8:40])
        [wall, side * y, z, vent, vent]
];
function hub_holes(sockets) = concat(vents, !sockets ? [] : concat(
    [for (place = hat_sockets) socket_hole(hat_at.x + place.x, hat_top)],
    [[2, hat_at.x + hat_button.x, hat_top + power_button_height, power_hole, power_hole]]
));

assert(sheet - glass_rise >= 1, "The guard is too near the glass: use thinner foam");
assert(spacer + pi_height + clamp_depth + 2 <= hub_size.z, "The hub is too low: raise hub_size");
assert(pi_at.y - power_plug >= -hub_size.y / 2 + sheet + 10, "No room for the power plug: raise hub_size");
assert(min(hub_size.x - clamp_size.x, hub_size.y - clamp_size.y) >= 40, "The clamp is too large: raise hub_size");
for (axis = [0, 1]) {
    assert(panel_screws[axis] >= panel_size[axis] / 2 + m3_hole, "The panel meets its screws: raise panel_screws");
    assert(window[axis] >= panel_size[axis] + 2, "The top touches the glass: raise window");
}

module rounded_square(size, radius) offset(r = radius) square(size - 2 * [radius, radius], center = true);

module grille(across, down) for (x = [1:across], y = [1:down])
    translate(7 * [x - (across + 1) / 2, y - (down + 1) / 2]) square(vent - 0.5, center = true);

module hub_top_openings(sockets) {
    rounded_square(window, window_radius);
    at(corners(panel_screws)) hole(m3_hole);
    at(hub_pillars) hole(m3_hole);
    translate(sockets ? hat_at + hat_buzzer : board_at + board_buzzer) grille(3, 3);
    translate(speaker_at) grille(9, 4);
}

module hub_base_openings() {
    at(hub_pillars) hole(m3_hole);
    translate(pi_at) at(pi_holes) hole(m25_hole);
    translate(board_at) at(board_holes) hole(m25_hole);
    translate(hat_at) at(hat_supports) hole(m25_hole);
    translate(hatch_at) rounded_square(hatch_size, 3);
    // Two cable ties go round the speaker.
    translate(speaker_at) at(corners([22, speaker_size.y / 2 + 1])) square([4, 2], center = true);
}

module hub_shell(sockets)
    printed_shell(hub_size, hub_exits(sockets), hub_holes(sockets)) hub_top_openings(sockets);

module hub_base(rounded) base(hub_size, hub_exits(false), rounded) hub_base_openings();

// Lies under the base and covers the hatch, through which the Pi's card is reached.
module hatch_cover() difference() {
    hull() {
        rounded_square(hatch_size + [3, 4], 3);
        at(hatch_screws) circle(d = 9);
    }
    at(hatch_screws) hole(m3_hole);
}

// Lies on the top, outside, so that the top and not the glass takes a slap.
module panel_guard() difference() {
    rounded_square(clamp_size, 5);
    at(corners(panel_screws)) hole(m3_hole);
}

// Holds the module by its outline. The bays spare the ribbon that folds round a long edge.
module panel_frame() difference() {
    panel_guard();
    square(panel_size + [panel_play, panel_play], center = true);
    square(panel_size + [-16, 4], center = true);
}

// Along the long edges, which leaves both ends open for the module's plug.
// The screws cut their own thread in them, so nothing inside can come loose and fall on the Pi.
module panel_straps() difference() {
    rounded_square(clamp_size, 5);
    at(corners(panel_screws)) hole(pilot_hole);
    square([clamp_size.x + 2, panel_size.y - 2 * strap_overlap], center = true);
}

module panel_clamp() {
    translate(clamp_size / 2) panel_frame();
    translate(clamp_size / 2 + [0, clamp_size.y + 4]) panel_straps();
}

module hub_panels(sockets) {
    cut_layout(hub_size, hub_exits(sockets), hub_holes(sockets)) {
        hub_top_openings(sockets);
        hub_base(false);
    }
    translate([2 * hub_size.x + 8, 0]) {
        panel_clamp();
        translate([clamp_size.x / 2, 2 * clamp_size.y + 42]) hatch_cover();
    }
}
