export const shipped = {
  threeMan: 'Dreiermann',
  sixMan: 'Sechsermann',
  thumbMaster: 'Daumenmeister',
  biscuit: 'Keks',
  beerHelmet: 'Bierhelm',
  classic: 'Klassisch',
  aboutBeerHelmet: 'Pasch ist ein Duell, jede 3 befreit den Dreiermann, und Patzen kostet einen Schluck.',
  aboutBiscuit: 'Ein Wurf pro Person. Wer bei 7 zuletzt den Daumen an der Stirn hat, wird Keks.',
  aboutClassic: 'Pasch ist ein Stechen, 9 gilt für alle, und nur 1-2 befreit den Dreiermann.',
  aboutDrieman: 'Aus Gent. 6, 7 und 8 treffen rechts, dich und links, und niemand kommt frei.',
  aboutSenor: 'Der halbe Tisch hat den Titel, und jede 3 trifft sie alle. Eine Niete kostet dich.',
  aboutSixMan: 'Je ein Wurf, zwei Titel. Jede 3 trifft den Dreiermann, jede 6 den Sechsermann.',
  aboutThumbMaster: 'Der Daumenmeister (1-4) startet Blitzrunden. 7 geht rechts, 9 quer, 11 links.',
  aboutTreman: 'Der Tisch wählt den Treman. 7 trifft danach, 9 davor, und Pasch wird halbiert.',
  nose: 'Hand an die Nase',
  ear: 'Hand ans Ohr',
  earlobe: 'Hand ans Ohrläppchen',
  forehead: 'Daumen an die Stirn',
  tableOrFloor: 'Daumen auf Tisch oder Boden',
  besideNose: 'Finger neben die Nase',
  toNose: 'Finger auf die Nase',
  thumbDown: 'Daumen auf den Tisch',
  callOut: 'laut rufen',
  handsUp: 'Hände hoch',
  early: 'zu früh',
  late: 'zu spät',
  arithmetic: 'verrechnet',
  treman: 'Treman',
  senor: 'Señor del Tres',
} as const;

export const shippedForPoints = {
  beerHelmet: 'Helm',
  aboutBeerHelmet: 'Pasch ist ein Duell, jede 3 befreit den Dreiermann, und Patzen kostet einen Punkt.',
} as const;

export const shippedGenders = {
  threeMan: 'masculine',
  sixMan: 'masculine',
  thumbMaster: 'masculine',
  biscuit: 'masculine',
  treman: 'masculine',
  senor: 'masculine',
} as const;

export const articles = {
  the: '{gender, select, masculine {der} feminine {die} neuter {das} other {}}',
  object: '{gender, select, masculine {den} feminine {die} neuter {das} other {}}',
  indirect: '{gender, select, masculine {dem} feminine {der} neuter {dem} other {}}',
  contractions: 'von dem = vom, zu dem = zum, zu der = zur',
} as const;
