export const coasters = {
  name: 'Deckel',
  about: 'Mit einem Deckel wehrst du einen Treffer ab oder wettest gegen den Wurf. Die letzte Runde zählt doppelt.',
  again: 'Noch mal, mit Deckeln',
  againWithout: 'Noch mal, ohne Deckel',
  held: '{count, plural, one {# Deckel} other {# Deckel}}',
  block: 'Abwehren',
  dare: 'Wetten',
  blockIt: 'Abwehren: {count, plural, one {# Treffer} other {# Treffer}} weniger',
  dareIt: 'Gegen {roller} wetten',
  dareHow: 'Trifft der Wurf niemanden, +{onRoller} dort. Sonst +{onDarer} bei dir.',
  whoBlocks: 'Wer wehrt ab?',
  whoDares: 'Wer wettet?',
  blocks: '{name} wehrt ab!',
  dares: '{name} wettet gegen {roller}!',
  dareTerms: 'Trifft der Wurf niemanden, kriegt {roller} {onRoller} Punkte. Sonst kriegt {name} {onDarer}',
  double: 'Treffer zählen doppelt',
} as const;

export const climax = {
  newLeader: '{name} geht in Führung!',
  winsUnless: '{name} gewinnt, außer es kommt {rolls}',
  losesLeadOn: '{name} führt, außer es kommt {rolls}',
  leadIsOpen: '{name} führt, doch dieser Wurf kann das ändern',
  doubles: 'ein Pasch',
  anyFace: 'irgendeine {face}',
  total: 'die Summe {total}',
  behind: '{count, plural, one {# Treffer} other {# Treffer}} hinter {name}',
  ahead: '{count, plural, one {# Treffer} other {# Treffer}} vor {name}',
  level: 'Gleichauf mit {name}',
  minutesLeft: '{minutes, plural, =0 {Die Zeit ist um} other {Noch # Min.}}',
  quickTurns: '{count, plural, one {# Wurf} other {# Würfe}} pro Zug',
  absence: 'Kurz weg? Für dich zählt weiter, was deinen Platz trifft, und dein Anteil am Rest.',
} as const;

export const story = {
  title: 'So lief es',
  reign: '{name} war {count, plural, one {# Wurf} other {# Würfe}} lang {title}',
  biggestHit: '{name} kassierte {count} auf einen Schlag',
  byDuel: '{name} gewann im Stechen',
  comeback:
    '{name} kam von Platz {place} und führte {count, plural, one {erst mit dem letzten Wurf} other {die letzten # Würfe}}',
  led: '{name} führte {count, plural, one {erst mit dem letzten Wurf} other {die letzten # Würfe}}',
  won: '{name} gewann die Partie',
} as const;

export const strengths = {
  title: 'Stärke',
  names: {
    light: 'Leicht',
    regular: 'Normal',
    'as-written': 'Ungebremst',
  },
  atMost: 'Höchstens {count} Schlucke in 30 Minuten',
  unlimited: 'Ohne Grenze: etwa {count} Schlucke pro Stunde und Kopf',
  over: 'Was darüber liegt, zählt als Punkte. Am Sieg ändert das nichts.',
  own: 'Meine Stärke, die sonst niemand sieht',
  asTable: 'Wie der Tisch',
} as const;
