// The Three Man dice tray, for an Arduino Nano or Uno. See docs/maker/firmware.md.
#include <avr/sleep.h>

#include "analog.h"
#include "boot-id.h"
#include "calibration.h"
#include "events.h"
#include "faults.h"
#include "keypad.h"
#include "live.h"
#include "motion.h"
#include "obstacles.h"
#include "piezo.h"
#include "recorder.h"
#include "requests.h"
#include "scale.h"
#include "spill.h"
#include "src/link.h"
#include "src/store.h"
#include "throws.h"
#include "tuning.h"

static void answerHost() {
  const char* command = link::nextWord();
  if (IS_WORD(command, "PING")) {
    link::greet();
    if (events::takeGivenUp()) {
      faults::reportAgain();
      obstacles::reportAgain();
    }
  } else if (IS_WORD(command, "ACK")) {
    events::acknowledge(link::parseDecimal(link::nextWord()));
  } else if (IS_WORD(command, "ASK")) {
    requests::receive();
  } else if (IS_WORD(command, "WATCH")) {
    live::renew();
  } else if (IS_WORD(command, "RECORD")) {
    recorder::renew();
  }
}

static void onAnalog(uint32_t nowMs, const analog::Sample& sample) {
  if (sample.isSpill) {
    recorder::onSpill(sample.level);
    spill::update(sample.level);
    return;
  }
  recorder::onPiezo(sample.level);
  live::onPiezo(sample.level);
  const uint16_t hitSize = piezo::update(nowMs, sample.level);
  if (hitSize > 0) throws::onHit(nowMs, hitSize);
}

// One line at a time, and only when no event is waiting for the wire.
static void sendLesserLine() {
  if (link::isIdle() && !requests::sendDue() && !live::sendDue()) recorder::sendDue();
}

void setup() {
  link::begin(PSTR("HELLO TRAY 1 1.2.0"));
  tuning::begin();
  events::begin(nextBootId());
  analog::begin();
  keypad::begin();
  motion::begin();
  scale::begin();
  throws::begin();
}

void loop() {
  const uint32_t nowMs = millis();
  if (link::receive()) answerHost();

  analog::Sample sample;
  if (analog::poll(nowMs, sample)) onAnalog(nowMs, sample);

  const motion::Change change = motion::poll(nowMs);
  if (change == motion::Change::Bumped) events::post(Event::Bump);
  if (change == motion::Change::Levelled) throws::onLevel();
  if (change == motion::Change::Tilted) throws::onTilt();

  if (scale::poll(nowMs)) throws::onWeight(nowMs);
  throws::poll(nowMs);
  keypad::poll(nowMs);
  events::poll(nowMs);

  calibration::poll(nowMs);
  recorder::poll(nowMs);
  store::poll();
  sendLesserLine();

  sleep_mode();  // until the next interrupt: the millisecond timer at the latest
}
