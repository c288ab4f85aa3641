// What each effect looks like, as one picture for each beat of about a third of a second.
// src/show/animations.ts draws the same for WLED and the TV, and a test holds the two together.
#pragma once

#include "ws2812.h"

// In the order of kEffectNames in helmet.ino.
enum class Effect : uint8_t { Glow, Duel, Race, Off, Drink, Points, Crown, Social, Doubles, Result, Sloppy, Flag, Winner };

namespace effects {

// A colour is 0xRRGGBB, and anything that was not given is negative.
struct Cue {
  Effect effect;
  int32_t colour;
  int32_t second;  // the count of sips or points, the glow's heat, or a duel's other colour
  bool lastLap;
};

void start(const Cue& cue);

// Goes back to the plain glow.
void idle();

// Whether the effect would stay for ever, and is not the plain glow.
bool needsHost();

// Moves on a beat, to the effect that was started meanwhile, or back to the glow once this one is over.
void nextBeat();

Colour colourOf(uint8_t led, uint8_t count);

}  // namespace effects
