// Open this file, choose a part, and export it. The sizes are in parameters.scad.

include <parameters.scad>
include <generated/board.scad>
include <generated/emblems.scad>
include <box.scad>
include <pod.scad>
include <hub.scad>
include <views.scad>

part = "pod"; // [pod, pod-exploded, hub, hub-exploded, table, pod-shell, pod-shell-sockets, pod-base, hub-shell, hub-shell-sockets, hub-base, panel-clamp, hatch-cover, coupon, pod-panels, pod-panels-sockets, hub-panels, hub-panels-sockets, guard-panel, coupon-panel, collisions]

// To print, each as it lies on the bed.
if (part == "pod-shell") face_down(pod_size) pod_shell(false);
else if (part == "pod-shell-sockets") face_down(pod_size) pod_shell(true);
else if (part == "pod-base") linear_extrude(sheet) pod_base(true);
else if (part == "hub-shell") face_down(hub_size) hub_shell(false);
else if (part == "hub-shell-sockets") face_down(hub_size) hub_shell(true);
else if (part == "hub-base") linear_extrude(sheet) hub_base(true);
else if (part == "panel-clamp") linear_extrude(sheet) panel_clamp();
else if (part == "hatch-cover") linear_extrude(sheet) hatch_cover();
else if (part == "coupon") linear_extrude(sheet) coupon();
// To cut.
else if (part == "pod-panels") kerfed() pod_panels(false);
else if (part == "pod-panels-sockets") kerfed() pod_panels(true);
else if (part == "hub-panels") kerfed() hub_panels(false);
else if (part == "hub-panels-sockets") kerfed() hub_panels(true);
else if (part == "guard-panel") kerfed() panel_guard();
else if (part == "coupon-panel") kerfed() coupon();
// To look at.
else if (part == "pod") pod_view();
else if (part == "pod-exploded") pod_exploded();
else if (part == "hub") hub_view();
else if (part == "hub-exploded") hub_exploded();
else if (part == "table") table_view();
else if (part == "collisions") collisions();
else assert(false, str("There is no part called ", part));
