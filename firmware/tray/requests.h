// Answers the host's ASK lines: settings and calibration. See docs/maker/serial.md.
#pragma once

namespace requests {

// Reads the rest of an ASK line.
void receive();

// Sends the answer, if one is owed.
bool sendDue();

}  // namespace requests
