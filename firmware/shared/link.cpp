#include "link.h"

#include <stdarg.h>
#include <util/crc16.h>

namespace link {
namespace {

constexpr uint16_t kBaud = 9600;
constexpr uint16_t kHostSilenceMs = 3000;
constexpr uint8_t kChecksumBytes = 3;  // *HH

PGM_P hello;
char line[kMaxLineBytes + 1];
uint8_t length;
bool overlong;
bool greetingDue;
char* cursor = line;
uint32_t heardAtMs;

uint8_t crc8(const char* text, uint8_t count) {
  uint8_t crc = 0;
  while (count--) crc = _crc8_ccitt_update(crc, *text++);
  return crc;
}

// Checks the line in the buffer and cuts off its checksum.
bool accept(uint8_t count) {
  if (count > 0 && line[count - 1] == '\r') count--;
  if (count <= kChecksumBytes || count >= kMaxLineBytes) return false;
  line[count] = '\0';
  const uint8_t star = count - kChecksumBytes;
  if (line[star] != '*' || parseHex(line + star + 1, 2) != crc8(line, star)) return false;
  for (uint8_t i = 0; i < star; i++) {
    if (!isprint(line[i]) || islower(line[i])) return false;
  }
  line[star] = '\0';
  cursor = line;
  return true;
}

}  // namespace

void begin(PGM_P greeting) {
  hello = greeting;
  Serial.begin(kBaud);
  greet();
}

void greet() { greetingDue = !send(hello); }

bool isIdle() { return !greetingDue && Serial.availableForWrite() == SERIAL_TX_BUFFER_SIZE - 1; }

bool receive() {
  if (greetingDue && uint8_t(Serial.availableForWrite()) >= strlen_P(hello) + kChecksumBytes + 1) greet();
  for (int byte = Serial.read(); byte >= 0; byte = Serial.read()) {
    if (byte != '\n') {
      if (length < kMaxLineBytes) line[length++] = byte;
      else overlong = true;
      continue;
    }
    const bool sound = !overlong && accept(length);
    length = 0;
    overlong = false;
    if (sound) {
      heardAtMs = millis();
      return true;
    }
  }
  return false;
}

const char* nextWord() {
  while (*cursor == ' ') cursor++;
  const char* word = cursor;
  while (*cursor != '\0' && *cursor != ' ') cursor++;
  if (*cursor == ' ') *cursor++ = '\0';
  return word;
}

bool send(PGM_P format, ...) {
  char text[kMaxLineBytes + 1];
  va_list values;
  va_start(values, format);
  vsnprintf_P(text, kMaxLineBytes - kChecksumBytes, format, values);
  va_end(values);
  uint8_t count = strlen(text);
  count += sprintf_P(text + count, PSTR("*%02X\n"), crc8(text, count));
  if (Serial.availableForWrite() < count) return false;
  Serial.write(text, count);
  return true;
}

bool hostIsThere() { return millis() - heardAtMs < kHostSilenceMs; }

int32_t parseDecimal(const char* word) {
  const size_t digits = strspn_P(word, PSTR("0123456789"));
  return digits > 0 && digits <= 9 && word[digits] == '\0' ? atol(word) : -1;
}

int32_t parseHex(const char* word, uint8_t digits) {
  const bool isHex = strspn_P(word, PSTR("0123456789ABCDEF")) == digits && word[digits] == '\0';
  if (!isHex) return -1;
  // strtol would take half a kilobyte of flash.
  int32_t number = 0;
  for (; *word != '\0'; word++) number = number << 4 | (*word <= '9' ? *word - '0' : *word - 'A' + 10);
  return number;
}

}  // namespace link
