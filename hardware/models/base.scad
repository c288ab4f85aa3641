// The part that stands on the table: guard wall, gutter, dry well and overload stops.
include <shapes.scad>

hx711_at = [0, -36, 0];
gy521_at = [-30, 34, 0];
plinth_top = 10;
gutter_top = channel_top + 4;

module bank(bottom_side, top_side, overshoot) hull() {
  translate([0, 0, channel_top - 0.5 - overshoot]) outline(bottom_side, nudge);
  translate([0, 0, gutter_top + nudge + overshoot]) outline(top_side, nudge);
}

module gutter() difference() {
  ring(base_inside + 1, dam_side - 1, gutter_top);
  // Both banks slope to the channel, so that a spoonful reaches both strips.
  difference() {
    bank(channel_side + channel_width - 1, base_inside - 0.5, 0);
    bank(channel_side - channel_width + 1, dam_side + 0.5, nudge);
  }
}

// Carries the wires across the gutter. Its roof is below the dam's top, so it drains into the gutter.
module duct() translate([0, -(base_side + dam_side) / 4 + wall / 2, 0])
  block([duct_width, (base_side - dam_side) / 2 + wall, dam_top - 6]);

// A crimp is too thick for the channel, and would touch the floor if it stood upright.
module crimp_bays() translate([0, -channel_side / 2, channel_bottom])
  block([duct_width + 2 * crimp_bay, gutter_width - 1, gutter_top]);

module base() difference() {
  union() {
    difference() {
      union() {
        outline(base_side, base_thickness);
        gutter();
      }
      translate([0, 0, channel_bottom])
        ring(channel_side + channel_width, channel_side - channel_width, gutter_top);
      crimp_bays();
    }
    ring(base_side, base_inside, base_top);
    ring(dam_side, dam_side - 2 * wall, dam_top);
    duct();
    translate([(cell_seat - cell.x) / 2 - 4, 0, 0]) block([cell_seat + 8, 30, pedestal_top]);
    // A step closes the pocket of the inner screw head.
    translate([-cell_holes[1], 0, 0]) block([18, 30, pedestal_top - 5]);
    // Ribs stop the base bending under the cell.
    for (y = [-13, 13]) translate([0, y, 0]) block([dam_side - wall, 4, pedestal_top - 4]);
    corners(stop_offset, stop_offset) cylinder(d = 14, h = floor_bottom - 3);
    translate(hx711_at) plinth(hx711, plinth_top);
    translate(gy521_at) plinth(gy521, plinth_top);
  }
  for (x = cell_holes) translate([-x, 0, -nudge]) {
    cylinder(d = cell_fixed_screw + 2 * fit, h = pedestal_top + 1);
    cylinder(d = 10, h = 5.5);
  }
  // The stop screws cut their own thread, and are turned from below.
  corners(stop_offset, stop_offset) translate([0, 0, -nudge]) {
    cylinder(d = 3.7, h = floor_bottom);
    cylinder(d = 8, h = floor_bottom - 21);
  }
  translate([0, -base_side / 2, duct_z]) {
    cube([18, base_side - dam_side + 4 * wall, 10], center = true);
    for (x = duct_screws) translate([x, 0, 0]) bore(2.7, 24);
  }
  // Notches for the leads of the spill strips, and drains for whatever gets past the dam.
  for (x = [-1, 1]) translate([x * (duct_width / 2 + 6), -dam_side / 2, dam_top - 3]) block([4, 3 * wall, 4]);
  for (x = [-1, 1], y = [-30, 0, 30]) translate([x * stop_offset, y, -1]) cylinder(d = 4, h = base_thickness + 2);
}

module stop_screws() corners(stop_offset, stop_offset) translate([0, 0, floor_bottom - stop_gap - 25]) {
  cylinder(d = 3.6, h = 25);
  translate([0, 0, -4]) cylinder(d = 7, h = 4);
}

module spill_strips() difference() {
  for (side = [channel_side + channel_width, channel_side - channel_width + 2 * strip[1]])
    translate([0, 0, channel_bottom]) ring(side, side - 2 * strip[1], strip[0]);
  translate([0, -channel_side / 2, 0]) block([duct_width + 2 * crimp_bay, 20, 20]);
}

module well_boards() translate([0, 0, plinth_top + 1]) {
  translate(hx711_at) block(hx711);
  translate(gy521_at) block(gy521);
}
