// Every size of the pod and the hub, in millimetres. ../dimensions.csv has the sources.
// Seen from above, x runs to the right and y away from the player. The origin is the centre.
// Keep to plain numbers and lists here: the drawings in the guides read this file too.

/* [Measure yours] */
sheet = 3;              // plywood or acrylic; also the printed walls, top and base
kerf = 0.15;            // width of the laser's cut
button_play = 0.2;      // added to the button holes: the coupon shows how much
button_depth = 42;      // below the top, with receptacles and bent wires
lamp_hole = 8;
cable = 6.5;
lead = 6;               // the thickest of the power, HDMI and USB leads
power_plug = 38;        // also the HDMI and USB plugs
zero_plug = 34;
pi_height = 28;
panel_thickness = 3.6;  // glass and board, without the connector
foam = 1;               // the tape under the panel
guard = 3;              // the clear sheet over the panel
speaker_size = [84, 43, 32];

/* [Bought parts] */
button_hole = 30;
button_rim = 33;
button_nut = 36;
button_cap = 24;
panel_size = [61.5, 39.5];
pi_size = [85, 56];
pi_holes = [[3.5, 3.5], [61.5, 3.5], [3.5, 52.5], [61.5, 52.5], [3.5, 29.5], [61.5, 29.5]];
pi_header = [32.5, 52.5];  // its middle. A Zero lies with its header in the same place
pi_thickness = 1.4;
pi_power = [11.2, 54];  // a full-size Pi, and a Zero
zero_hdmi = 12.4;
zero_usb = 41.4;
spacer = 6;             // under the Pi, the stripboard and the pod board
hat_spacer = 11;        // between the Pi and the HAT
board_thickness = 1.6;
socket_opening = [16, 10];
socket_height = 8.9;
power_button_height = 4.05;
pilot_hole = 2.5;       // for a 3 mm screw that cuts its own thread
m3_hole = 3.4;
m25_hole = 2.8;
nut_across = 6.4;

/* [Pod] */
pod_size = [164, 108, 45];  // the height is inside: the length of the pillars
diamond_at = [-28, 0];
diamond_radius = 30;
cockroach_at = [56, -18];
lamp_at = [56, 28];
pod_cable_x = 26;
pod_board_at = [31, 36.75];  // the origin of its layout

/* [Hub] */
hub_size = [190, 180, 50];
pi_at = [-36, -24.2];       // the corner between the card and the power socket
board_at = [-61, 35];       // the near left corner of the stripboard
// Wall (0 near, 1 left, 2 far, 3 right) and place along it, for seats 1 to 6.
seat_exits = [[0, -59], [0, -74], [1, -30], [2, -73], [2, 73], [3, 50]];
lead_notches = [-42, -26, -10];  // along the near wall: spare, HDMI and power
vent = 4;
power_hole = 6.5;
speaker_at = [49.5, -55.5];
hatch_at = [-54, 9];
hatch_size = [34, 34];
hatch_screws = [[0, -24], [-24, 7]];
window = [64, 45];
panel_screws = [38, 24];
panel_play = 0.6;

/* [Both] */
pillar_inset = 8;
corner_radius = 6;          // printed parts only
tab = 16;                   // laser-cut parts only
