// The wireless helmet, for the guide's pictures. Nothing here is printed. The hat's front faces -Y.
step = 5; // [1:5]

hat = [105, 125, 135];  // the dome's half width, half length and height, in millimetres
band_z = 28;
leds = 42;
$fn = 72;

// A place on the band, `out` millimetres from the shell. The angle is 0 at the back.
module on_band(angle, out = 0) translate([(hat.x + out) * sin(angle), (hat.y + out) * cos(angle), band_z]) rotate(-angle) children();

module cord(points, diameter) for (i = [1:len(points) - 1]) hull() for (end = [i - 1, i]) translate(points[end]) sphere(d = diameter, $fn = 12);

module shell() color("#f4c430") {
  intersection() {
    union() {
      scale(hat) sphere(1);
      for (x = [-28, 0, 28]) translate([x, 0, 0]) intersection() {
        scale(hat * 1.035 - [0, abs(x) / 4.5, abs(x) / 5]) sphere(1);
        translate([-7, -200, 55]) cube([14, 400, 200]);
      }
    }
    translate([-200, -200, 0]) cube(400);
  }
  linear_extrude(5) hull() {
    scale([hat.x + 12, hat.y + 12]) circle(1);
    translate([0, -75]) scale([88, 95]) circle(1);
  }
}

module led_strip() {
  color("#f2f2f2") for (angle = [8:4:348]) hull() for (end = [0, 4]) on_band(angle + end) cube([1, 5, 13], center = true);
  for (led = [0:leds - 1]) on_band(12 + 336 * led / (leds - 1), 3)
    color(step < 5 ? "#777" : abs(led - leds / 2) < 7 ? "#ff7a00" : "#19b4ff") cube([8, 3, 8], center = true);
}

module tape() color("#222") for (angle = [24:48.75:340]) on_band(angle, 1) cube([6, 8, 34], center = true);

module controller() {
  translate([0, hat.y - 3, 66]) rotate([27, 0, 0]) color("#2b2f36") cube([46, 18, 58], center = true);
  color("#e02020") cord([[14, hat.y + 14, 40], [22, hat.y + 12, 30], [16, hat.y + 2, band_z]], 5);
}

module power() {
  color("#111") cord([[-10, hat.y + 12, 40], [-10, hat.y + 24, 10], [-10, hat.y + 24, -60], [-40, hat.y + 24, -130]], 5);
  color("#e02020") translate([-10, hat.y + 24, -45]) cylinder(d = 12, h = 22, center = true);
  color("#3a76c4") translate([-40, hat.y + 24, -180]) cube([66, 16, 100], center = true);
}

shell();
if (step >= 2) led_strip();
if (step >= 2) tape();
if (step >= 3) controller();
if (step == 4) power();
