export const coasters = {
  name: 'Coasters',
  about: 'Spend one to block a hit or to dare the roller. The last lap counts double.',
  again: 'Again, with coasters',
  againWithout: 'Again, no coasters',
  held: '{count, plural, one {# coaster} other {# coasters}}',
  block: 'Block',
  dare: 'Dare',
  blockIt: 'Block it: {count, plural, one {# hit} other {# hits}} less',
  dareIt: 'Dare {roller}',
  dareHow: 'If it hits nobody, +{onRoller} on them. Otherwise +{onDarer} on you.',
  whoBlocks: 'Who blocks?',
  whoDares: 'Who dares?',
  blocks: '{name} blocks it!',
  dares: '{name} dares {roller}!',
  dareTerms: 'If it hits nobody, {roller} takes {onRoller} points. Otherwise {name} takes {onDarer}',
  double: 'Hits count double',
} as const;

export const climax = {
  newLeader: '{name} takes the lead!',
  winsUnless: '{name} wins unless this is {rolls}',
  losesLeadOn: '{name} leads, but not if this is {rolls}',
  leadIsOpen: '{name} leads, and this throw can change that',
  doubles: 'doubles',
  anyFace: 'any {face}',
  total: 'a total of {total}',
  behind: '{count, plural, one {# hit} other {# hits}} behind {name}',
  ahead: '{count, plural, one {# hit} other {# hits}} clear of {name}',
  level: 'Level with {name}',
  minutesLeft: '{minutes, plural, =0 {Time is up} other {# min left}}',
  quickTurns: '{count, plural, one {# throw} other {# throws}} a turn',
  absence: 'Away? You still score what is aimed at your seat, and your share of the rest.',
} as const;

export const story = {
  title: 'How it went',
  reign: '{name} was {title} for {count, plural, one {# roll} other {# rolls}}',
  biggestHit: '{name} took {count} in one go',
  byDuel: '{name} won it in the final duel',
  comeback: '{name} came from place {place}, and led for the last {count, plural, one {throw} other {# throws}}',
  led: '{name} led for the last {count, plural, one {throw} other {# throws}}',
  won: '{name} won the night',
} as const;

export const strengths = {
  title: 'Strength',
  names: {
    light: 'Light',
    regular: 'Regular',
    'as-written': 'As written',
  },
  atMost: 'At most {count} sips in 30 minutes',
  unlimited: 'No limit: about {count} sips an hour each',
  over: 'What is over counts as points, so the winner is the same.',
  own: 'My strength, which nobody else sees',
  asTable: 'As the table',
} as const;
