/** The ranges and lists that the pages offer and the host checks. They stand apart so that a page starts without zod. */

export const PIN_DIGITS = 4;

/** At most this much can be cut from an edge, in percent, so that something is always left. */
export const DEEPEST_CUT = 90;
export const WHOLE_PICTURE = { left: 0, top: 0, right: 0, bottom: 0 };
/** In characters, for the picture of one die. */
export const LONGEST_CROP = 24_000;
/** More dice than this are no throw, and the rest are not reported. */
export const MOST_SIGHTED_DICE = 8;
/** A phone that is the camera reports this often. */
export const CAMERA_REPORT_MS = 300;

export const SENSORS = ['scale', 'piezo', 'motion', 'spill', 'keypad'] as const;
/** In the order that a maker is taken through them. `empty` alone is a re-zero. */
export const CALIBRATION_STEPS = ['empty', 'level', 'one', 'two'] as const;
export const MAX_SENSITIVITY = 5;
export const MAX_LEDS = 60;
export const MIN_BRIGHTNESS = 10;

export const LIGHT_ROLES = ['room', 'helmet'] as const;

export const TEST_EFFECTS = ['IDLE', 'DRINK', 'SOCIAL', 'DOUBLES', 'SLOPPY', 'CROWN'] as const;

/** The host speaks this often, so that a phone can tell a dead socket from a quiet one. */
export const PHONE_PING_MS = 400;

/** On every screen, a second press within this time is taken for a slip. */
export const GUARD_MS = 400;

/** The podium shows another step after this long. Phones keep their cards back until it has shown all three. */
export const PODIUM_BEAT_MS = 2200;

export const LARGEST_LOGO_BYTES = 500_000;
export const LONGEST_LOGO_SIDE_PX = 2000;
export const MOST_NOTICES = 6;
export const LONGEST_VENUE_NAME = 40;

/** A personal limit is set in steps of this many drinks. */
export const LIMIT_STEP = 5;
export const HIGHEST_LIMIT = 200;

/** The host calls the TV's page this often, so that each notices when the other hangs. */
export const TV_PING_MS = 1000;
