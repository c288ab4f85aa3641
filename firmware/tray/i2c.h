// The chip's two-wire bus as its only master. Arduino's Wire takes a tenth of the RAM, for buffers that are not needed.
#pragma once

#include <Arduino.h>

namespace i2c {

void begin();

// Each gives false if the device does not answer or the bus is stuck, and never waits for more than a few milliseconds.
bool write(uint8_t device, uint8_t target, uint8_t value);
bool read(uint8_t device, uint8_t first, uint8_t* bytes, uint8_t count);

}  // namespace i2c
