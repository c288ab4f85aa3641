// Every size, in millimetres. Modules vary between sellers, so measure yours before printing.

/* Bought parts */
cell = [80, 12.7, 12.7];  // the 1 kg bar, YZC-133 pattern
cell_hole_inset = 5;
cell_hole_pitch = 15;
cell_fixed_screw = 5;
cell_loaded_screw = 4;
cell_gauge = [26, 1];     // length and thickness of the white rubber over the gauges
nano = [45, 18, 1.6];
hx711 = [34, 21, 1.6];
gy521 = [21, 16, 1.6];
keypad = [70, 77, 0.8];
keypad_plug = [23, 4];    // the slot that the ribbon's plug passes through
usb_plug = [13, 9];       // the moulding, not the metal
piezo_diameter = 27;
strip = [4.6, 0.3];       // width and thickness of a spill strip
camera_screw = 6.35;      // a tripod's 1/4 inch

/* Printer */
bed = 180;
fit = 0.3;                // added all round a part that slides in
wall = 2.4;
$fn = 24;

/* Tray */
floor_side = 164;
floor_thickness = 3.2;
floor_rim = 28;
floor_corner = 14;
air_gap = 5;              // round the floor: too narrow for a die, too wide for a drop to bridge
base_thickness = 4;
pedestal_top = 14;
riser_foot = 3;
riser_plate = [84, 44, 5];
stop_gap = 0.5;           // only for the drawing: the screws are set by load
gutter_width = 13;
channel_width = 4;
dam_top = 28;
duct_width = 50;
crimp_bay = 30;           // the gutter is wide for this far on each side of the duct, to take the strips' crimps
strip_end = 20;           // of which 8 is folded back, and the rest reaches into the bay

/* Clips for the spill strips */
clip_length = 4;
clip_leg = 0.8;
clip_squeeze = 0.2;       // how much wider a clip is than the gap between the strips

/* Keypad console */
console = [96, 100];
console_front = 24;
console_back = 38;

/* Camera arm */
mast_side = 16;
mast_length = 210;
mast_grip = 28;
boom_height = 320;        // above the table; a ball head and webcam hang about 60 below it

/* Helmet box */
helmet_box = [78, 58, 22];

/* Worked out from the above */
base_inside = floor_side + 2 * air_gap;
base_side = base_inside + 2 * wall;
dam_side = base_inside - 2 * gutter_width;
channel_side = base_inside - gutter_width;
channel_bottom = 3;
channel_top = channel_bottom + strip[0] + 0.4;
cell_top = pedestal_top + cell.z;
floor_bottom = cell_top + riser_foot + riser_plate.z;
base_top = floor_bottom + floor_thickness + floor_rim + 2;
cell_holes = [cell.x / 2 - cell_hole_inset, cell.x / 2 - cell_hole_inset - cell_hole_pitch];
cell_seat = (cell.x - cell_gauge[0]) / 2 - 2;
stop_offset = dam_side / 2 - 16;
sleeve_side = mast_side + 2 * fit + 7;
mast_y = base_side / 2 + sleeve_side / 2;
mast_bottom = base_top - mast_grip;
duct_screws = [-18, 18];
duct_z = 14;
nudge = 0.01;             // keeps a cut from ending exactly on a face

assert(base_side <= bed, "The base is larger than the bed: lower floor_side.");
assert(mast_length + mast_side <= bed * sqrt(2), "The mast is longer than the bed's diagonal: lower mast_length.");
assert(boom_height >= mast_bottom + mast_length, "The mast is higher than the boom: lower mast_length.");
assert(dam_top <= floor_bottom - 4, "A drop could bridge the dam and the floor: lower dam_top.");
assert(floor_side >= 140, "The boards do not fit under a floor_side below 140.");
