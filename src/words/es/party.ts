export const coasters = {
  name: 'Posavasos',
  about: 'Gasta uno para bloquear un golpe o apostar contra la tirada. La última vuelta cuenta doble.',
  again: 'Otra, con posavasos',
  againWithout: 'Otra, sin posavasos',
  held: '{count, plural, one {# posavasos} other {# posavasos}}',
  block: 'Bloquear',
  dare: 'Apostar',
  blockIt: 'Bloquear: {count, plural, one {# golpe} other {# golpes}} menos',
  dareIt: 'Apostar contra {roller}',
  dareHow: 'Si no le toca a nadie, +{onRoller} para quien tira. Si no, +{onDarer} para ti.',
  whoBlocks: '¿Quién bloquea?',
  whoDares: '¿Quién apuesta?',
  blocks: '¡{name} lo bloquea!',
  dares: '¡{name} apuesta contra {roller}!',
  dareTerms: 'Si no le toca a nadie, {roller} suma {onRoller} puntos. Si no, {name} suma {onDarer}',
  double: 'Los golpes cuentan doble',
} as const;

export const climax = {
  newLeader: '¡{name} se pone en cabeza!',
  winsUnless: 'Gana {name}, salvo que salga {rolls}',
  losesLeadOn: '{name} va en cabeza, salvo que salga {rolls}',
  leadIsOpen: '{name} va en cabeza, pero esta tirada puede cambiarlo',
  doubles: 'un doble',
  anyFace: 'algún {face}',
  total: 'un total de {total}',
  behind: 'A {count, plural, one {# golpe} other {# golpes}} de {name}',
  ahead: 'Le sacas {count, plural, one {# golpe} other {# golpes}} a {name}',
  level: 'Empatas con {name}',
  minutesLeft: '{minutes, plural, =0 {Se acabó el tiempo} one {Queda # min} other {Quedan # min}}',
  quickTurns: '{count, plural, one {# tirada} other {# tiradas}} por turno',
  absence: '¿Te ausentas? Te sigue contando lo que va a tu sitio, y tu parte del resto.',
} as const;

export const story = {
  title: 'Así fue',
  reign: '{name} fue {title} durante {count, plural, one {# tirada} other {# tiradas}}',
  biggestHit: '{name} se llevó {count} de una vez',
  byDuel: '{name} ganó en el duelo final',
  comeback:
    '{name} remontó desde el puesto {place} y mandó en {count, plural, one {el último lanzamiento} other {los últimos # lanzamientos}}',
  led: '{name} mandó en {count, plural, one {el último lanzamiento} other {los últimos # lanzamientos}}',
  won: '{name} ganó la partida',
} as const;

export const strengths = {
  title: 'Intensidad',
  names: {
    light: 'Suave',
    regular: 'Normal',
    'as-written': 'Sin tope',
  },
  atMost: 'Como mucho {count} tragos en 30 minutos',
  unlimited: 'Sin límite: unos {count} tragos por hora y persona',
  over: 'Lo que sobra cuenta como puntos, así que gana la misma persona.',
  own: 'Mi intensidad, que nadie más ve',
  asTable: 'Como la mesa',
} as const;
