// The Three Man Beer Helmet, for an Arduino Nano. See docs/maker/firmware.md.
#include <avr/sleep.h>

#include "effects.h"
#include "lights.h"
#include "settings.h"
#include "src/link.h"
#include "src/store.h"

static int32_t lastBoot = -1;
static int32_t lastSeq = -1;

// In the order of the enum.
static const char kEffectNames[][8] PROGMEM = {"GLOW",   "DUEL",    "RACE",   "OFF",    "DRINK", "POINTS", "CROWN",
                                               "SOCIAL", "DOUBLES", "RESULT", "SLOPPY", "FLAG",  "WINNER"};

static void startEffect() {
  const char* name = link::nextWord();
  if (IS_WORD(name, "IDLE")) effects::idle();
  for (uint8_t place = 0; place < sizeof kEffectNames / sizeof kEffectNames[0]; place++) {
    if (strcmp_P(name, kEffectNames[place]) != 0) continue;
    const Effect effect = Effect(place);
    const int32_t colour = effect == Effect::Drink ? -1 : link::parseHex(link::nextWord(), 6);
    const char* second = link::nextWord();
    const bool lastLap = link::parseDecimal(link::nextWord()) == 1;
    effects::start({effect, colour, effect == Effect::Duel ? link::parseHex(second, 6) : link::parseDecimal(second), lastLap});
  }
}

static void onShow() {
  const int32_t boot = link::parseHex(link::nextWord(), 4);
  const int32_t seq = link::parseDecimal(link::nextWord());
  if (boot < 0 || seq < 0 || seq > UINT8_MAX) return;
  link::send(PSTR("ACK %u"), uint8_t(seq));
  if (boot == lastBoot && seq == lastSeq) return;
  lastBoot = boot;
  lastSeq = seq;
  startEffect();
}

// Doing either verb twice is the same as doing it once, so a repeat needs no care.
static void onAsk() {
  const int32_t id = link::parseHex(link::nextWord(), 4);
  if (id < 0) return;
  const char* verb = link::nextWord();
  const int32_t ledCount = link::parseDecimal(link::nextWord());
  const int32_t brightnessPercent = link::parseDecimal(link::nextWord());
  const bool done = IS_WORD(verb, "GET") || (IS_WORD(verb, "SET") && changeSettings(ledCount, brightnessPercent));
  if (!done) link::send(PSTR("ANS %04X NO REFUSED"), uint16_t(id));
  else if (store::isSaving()) link::send(PSTR("ANS %04X WAIT"), uint16_t(id));
  else link::send(PSTR("ANS %04X OK %u %u"), uint16_t(id), settings.ledCount, settings.brightnessPercent);
}

void setup() {
  loadSettings();
  link::begin(PSTR("HELLO HELMET 1 1.1.0"));
  lights::begin();
}

void loop() {
  if (link::receive()) {
    const char* command = link::nextWord();
    if (IS_WORD(command, "PING")) link::greet();
    else if (IS_WORD(command, "SHOW")) onShow();
    else if (IS_WORD(command, "ASK")) onAsk();
  }
  if (effects::needsHost() && !link::hostIsThere()) effects::idle();
  lights::poll(millis());
  store::poll();

  sleep_mode();  // until the next interrupt: the millisecond timer at the latest
}
