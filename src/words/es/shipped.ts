export const shipped = {
  threeMan: 'Señor del Tres',
  sixMan: 'Señor del Seis',
  thumbMaster: 'Amo del Pulgar',
  biscuit: 'Galleta',
  beerHelmet: 'Casco Cervecero',
  classic: 'Clásico',
  aboutBeerHelmet: 'Los dobles son duelo, un 3 libra al Señor del Tres y una pifia cuesta un trago.',
  aboutBiscuit: 'Una tirada cada cual. Con un 7, el último pulgar en la frente es la Galleta.',
  aboutClassic: 'Los dobles son rebote, el 9 va para todos y solo 1-2 libra al Señor del Tres.',
  aboutDrieman: 'De Gante. El 6, el 7 y el 8 van a la derecha, a ti y a la izquierda. Nadie se libra.',
  aboutSenor: 'Media mesa tiene el título, y cada 3 va para todos ellos. Fallar también se paga.',
  aboutSixMan: 'Una tirada y dos títulos. Cada 3 va al Señor del Tres, y cada 6 al del Seis.',
  aboutThumbMaster: 'El Amo del Pulgar (1-4) lanza carreras. 7 derecha, 9 enfrente y 11 izquierda.',
  aboutTreman: 'La mesa elige al Treman. 7 al siguiente, 9 al anterior, y los dobles, a medias.',
  nose: 'tócate la nariz',
  ear: 'tócate la oreja',
  earlobe: 'tócate el lóbulo',
  forehead: 'pulgar a la frente',
  tableOrFloor: 'pulgar a la mesa o al suelo',
  besideNose: 'dedo junto a la nariz',
  toNose: 'dedo en la nariz',
  thumbDown: 'pulgar en la mesa',
  callOut: 'grita',
  handsUp: 'manos arriba',
  early: 'adelantarse',
  late: 'tardar',
  arithmetic: 'contar mal',
  treman: 'Treman',
  senor: 'Señor del Tres',
} as const;

export const shippedForPoints = {
  beerHelmet: 'Casco',
  aboutBeerHelmet: 'Los dobles son duelo, un 3 libra al Señor del Tres y una pifia cuesta un punto.',
} as const;

export const shippedGenders = {
  threeMan: 'masculine',
  sixMan: 'masculine',
  thumbMaster: 'masculine',
  biscuit: 'feminine',
  treman: 'masculine',
  senor: 'masculine',
} as const;

export const articles = {
  the: '{gender, select, masculine {el} feminine {la} other {}}',
  object: '{gender, select, masculine {el} feminine {la} other {}}',
  indirect: '{gender, select, masculine {el} feminine {la} other {}}',
  contractions: 'a el = al, de el = del',
} as const;
