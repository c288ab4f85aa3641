#include "throws.h"

#include "events.h"
#include "motion.h"
#include "new-dice.h"
#include "piezo.h"
#include "scale.h"
#include "settings.h"
#include "spill.h"

namespace throws {
namespace {

constexpr uint8_t kMostDice = 6;
constexpr float kHandDice = 3;  // more than most landings add, even with their fall
constexpr float kHeavyHandDice = 5;
constexpr uint8_t kRattleHits = 3;
constexpr uint8_t kFumbleHits = 4;  // fingers can click lying dice this often
constexpr uint8_t kLateBounceMs = 150;  // only a die's first bounces are further apart
constexpr uint16_t kQuietMs = 300;         // longer than a die is in the air between bounces
constexpr uint16_t kNoisyRestMs = 1200;    // a weight steady for this long is at rest, whatever is heard
constexpr uint16_t kScaleLagMs = 500;      // how long a shake stays in the weight at 10 samples a second
constexpr uint16_t kTiltNoticeMs = 500;    // from the last bounce on a still base to TILT
constexpr uint16_t kLongestThrowMs = 1500;  // after the last bounce
constexpr uint16_t kOddWeightMs = 3000;
constexpr uint16_t kSecondDieMs = 4000;
constexpr float kDriftShare = 0.125;
constexpr float kDriftStepDice = 0.005;  // too slow to follow a resting finger

Clues clues;
bool rolling;
bool spoilt;  // the tray was tilted under this throw
bool hasZero;
bool zeroGuessed;  // dice may have been lying there when it was taken
uint8_t restingDice;
float restingWeight;
bool holdingDie;  // a lone die that has not been reported as new
uint32_t heldAtMs;
uint32_t hitAtMs;
uint32_t noisySinceMs;
uint32_t rattleAtMs;
uint32_t bounceAtMs;  // the hit before that, since the last may be a hand gripping the tray
uint8_t quickHits;
uint32_t slopingAtMs;
uint32_t unsteadyAtMs;

void startRolling() {
  if (!rolling) events::post(Event::Rolling);
  rolling = true;
}

void settle(uint8_t newDice) {
  events::post(Event::Settled, restingDice, newDice);
  rolling = spoilt = false;
}

bool handOnFloor() { return scale::works() && scale::atLeastDice() > restingDice + kHandDice; }

void gatherClues(uint32_t nowMs) {
  const float atMost = scale::atMostDice();
  if (handOnFloor()) clues.pressed = true;
  if (scale::atLeastDice() > restingDice + kHeavyHandDice) clues.pressedHard = true;
  if (motion::shookWithin(nowMs, kScaleLagMs) || nowMs - slopingAtMs < kScaleLagMs) clues.shaken = true;
  else if (atMost < -0.5) clues.belowEmpty = true;
  else clues.lowestDice = fmin(clues.lowestDice, atMost);
}

// Sound alone is not enough: a tray that is knocked and then passed on would be a tilted throw.
bool diceAreLanding(uint32_t nowMs) {
  const bool diceLying = restingDice > 0 && clues.lowestDice > 0.5;
  const bool rattling = clues.rattle >= (diceLying ? kFumbleHits + 1 : kRattleHits) && nowMs - rattleAtMs < kQuietMs;
  const bool heavier = scale::atLeastDice() > fmin(clues.lowestDice, restingDice) + 0.3;
  return rattling && heavier && !handOnFloor() && !clues.blind;
}

// One new die may be called Sloppy, so it must be certain. It could be beer, or a die put down by hand.
bool loneDieIsDoubtful() {
  const bool unheard = piezo::works() ? !clues.bounced() : clues.shaken;
  const bool seenEmpty = restingDice > 0 && clues.lowestDice < 0.5;
  return unheard || clues.belowEmpty || (zeroGuessed && clues.pressedHard && !seenEmpty);
}

void comeToRest(uint32_t nowMs, uint8_t dice, float weight) {
  uint8_t newDice = countNewDice(clues, restingDice, dice);
  if (dice < restingDice || nowMs - heldAtMs > kSecondDieMs) holdingDie = false;
  if (newDice > 0) {
    if (holdingDie && newDice < dice) newDice++;
    holdingDie = newDice == 1 && loneDieIsDoubtful();
    heldAtMs = nowMs;
    // Silence from a piezo that heard the last throw is more likely a finger than a cut wire.
    const bool finger = clues.hits == 0 && piezo::heardLastThrow();
    if (clues.hits > 0 || newDice == 2) piezo::diceArrived(clues.hits > 0);
    if (holdingDie || finger) newDice = 0;
  }

  const bool changed = dice != restingDice;
  restingDice = dice;
  if (newDice > 0) startRolling();
  if (rolling || (changed && dice > 0)) settle(newDice);
  if (changed && dice == 0) {
    events::post(Event::Empty);
    zeroGuessed = false;
  }

  // Drift and creep are followed from the weight these dice came to rest at, which is nothing when empty.
  if (changed || newDice > 0) restingWeight = dice == 0 ? 0 : weight;
  const float drift = (weight - restingWeight) * kDriftShare;
  scale::tare(constrain(drift, -kDriftStepDice, kDriftStepDice));
  clues = Clues();
}

// A zero taken with dice in the tray mends itself: when they are picked up, it weighs less than empty.
void takeZero(uint32_t nowMs, float weight) {
  scale::tare(weight);
  comeToRest(nowMs, 0, 0);
  hasZero = zeroGuessed = true;
}

}  // namespace

void begin() { hasZero = settings.zeroKnown; }

void onHit(uint32_t nowMs) {
  if (nowMs - hitAtMs >= kQuietMs) noisySinceMs = nowMs;
  hitAtMs = nowMs;
  if (clues.hits < UINT8_MAX) clues.hits++;
  if (motion::shookWithin(nowMs, kQuietMs) || handOnFloor()) return;
  if (nowMs - rattleAtMs > kQuietMs) clues.rattle = 0;
  // After a pause it takes a fresh rattle to show that dice still move: a hand may knock twice in taking the tray.
  if (nowMs - rattleAtMs > kLateBounceMs) quickHits = 0;
  if (quickHits < kRattleHits) quickHits++;
  if (!rolling || quickHits == kRattleHits) bounceAtMs = rattleAtMs;
  rattleAtMs = nowMs;
  if (clues.rattle < UINT8_MAX) clues.rattle++;
  if (clues.rattle == kRattleHits) clues.rattled = true;
}

void onWeight(uint32_t nowMs) {
  const bool canWeigh = !motion::isSloping() && !spill::isWet();
  if (canWeigh && hasZero) {
    gatherClues(nowMs);
    if (diceAreLanding(nowMs)) startRolling();
  }

  float weight;
  if (!canWeigh || motion::shookWithin(nowMs, kQuietMs) || !scale::steady(weight)) {
    unsteadyAtMs = nowMs;
    return;
  }
  const uint32_t steadyMs = nowMs - unsteadyAtMs;
  // A throw is heard before it is weighed, so only noise that has gone on for a while is ignored.
  if (nowMs - hitAtMs < kQuietMs && min(steadyMs, nowMs - noisySinceMs) < kNoisyRestMs) return;

  const float dice = round(weight);
  if (!hasZero || weight < -kWholeDice) takeZero(nowMs, weight);
  else if (dice <= kMostDice && fabs(weight - dice) <= kWholeDice) comeToRest(nowMs, dice, weight);
  else if (steadyMs > kOddWeightMs) takeZero(nowMs, weight);
}

void poll(uint32_t nowMs) {
  const bool cannotWeigh = spill::isWet() || !scale::works();
  if (cannotWeigh) clues.blind = true;
  if (motion::isSloping()) slopingAtMs = nowMs;
  const bool overdue = nowMs - rattleAtMs > kLongestThrowMs && nowMs - slopingAtMs > kLongestThrowMs;
  if (!rolling || !(cannotWeigh || overdue)) return;
  if (spoilt) clues.blind = true;  // or these dice would be reported later as a throw of their own
  settle(0);
}

void beforeTilt(uint32_t nowMs) {
  if (rolling && !spoilt && nowMs - bounceAtMs > kTiltNoticeMs) settle(0);
  spoilt = rolling;
}

void recount() {
  hasZero = clues.blind = true;
  zeroGuessed = holdingDie = false;
  restingWeight = restingDice;
}

}  // namespace throws
