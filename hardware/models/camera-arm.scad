// Holds a webcam over the middle of the floor. The mast and the boom print lying down, so that the layers run along them.
include <shapes.scad>

boom_rise = boom_height - (mast_bottom + mast_length);

// It stands on the table, and its broad face is glued to the back of the base. In one piece they would not fit the bed.
module socket() difference() {
  union() {
    block([sleeve_side, sleeve_side, base_top]);
    translate([0, (wall - sleeve_side) / 2, 0]) block([4 * sleeve_side, wall, base_top]);
  }
  translate([0, 0, mast_bottom]) block([mast_side + 2 * fit, mast_side + 2 * fit, mast_grip + 1]);
}

module mast() block([mast_side, mast_side, mast_length]);

// The origin is the top of the mast.
module boom() difference() {
  union() {
    translate([0, 0, -mast_grip]) block([sleeve_side, sleeve_side, mast_grip + boom_rise + 8]);
    translate([-sleeve_side / 2, -mast_y - 25, boom_rise]) cube([sleeve_side, mast_y + 25, 8]);
    hull() {
      translate([-sleeve_side / 2, -mast_y / 2, boom_rise]) cube([sleeve_side, mast_y / 2, 1]);
      translate([0, 0, max(0, boom_rise - 35)]) block([sleeve_side, sleeve_side, 1]);
    }
  }
  translate([0, 0, -mast_grip - 1]) block([mast_side + 2 * fit, mast_side + 2 * fit, mast_grip + 1]);
  hull() for (y = [-15, 15]) translate([0, y - mast_y, boom_rise - 1]) cylinder(d = camera_screw + 2 * fit, h = 10);
}
