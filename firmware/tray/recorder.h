// RAW lines: the sensors' own samples, packed to fit 9600 baud. docs/maker/serial.md has the format.
#pragma once

#include <Arduino.h>

#include "events.h"

namespace recorder {

// The host wants them for another three seconds.
void renew();

void onScale(int32_t counts);
void onMotion(const int16_t milliG[3]);
void onPiezo(uint16_t level);
void onSpill(uint16_t level);
void onKey(Key key, bool down);

void poll(uint32_t nowMs);
bool sendDue();

}  // namespace recorder
