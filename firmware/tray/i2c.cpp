#include "i2c.h"

#include <util/twi.h>

namespace i2c {
namespace {

constexpr uint32_t kHertz = 400000;
constexpr uint16_t kTimeoutUs = 2000;

bool waitFor(uint8_t bit, bool set) {
  const uint16_t startUs = micros();
  while (bool(TWCR & bit) != set) {
    if (uint16_t(micros() - startUs) > kTimeoutUs) return false;
  }
  return true;
}

bool step(uint8_t action, uint8_t expected) {
  TWCR = _BV(TWINT) | _BV(TWEN) | action;
  return waitFor(_BV(TWINT), true) && TW_STATUS == expected;
}

bool send(uint8_t byte, uint8_t expected) {
  TWDR = byte;
  return step(0, expected);
}

bool point(uint8_t device, uint8_t target) {
  return step(_BV(TWSTA), TW_START) && send(device << 1 | TW_WRITE, TW_MT_SLA_ACK) && send(target, TW_MT_DATA_ACK);
}

bool finish(bool done) {
  TWCR = _BV(TWINT) | _BV(TWEN) | _BV(TWSTO);
  // Switching the bus off ends whatever it is stuck in.
  if (!waitFor(_BV(TWSTO), false)) TWCR = 0;
  return done;
}

}  // namespace

void begin() {
  digitalWrite(SDA, HIGH);
  digitalWrite(SCL, HIGH);
  TWBR = (F_CPU / kHertz - 16) / 2;
}

bool write(uint8_t device, uint8_t target, uint8_t value) {
  return finish(point(device, target) && send(value, TW_MT_DATA_ACK));
}

bool read(uint8_t device, uint8_t first, uint8_t* bytes, uint8_t count) {
  bool done = point(device, first) && step(_BV(TWSTA), TW_REP_START) && send(device << 1 | TW_READ, TW_MR_SLA_ACK);
  while (done && count-- > 0) {
    done = count > 0 ? step(_BV(TWEA), TW_MR_DATA_ACK) : step(0, TW_MR_DATA_NACK);
    *bytes++ = TWDR;
  }
  return finish(done);
}

}  // namespace i2c
