#include "mpu6050.h"

#include "calibration.h"
#include "i2c.h"
#include "recorder.h"

namespace mpu6050 {
namespace {

constexpr uint8_t kFilterRegister = 0x1A;
constexpr uint8_t kFilter21Hz = 4;
constexpr uint8_t kAccelerationRegister = 0x3B;
constexpr uint8_t kPowerRegister = 0x6B;

uint8_t address = 0x68;
bool awake;

bool readAcceleration(int16_t milliG[3]) {
  uint8_t bytes[6];
  if (!i2c::read(address, kAccelerationRegister, bytes, sizeof bytes)) return false;
  for (uint8_t axis = 0; axis < 3; axis++) {
    const int16_t counts = word(bytes[2 * axis], bytes[2 * axis + 1]);
    milliG[axis] = counts * 1000L >> 14;  // 16,384 counts a g
  }
  return milliG[0] != 0 || milliG[1] != 0 || milliG[2] != 0;  // all zero after a reset
}

}  // namespace

void begin() { i2c::begin(); }

bool read(int16_t milliG[3]) {
  if (awake) {
    awake = readAcceleration(milliG);
    if (!awake) return false;
    calibration::onMotion(milliG);
    recorder::onMotion(milliG);
    return true;
  }
  // The identity register is not checked, because many clones give another number.
  awake = i2c::write(address, kPowerRegister, 0) && i2c::write(address, kFilterRegister, kFilter21Hz);
  if (!awake) address ^= 1;
  return false;
}

}  // namespace mpu6050
