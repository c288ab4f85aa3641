#include "calibration.h"

#include "scale.h"
#include "tuning.h"

namespace calibration {
namespace {

constexpr uint16_t kSettlingMs = 400;  // the HX711's, at 10 samples a second
constexpr uint16_t kGiveUpMs = 3000;
constexpr uint8_t kSampleEveryMs = 85;
constexpr uint8_t kSamples = 11;
constexpr uint8_t kStrays = 2;  // dropped from each end, as wild samples
constexpr int16_t kStillCounts = kCountsPerGram;
constexpr uint8_t kStillMilliG = 40;

Step step;
Result outcome = Result::Done;
uint32_t startedAtMs;
uint32_t sampledAtMs;
uint8_t count;
int32_t sorted[kSamples];
int16_t firstMilliG[3];
int16_t sumMilliG[3];

bool hasEmpty;
int32_t emptyCounts;
int32_t oneDieCounts;  // 0 until that step is done

bool sampleIsDue() {
  const uint32_t nowMs = millis();
  if (outcome != Result::Working || nowMs - startedAtMs < kSettlingMs) return false;
  if (nowMs - sampledAtMs < kSampleEveryMs) return false;
  sampledAtMs = nowMs;
  return true;
}

Result weighed(int32_t counts) {
  const int32_t load = counts - emptyCounts;
  if (step == Step::Empty) {
    hasEmpty = true;
    emptyCounts = counts;
    oneDieCounts = 0;
    tuning::setZero(counts);
    return Result::Done;
  }
  if (step == Step::One) {
    if (!tuning::couldBeDie(load)) return Result::NotOneDie;
    oneDieCounts = load;
    return Result::Done;
  }
  // Nothing is learnt until the second die bears out the first.
  const bool twoDice = fabs(float(load) / oneDieCounts - 2) <= kWholeDice;
  return twoDice && tuning::setScale(emptyCounts, load / 2) ? Result::Done : Result::NotTwoDice;
}

}  // namespace

void start(Step next) {
  step = next;
  startedAtMs = millis();
  count = 0;
  memset(sumMilliG, 0, sizeof sumMilliG);
  const bool early = (step == Step::One && !hasEmpty) || (step == Step::Two && oneDieCounts == 0);
  outcome = early ? Result::OutOfOrder : Result::Working;
}

void poll(uint32_t nowMs) {
  if (outcome == Result::Working && int32_t(nowMs - startedAtMs) > kGiveUpMs) outcome = Result::NoSensor;
}

Result result() { return outcome; }

void onScale(int32_t counts) {
  if (step == Step::Level || !sampleIsDue()) return;
  uint8_t slot = count++;
  for (; slot > 0 && sorted[slot - 1] > counts; slot--) sorted[slot] = sorted[slot - 1];
  sorted[slot] = counts;
  if (count < kSamples) return;

  int32_t sum = 0;
  for (uint8_t i = kStrays; i < kSamples - kStrays; i++) sum += sorted[i];
  const bool still = sorted[kSamples - 1 - kStrays] - sorted[kStrays] <= kStillCounts;
  outcome = still ? weighed(sum / (kSamples - 2 * kStrays)) : Result::Moving;
}

void onMotion(const int16_t milliG[3]) {
  if (step != Step::Level || !sampleIsDue()) return;
  if (count++ == 0) memcpy(firstMilliG, milliG, sizeof firstMilliG);
  for (uint8_t axis = 0; axis < 3; axis++) {
    if (abs(milliG[axis] - firstMilliG[axis]) > kStillMilliG) outcome = Result::Moving;
    sumMilliG[axis] += milliG[axis];
  }
  if (count < kSamples || outcome != Result::Working) return;
  for (int16_t& sum : sumMilliG) sum /= kSamples;
  tuning::setLevel(sumMilliG);
  outcome = Result::Done;
}

}  // namespace calibration
