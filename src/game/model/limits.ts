/** The limits on a table and its rules. They stand apart from the schemas so that a page starts without zod. */

export const FEWEST_PLAYERS = 2;
export const USUAL_FEWEST_PLAYERS = 3;
export const MOST_PLAYERS = 20;

export const MOST_LAPS = 99;
export const MOST_MINUTES = 1440;
/** How many characters there are to choose from. Each has a colour of its own. */
export const LOOKS = 24;

export const MOST_DRINKS = 99;
export const LONGEST_TEXT = 120;
export const LONGEST_TITLE = 20;
export const LONGEST_RULES_NAME = 40;
export const MOST_STANDING_RULES = 10;

export const MOST_ROLES = 6;
/** This has room for any table of format 1, with every roll spelt out. */
export const MOST_RULES = 200;
export const MOST_FOULS = 8;
/** Triggers, conditions or effects in one list. */
export const LONGEST_LIST = 24;
/** Races and choices inside one another. */
export const DEEPEST_THEN = 3;
/** Words such as `left of` and `all but` in one phrase. */
export const DEEPEST_WHO = 3;
export const HIGHEST_LEVEL = 9;
/** The most that the giver of a contest can be offered to choose, so that one key picks it. */
export const HIGHEST_CHARGE = 6;
export const HIGHEST_END = 9999;
/** How many steps all the choices in a table's rules may come to, if each chooser is a full table. */
export const MOST_CHOICE_STEPS = 2000;
