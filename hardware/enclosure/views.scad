// The bought parts in their places, for the pictures and for the check that nothing collides.

button_colours = ["darkorange", "limegreen", "gold", "dodgerblue", "dimgray"];

module slab(z, height) translate([0, 0, z]) linear_extrude(height) children();

// `make hardware` writes these words beside the picture, with a line to the point.
module label(words, place, z) echo(label = [words, [place.x, place.y, z]]);

module emblem(i) scale(0.34) translate([-24, -24])
    for (run = emblem_runs[i]) translate([run[0], 47 - run[1]]) square([run[2], 1.02]);

module pod_fittings() translate([0, 0, pod_size.z + sheet]) {
    for (i = [0:4]) translate(button_places[i]) {
        color(button_colours[i]) {
            slab(0, 3) circle(d = button_rim);
            slab(0, 6) circle(d = button_cap);
            slab(-20, 20) circle(d = button_hole - 1);
            slab(-28, 8) square([12, 9], center = true);
        }
        color("black") slab(6, 0.2) circle(d = button_cap - 2);
        color("white") slab(6.2, 0.2) emblem(i);
    }
    translate(lamp_at) {
        color("silver") slab(-10, 12) circle(d = lamp_hole);
        color("orange") translate([0, 0, 3]) sphere(d = 5);
    }
    color("silver") at(pod_pillars) slab(0, 1.6) circle(d = 5.7);
}

module underside(size, pillar_places) {
    color("goldenrod") pillars(size, pillar_places);
    color("black") at(pillar_places) slab(-sheet - 6, 6) circle(d = 14);
}

// `parts` are boxes: left, near, right, far and height.
module circuit_board(outline, parts, top) {
    color("darkgreen") slab(top - board_thickness, board_thickness) polygon(outline);
    for (p = parts) color(p[4] > 8 ? "dimgray" : "ivory")
        slab(top, p[4]) translate([p[0], p[1]]) square([p[2] - p[0], p[3] - p[1]]);
}

module pod_board() translate(pod_board_at)
    circuit_board(pod_board_outline, pod_board_parts, spacer + board_thickness);

module pod_view() {
    color("steelblue") render() pod_shell(true);
    color("slategray") slab(-sheet, sheet) pod_base(true);
    pod_fittings();
    underside(pod_size, pod_pillars);
}

module pod_exploded() {
    translate([0, 0, 92]) cut_shell(pod_size, [], pod_holes(true), apart = 26) pod_top_openings();
    pod_board();
    translate([0, 0, 118]) pod_fittings();
    color("burlywood") slab(-sheet, sheet) pod_base(false);
    underside(pod_size, pod_pillars);

    fittings = 118 + pod_size.z + sheet;
    label("Button with its sticker", button_places[3] - [14, 5], fittings + 3);
    label("Lamp in its holder", lamp_at, fittings + 4);
    label("Cockroach button", button_places[4] + [12, -8], fittings);
    label("Top", [-70, -20], fittings);
    label("Near wall", [-40, -pod_size.y / 2 - 13], 115);
    label("Side wall", [pod_size.x / 2 + 13, 0], 115);
    label("Pod board", pod_board_at + [34, 0], spacer + board_thickness);
    label("Pillar, one of five", pod_pillars[0], 30);
    label("Base", [70, -20], 0);
    label("Foot", pod_pillars[0] + [0, -6], -sheet - 4);
}

// A Zero lies with its header where a full-size Pi has it.
zero_at = pi_at + [0, 26];

module wire(path, thickness) for (n = [1:len(path) - 1])
    hull() at([path[n - 1], path[n]]) sphere(d = thickness, $fn = 12);

// A plug in the Zero, and its lead along `path`.
module zero_lead(along, path) {
    start = zero_at + [along, 8 - zero_plug];
    translate(start - [5.5, 0]) slab(spacer - 1, 7) square([11, zero_plug - 8]);
    wire([concat(start, spacer + 2), each [for (bend = path) concat(bend, 3)]], 4.5);
}

function out_through(notch) = [for (y = [20, -12]) [lead_notches[notch], y - hub_size.y / 2]];

module hub_leads() {
    color("royalblue") {
        zero_lead(zero_hdmi, out_through(1));
        translate([lead_notches[1] - 10, -hub_size.y / 2 - 40]) slab(-2, 11) square([20, 28]);
    }
    color("dimgray") zero_lead(zero_usb, [[2, -32], speaker_at - [speaker_size.x / 2, -12]]);
    color("firebrick") zero_lead(pi_power[1], [[14, -30], [-4, -34], each out_through(2)]);
}

