/** The text that comes with the built-in sheets. The English is just as the sheets have it. */
export const shipped = {
  threeMan: 'Three Man',
  sixMan: 'Six Man',
  thumbMaster: 'Thumb Master',
  biscuit: 'Biscuit',
  beerHelmet: 'Beer Helmet',
  classic: 'Classic',
  aboutBeerHelmet: 'Doubles are a duel, any 3 frees the Three Man, and sloppy dice cost a drink.',
  aboutBiscuit: 'One roll each. On a 7, the last thumb to a forehead becomes the Biscuit.',
  aboutClassic: 'Doubles are a roll-off, 9 is a social, and only 1-2 frees the Three Man.',
  aboutDrieman: 'From Ghent. 6, 7 and 8 hit right, roller and left, and there is no escape.',
  aboutSenor: 'Half the table holds the title, and every 3 hits them all. A blank costs the roller.',
  aboutSixMan: 'One roll each, and two titles. Every 3 hits the Three Man, and every 6 the Six Man.',
  aboutThumbMaster: '1-4 makes a Thumb Master, who can start a race at any time. 7 goes right, 9 across and 11 left.',
  aboutTreman: 'The table names the Treman. 7 hits the next player, 9 the last, and doubles are shared in halves.',
  nose: 'touch your nose',
  ear: 'touch your ear',
  earlobe: 'touch your earlobe',
  forehead: 'thumb to your forehead',
  tableOrFloor: 'thumb to the table or floor',
  besideNose: 'finger beside your nose',
  toNose: 'finger to your nose',
  thumbDown: 'thumb on the table',
  callOut: 'call out',
  handsUp: 'hands in the air',
  early: 'early',
  late: 'late',
  arithmetic: 'arithmetic',
  treman: 'Treman',
  senor: 'Señor del Tres',
} as const;

/** Those that speak of drinking, for a table that plays for points. */
export const shippedForPoints = {
  beerHelmet: 'Helmet',
  aboutBeerHelmet: 'Doubles are a duel, any 3 frees the Three Man, and sloppy dice cost a point.',
} as const;

export const shippedGenders = {
  threeMan: 'masculine',
  sixMan: 'masculine',
  thumbMaster: 'masculine',
  biscuit: 'neuter',
  treman: 'masculine',
  senor: 'masculine',
} as const;

export const articles = {
  the: '{gender, select, other {the}}',
  object: '{gender, select, other {the}}',
  indirect: '{gender, select, other {the}}',
  contractions: '',
} as const;
