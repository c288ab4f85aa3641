#include "effects.h"

namespace effects {
namespace {

constexpr uint8_t kMostSips = 6;
constexpr uint8_t kMostHeat = 10;
constexpr uint8_t kUsualBeats = 10;
constexpr uint8_t kRefillBeats = 4;
constexpr uint8_t kSipsInAGlass = 9;
constexpr uint8_t kRaceBeats = 9;
constexpr int32_t kDefaultColour = 0xFFD900;
constexpr Cue kPlainGlow = {Effect::Glow, 0xFFB000, 0, false};

// Red, green and blue from 0 to 1, as the eye sees them.
struct Tint {
  float red, green, blue;
};

constexpr Tint kDark = {0, 0, 0};
constexpr Tint kWhite = {1, 1, 1};
constexpr Tint kBeer = {1, 0.78, 0};
constexpr Tint kFoam = {1, 0.95, 0.8};
constexpr Tint kGold = {1, 0.85, 0};
constexpr Tint kEmber = {0.33, 0.2, 0};
constexpr Tint kFlame = {1, 0.62, 0};
constexpr Tint kCyan = {0, 0.9, 1};
constexpr Tint kViolet = {0.8, 0, 1};
constexpr Tint kSlime = {0.4, 1, 0};

Cue cue = kPlainGlow;
Cue lastGlow = kPlainGlow;
Cue coming;
bool isComing;
uint16_t beats;

float clamp(float share) { return constrain(share, 0, 1); }
float wave(float phase) { return 1 - fabs(2 * (phase - floor(phase)) - 1); }
float edge(float distance) { return clamp(0.5 + 10 * distance); }

Tint mix(const Tint& from, const Tint& to, float share) {
  return {from.red + (to.red - from.red) * share, from.green + (to.green - from.green) * share,
          from.blue + (to.blue - from.blue) * share};
}

Tint dim(const Tint& tint, float share) { return {tint.red * share, tint.green * share, tint.blue * share}; }

Tint fromHex(int32_t bits) { return dim({float(uint8_t(bits >> 16)), float(uint8_t(bits >> 8)), float(uint8_t(bits))}, 1.0 / 255); }

// This is within one step in a hundred of a gamma of 2.2, and far quicker.
uint8_t level(float seen) { return 255 * seen * seen * (0.8 + 0.2 * seen) + 0.5; }

bool isOver() {
  switch (cue.effect) {
    case Effect::Drink:
      return beats >= 2 * cue.second + kRefillBeats;
    case Effect::Points:
      return beats > 2 * cue.second;
    case Effect::Result:
      return beats >= 4;
    case Effect::Crown:
      return beats >= 12;
    case Effect::Winner:
      return beats >= 24;
    default:
      return cue.effect > Effect::Off && beats >= kUsualBeats;
  }
}

Tint beer(float beat, float back) {
  const float sips = cue.second;
  const float refilled = clamp((beat - 2 * sips) / (kRefillBeats - 1));
  const float surface = min(beat / 2, sips) / kSipsInAGlass * (1 - refilled);
  const float light = beat < 2 * sips ? 0.3 + 0.7 * wave(beat / 2) : 0.3 + 0.15 * refilled;
  return dim(mix(kFoam, kBeer, edge(back - surface - 0.1)), light * edge(back - surface));
}

Tint glow(const Tint& colour, float beat, float place, float back) {
  Tint tint = dim(colour, 0.3 + 0.13 * wave(2 * place + beat / 37) + 0.1 * wave(3 * place - beat / 53));
  const float burning = clamp(4 * (float(cue.second) / kMostHeat - back));
  if (burning > 0) tint = mix(tint, mix(kEmber, kFlame, wave(5 * place + beat / 7) * wave(3 * place - beat / 11)), burning);
  return cue.lastLap ? mix(tint, kWhite, clamp(6 * wave(2 * place - beat / 16) - 5)) : tint;
}

// `place` runs from 0 to 1 once round the helmet, from its front.
Tint tintAt(const Tint& colour, float beat, float place) {
  const float back = wave(place);
  switch (cue.effect) {
    case Effect::Glow:
      return glow(colour, beat, place, back);
    case Effect::Drink:
      return beer(beat, back);
    case Effect::Points:
      return dim(colour, 0.25 + 0.75 * wave(beat / 2));
    case Effect::Crown: {
      const float reached = back - 1 + (beat + 1) / 4;
      const Tint shimmer = dim(colour, 0.8 + 0.2 * wave(6 * place + beat / 6));
      return dim(mix(kGold, shimmer, edge(reached - 0.2)), edge(reached));
    }
    case Effect::Social: {
      const float hue = place + beat / 6;
      return {clamp(2.6 * wave(hue) - 0.6), clamp(2.6 * wave(hue + 1.0 / 3) - 0.6), clamp(2.6 * wave(hue + 2.0 / 3) - 0.6)};
    }
    case Effect::Doubles:
      return mix(kCyan, kViolet, edge(wave(place + beat / 8) - 0.5));
    case Effect::Duel: {
      const float tug = wave(place + 0.25 + 0.2 * (wave(beat / 8) - 0.5)) - 0.5;
      return dim(mix(colour, fromHex(cue.second), edge(tug)), clamp(8 * fabs(tug)) * (0.55 + 0.35 * wave(beat / 4)));
    }
    case Effect::Result:
      return dim(mix(kWhite, colour, edge(beat / 2 + 0.2 - back)), 0.35 + 0.65 * edge(beat / 2 + 0.4 - back));
    case Effect::Sloppy:
      return dim(kSlime, edge(1.1 - beat / kUsualBeats - back) * (0.65 + 0.35 * wave(7 * place + beat / 5)));
    case Effect::Race:
      return dim(mix(kWhite, kCyan, back), edge(max(0.1, 1 - beat / kRaceBeats) - back) * (1 - 0.4 * wave(beat / 3)));
    case Effect::Flag:
      return dim(kWhite, edge(wave(6 * place - beat / 4) - 0.5));
    case Effect::Winner:
      return mix(colour, kGold, edge(wave(3 * place - beat / 6) - 0.7));
    default:
      return kDark;
  }
}

void begin(const Cue& next) {
  // A glow that only grows hotter goes on from where it was.
  if (next.effect != Effect::Glow || cue.effect != Effect::Glow) beats = 0;
  cue = next;
  if (cue.colour < 0) cue.colour = kDefaultColour;
  if (cue.effect == Effect::Drink || cue.effect == Effect::Points) cue.second = constrain(cue.second, 1, kMostSips);
  if (cue.effect != Effect::Glow) return;
  cue.second = constrain(cue.second, 0, kMostHeat);
  lastGlow = cue;
}

}  // namespace

void start(const Cue& next) {
  coming = next;
  isComing = true;
}

void idle() { start(kPlainGlow); }

bool needsHost() { return cue.effect == Effect::Glow ? cue.colour != kPlainGlow.colour : cue.effect <= Effect::Off; }

void nextBeat() {
  beats++;
  if (isComing) begin(coming);
  else if (isOver()) begin(lastGlow);
  isComing = false;
}

Colour colourOf(uint8_t led, uint8_t count) {
  // The strip's ends meet at the back, so its middle is the front.
  const Tint tint = tintAt(fromHex(cue.colour), beats, float((led + count - count / 2) % count) / count);
  return rgb(level(tint.red), level(tint.green), level(tint.blue));
}

}  // namespace effects