module hub_boards() {
    translate(zero_at) {
        color("seagreen") slab(spacer, pi_thickness) square([65, 30]);
        color("black") slab(spacer, 10) translate([7.1, 24]) square([50.8, 5]);
    }
    translate(hat_at) {
        circuit_board(hat_outline, hat_parts, hat_top);
        color("white") at(hat_supports) slab(0, hat_top - board_thickness) circle(d = 5, $fn = 6);
    }
    color("gray") translate(speaker_at) slab(0, speaker_size.z)
        rounded_square([speaker_size.x, speaker_size.y], 8);
}

// From the top down: the frame, the module in it, and the straps.
module panel_stack(apart = 0) translate([0, 0, hub_size.z]) {
    color(apart ? "orange" : "black") slab(-sheet - apart, sheet) panel_frame();
    color("black") slab(glass_rise - panel_thickness - 2 * apart, panel_thickness)
        square(panel_size, center = true);
    color("orange") slab(-clamp_depth - 3 * apart, sheet) panel_straps();
}

module guard_view() color("lightblue", 0.35) slab(hub_size.z + sheet + 0.2, guard) panel_guard();

module hub_view() {
    color("steelblue") render() hub_shell(true);
    color("slategray") slab(-sheet, sheet) hub_base(true);
    hub_boards();
    color("silver") at(hub_pillars) slab(hub_size.z + sheet, 1.6) circle(d = 5.7);
    color("silver") at(corners(panel_screws)) slab(hub_size.z + sheet + guard, 1.6) circle(d = 5.7);
    color("white") slab(hub_size.z + glass_rise, 0.2) scale(1.6) emblem(4);
    panel_stack();
    guard_view();
}

module hub_exploded() {
    color("slategray") slab(-sheet, sheet) hub_base(true);
    color("goldenrod") pillars(hub_size, hub_pillars);
    color("orange") translate(hatch_at) slab(-82, sheet) hatch_cover();
    hub_boards();
    translate([0, 0, 205]) color("steelblue") render() hub_shell(true);
    translate([0, 0, 125]) panel_stack(apart = 20);
    translate([0, 0, 240]) guard_view();
    hub_leads();

    top = hub_size.z + sheet;
    label("Clear guard", [30, 0], 240 + top + guard);
    label("Shell", [-70, -20], 205 + top);
    label("Speaker's grille", speaker_at, 205 + top);
    label("Frame", [clamp_size.x / 2 - 5, -10], 105 + hub_size.z);
    label("Panel", [15, -15], 85 + hub_size.z);
    label("Straps", [30, -24], 62 + hub_size.z);
    label("Seat sockets", hat_at + hat_sockets[5], hat_top + socket_height);
    label("HAT", hat_at + [40, 20], hat_top);
    label("Raspberry Pi", zero_at + [56, 8], spacer + pi_thickness);
    label("USB speaker", speaker_at + [15, 0], speaker_size.z);
    label("Hatch for the card", hatch_at, 0);
    label("Pillar, one of six", hub_pillars[0], 20);
    label("Base", [-70, -70], 0);
    label("Hatch cover", hatch_at - [0, 12], sheet - 82);
    label("HDMI lead, to a television", [lead_notches[1], -hub_size.y / 2 - 28], 9);
    label("Power lead", out_through(2)[1], 4);
}

// For seats 1 to 6: where the pod stands, its turn, and the bends of its cable.
table_seats = [
    [[115, -230], 0, [[95, 105], [135, 60]]],
    [[-115, -230], 0, [[-95, 105], [-125, 60], [-120, -100]]],
    [[-280, 0], -90, [[-130, 135], [-175, 0]]],
    [[-115, 290], 180, [[-120, 180]]],
    [[115, 290], 180, [[60, 180]]],
    [[280, 0], 90, [[130, 150], [185, 70]]],
];

function at_pod(place, turn, y, z) =
    concat(place + pod_board_at.x * [cos(turn), sin(turn)] + y * [-sin(turn), cos(turn)], z);

