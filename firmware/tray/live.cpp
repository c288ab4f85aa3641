#include "live.h"

#include "faults.h"
#include "motion.h"
#include "scale.h"
#include "settings.h"
#include "spill.h"
#include "src/link.h"
#include "tuning.h"

namespace live {
namespace {

constexpr uint8_t kEveryMs = 250;
constexpr uint8_t kLinesPerRenewal = 12;

uint8_t linesLeft;
uint32_t sentAtMs;
uint16_t peak;

// Appends a number, or X for one that is not known.
void append(char* text, bool known, int32_t value) {
  if (known) sprintf_P(text + strlen(text), PSTR(" %ld"), value);
  else strcat_P(text, PSTR(" X"));
}

}  // namespace

void renew() {
  if (linesLeft == 0) peak = 0;
  linesLeft = kLinesPerRenewal;
}

void onPiezo(uint16_t level) {
  if (settings.usePiezo && level > peak) peak = level;
}

bool sendDue() {
  if (linesLeft == 0 || millis() - sentAtMs < kEveryMs) return false;
  const bool weighs = settings.useScale && scale::works();
  float dice = 0;
  const bool steady = weighs && scale::steady(dice);
  if (weighs && !steady) dice = (scale::atLeastDice() + scale::atMostDice()) / 2;
  const int32_t whole = lround(dice);

  char text[40] = "";
  append(text, weighs, lround(dice * labs(settings.dieCounts) * 10 / kCountsPerGram));
  append(text, steady && whole >= 0 && fabs(dice - whole) <= kWholeDice, whole);
  append(text, true, peak);
  append(text, motion::works(), motion::tiltDegrees());
  append(text, settings.useSpill && !faults::has(Sensor::Spill), spill::isWet());
  linesLeft--;
  sentAtMs = millis();
  peak = 0;
  return link::send(PSTR("READ%s"), text);
}

}  // namespace live
