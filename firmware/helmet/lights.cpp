#include "lights.h"

#include "effects.h"
#include "safety.h"
#include "settings.h"

namespace lights {
namespace {

constexpr uint8_t kFrameMs = 40;
constexpr uint8_t kFramesPerBeat = 8;
constexpr uint8_t kLedsAtOnce = 6;
// Three rises span five beats, and the first may be seen as late as its last frame.
static_assert((3 * kFramesPerBeat + 1) * kFrameMs >= 1000, "No LED may flash more than twice a second.");

Colour from[kMostLeds];
Colour to[kMostLeds];
Colour shown[kMostLeds];
uint8_t frame = kFramesPerBeat;
// How many LEDs the picture in `to` has, and how many of them are painted.
uint8_t count;
uint8_t painted;
uint32_t frameAtMs;

uint8_t fade(uint8_t start, uint8_t end) {
  return uint16_t(start * uint8_t(kFramesPerBeat - frame) + end * frame + kFramesPerBeat - 1) / kFramesPerBeat;
}

void nextBeat() {
  memcpy(from, to, sizeof from);
  memset(to, 0, sizeof to);
  effects::nextBeat();
  count = settings.ledCount;
  frame = painted = 0;
}

}  // namespace

void begin() {
  ws2812::begin();
  makeSafe(to, settings.ledCount);  // so that the first fade starts from the floor
}

void poll(uint32_t nowMs) {
  // A whole picture takes some 30 ms, for which the host must not be kept waiting.
  if (painted < count) {
    for (uint8_t left = kLedsAtOnce; left > 0 && painted < count; left--, painted++) to[painted] = effects::colourOf(painted, count);
    if (painted == count) makeSafe(to, count);
    return;
  }
  if (frame == kFramesPerBeat) return nextBeat();
  if (nowMs - frameAtMs < kFrameMs) return;
  frameAtMs = nowMs;
  frame++;
  // All are sent whatever the count, or those beyond a lowered count would stay lit, outside the cap.
  for (uint8_t i = 0; i < kMostLeds; i++) {
    shown[i] = rgb(fade(from[i].red, to[i].red), fade(from[i].green, to[i].green), fade(from[i].blue, to[i].blue));
  }
  ws2812::show(shown, kMostLeds);
}

}  // namespace lights