module table_view() {
    hub_view();
    for (i = [0:5]) {
        place = table_seats[i][0];
        turn = table_seats[i][1];
        x = hat_at.x + hat_sockets[i].x;
        path = concat(
            [[x, 88, hat_top + 4], [x, 108, hat_top + 4], [x, 130, 1]],
            [for (bend = table_seats[i][2]) concat(bend, 1)],
            [at_pod(place, turn, 85, 1), at_pod(place, turn, 66, 12), at_pod(place, turn, 56, 12)]
        );
        translate(place) rotate(turn) pod_view();
        color("darkgray") for (n = [1:len(path) - 1])
            hull() at([path[n - 1], path[n]]) cylinder(d = 10, h = 1, $fn = 12);
    }
}

// The room that each bought part needs, a hair smaller so that touching is no collision.
module pod_room(i) {
    if (i == 0) at(button_places) slab(pod_size.z - button_depth, button_depth - nudge)
        circle(d = button_nut, $fn = 16);
    if (i == 1) at(pod_pillars) slab(nudge, pod_size.z - 2 * nudge) circle(d = nut_across, $fn = 8);
    if (i == 2) translate(lamp_at) slab(24, pod_size.z - 24 - nudge) circle(d = 14, $fn = 8);
    // A pod has a tied cable or a board, never both.
    if (i == 3) {
        cable_room(pod_size, pod_exits(false));
        translate(pod_board_at) slab(nudge, 23) polygon(pod_board_outline);
    }
    if (i == 4) walls_room(pod_size);
}

module hub_room(i) {
    if (i == 0) {
        translate(concat(pi_at, spacer)) {
            cube([pi_size.x + power_plug, pi_size.y, pi_height]);
            // The power and HDMI plugs of a full-size Pi, and the three plugs of a Zero.
            translate([pi_power[0] - 7, -power_plug]) cube([38.5, power_plug + 1, pi_height]);
            for (x = [zero_hdmi, zero_usb, pi_power[1]])
                translate([x - 7, 26 - zero_plug]) cube([14, zero_plug, pi_height]);
        }
        translate(board_at) slab(spacer - 3, 27) square(board_size);
        // Up to the top of the panel's lead, where it is plugged in and bent over.
        translate(hat_at) slab(hat_top - 5, 27) polygon(hat_outline);
    }
    if (i == 1) at(hub_pillars) slab(nudge, hub_size.z - 2 * nudge) circle(d = nut_across, $fn = 8);
    if (i == 2) {
        slab(hub_size.z - clamp_depth - 1, clamp_depth + 1 - nudge) square(clamp_size, center = true);
        translate(speaker_at) slab(nudge, speaker_size.z)
            square([speaker_size.x, speaker_size.y], center = true);
        // For two fingers, up to the card.
        translate(hatch_at) slab(nudge, 14) square(hatch_size, center = true);
    }
    if (i == 3) cable_room(hub_size, hub_exits(false));
    if (i == 4) walls_room(hub_size);
}

module cable_room(size, exits) for (exit = exits) slab(nudge, exit[2] + 5)
    along_wall(size, exit[0], inward = 9) translate([exit[1], 0])
        square([exit[2] + 5, 5], center = true);

module walls_room(size) slab(0, size.z) difference() {
    outline(size, false);
    outline(size, true, inset = sheet, $fn = 8);
}

module pairs(count) for (a = [0:count - 2], b = [a + 1:count - 1]) intersection() {
    let ($which = a) children();
    let ($which = b) children();
}

// Both the overlaps and the gaps of the laser-cut joints.
module bad_joints(size) {
    pairs(5) {
        if ($which == 4) slab(size.z + 0.02, sheet) offset(delta = -0.02) cut_top(size);
        else stand_up(size, $which, sheet - 0.04) offset(delta = -0.02) cut_wall(size, $which, []);
    }
    difference() {
        slab(0.1, size.z + sheet - 0.2) offset(delta = -0.1) outline(size, false);
        slab(0, size.z + 0.1) offset(delta = 0.1 - sheet) outline(size, false);
        slab(size.z - 0.05, sheet + 0.1) offset(delta = 0.05) cut_top(size);
        for (wall = [0:3]) stand_up(size, wall, sheet + 0.1)
            offset(delta = 0.05) cut_wall(size, wall, []);
    }
}

// Empty when all is well.
module collisions() {
    pairs(5) pod_room($which);
    pairs(5) hub_room($which);
    bad_joints(pod_size);
    bad_joints(hub_size);
}
