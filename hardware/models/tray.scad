// The dice tray. Choose a part, render it (F6) and export it: each lies the way it prints. Sizes are in sizes.scad.
include <sizes.scad>
use <shapes.scad>
use <base.scad>
use <clip.scad>
use <floor.scad>
use <console.scad>
use <camera-arm.scad>

part = "assembled"; // [assembled, exploded, section, base, floor, riser, console, console-lid, clips, socket, mast, boom]

module at_console() translate([0, -base_side / 2, 0]) children();
module at_mast(z) translate([0, mast_y, z]) children();
module cell_in_place() translate([0, 0, pedestal_top]) load_cell();

// Colours a part and, for the section, cuts away what is in front of the cell.
module paint(colour) color(colour) render() intersection() {
  children();
  if (part == "section") translate([-base_side, 0, -1]) cube([2 * base_side, 60, 2 * base_top]);
}

module weighing(lift) {
  paint("#8fa3b8") base();
  paint("#333") stop_screws();
  paint("#e02020") spill_strips();
  paint("#ffd92e") clips_in_place();
  paint("#1560d0") well_boards();
  translate([0, 0, lift / 5]) paint("#eee") cell_in_place();
  translate([0, 0, cell_top + lift * 0.6]) paint("#f0a020") riser();
  translate([0, 0, floor_bottom + lift]) paint("#2f9e5b") dice_floor();
}

module keys(lift) at_console() {
  paint("#8fa3b8") console_box();
  paint("#1560d0") console_nano();
  translate([-lift * 2, -lift / 2, 0]) on_lid() {
    paint("#b7c5d3") console_lid();
    membrane();
  }
}

if (part == "assembled") {
  weighing(0);
  keys(0);
  at_mast(0) paint("#8fa3b8") socket();
  at_mast(mast_bottom) paint("#b7c5d3") mast();
  at_mast(mast_bottom + mast_length) paint("#8fa3b8") boom();
} else if (part == "exploded") {
  weighing(190);
  keys(55);
} else if (part == "section") weighing(0);
else if (part == "base") base();
else if (part == "floor") dice_floor();
else if (part == "riser") rotate([180, 0, 0]) riser();
else if (part == "console") console_box();
else if (part == "console-lid") console_lid();
else if (part == "clips") clip_set();
else if (part == "socket") socket();
else if (part == "mast") rotate([0, 90, 45]) mast();
else if (part == "boom") rotate([0, 90, 0]) boom();
else assert(false, str("There is no part called ", part, "."));
