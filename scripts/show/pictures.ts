// `npm run pictures:show`: draws the contact sheet and the film of the light show, and prints what it draws from a battery.
import sharp from 'sharp';
import type { Leds, LightCue } from '../../src/protocol/hardware';
import { lastsMs } from '../../src/show/animations';
import { asSeen, HELMET_LIMITS, milliampsOf, Painter } from '../../src/show/painter';
import { NAMED_CUES } from './every-cue';

const LEDS = 48;
const FRAME_MS = 25;
const RESTING_MS = 3200;
const SHEET = { columns: 12, cell: 76, label: 190 };
const FILM = { width: 480, height: 270, everyMs: 75 };
const FILMED = ['Heat builds', 'Drink 4', 'Social', 'Duel', 'Its loser', 'Crowning', 'Sloppy', 'Last lap', 'Winner'];

/** The frames that a WLED helmet is sent. */
function framesOf(cue: LightCue): Leds[] {
  const painter = new Painter({ count: LEDS, front: 0, ...HELMET_LIMITS });
  const forMs = lastsMs(cue) === Infinity ? RESTING_MS : lastsMs(cue);
  return Array.from({ length: forMs / FRAME_MS }, (_, at) => painter.paint(cue, at * FRAME_MS, at * FRAME_MS));
}

/** The front is at the bottom. */
function ring(leds: Leds, [x, y]: [number, number], [wide, high]: [number, number], size: number): string[] {
  return leds.map((led, place) => {
    const angle = (2 * Math.PI * place) / leds.length;
    return `<circle cx="${x - wide * Math.sin(angle)}" cy="${y + high * Math.cos(angle)}" r="${size}" fill="${asSeen(led)}"/>`;
  });
}

const label = (text: string, x: number, y: number, size: number, anchor = 'start'): string =>
  `<text x="${x}" y="${y}" font-size="${size}" font-family="sans-serif" text-anchor="${anchor}" fill="#fff6e0">${text}</text>`;

const svg = (width: number, height: number, parts: string[]): Buffer =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="#14100c"/>${parts.join('')}</svg>`,
  );

const shows = Object.entries(NAMED_CUES).map(([name, cue]) => ({ name, frames: framesOf(cue) }));

const { columns, cell } = SHEET;
const rows = shows.flatMap(({ name, frames }, row) => [
  label(name, 10, (row + 0.6) * cell, 17),
  ...Array.from({ length: columns }, (_, column) =>
    ring(
      frames[Math.floor(((column + 0.5) * frames.length) / columns)] ?? [],
      [SHEET.label + (column + 0.5) * cell, (row + 0.5) * cell],
      [0.37 * cell, 0.37 * cell],
      4.5,
    ),
  ).flat(),
]);
await sharp(svg(SHEET.label + columns * cell, shows.length * cell, rows))
  .png({ palette: true })
  .toFile('docs/pictures/show.png');

const HAT = '<path d="M130 150a110 115 0 0 1 220 0a110 42 0 0 1-220 0z" fill="#4a4130"/>';
const film = FILMED.flatMap((name) =>
  (shows.find((show) => show.name === name)?.frames ?? [])
    .slice(0, RESTING_MS / FRAME_MS + 30)
    .filter((_, at) => (at * FRAME_MS) % FILM.everyMs === 0)
    .map((leds) =>
      svg(FILM.width, FILM.height, [HAT, ...ring(leds, [240, 150], [135, 56], 9), label(name, 240, 252, 24, 'middle')]),
    ),
);
await sharp(film, { join: { animated: true } })
  .gif({ delay: film.map(() => FILM.everyMs), dither: 0, effort: 1, colours: 128, interFrameMaxError: 6 })
  .toFile('docs/pictures/show.gif');

console.table(
  Object.fromEntries(
    shows.map(({ name, frames }) => {
      const currents = frames.map(milliampsOf);
      const mean = currents.reduce((sum, each) => sum + each) / currents.length;
      return [name, { 'mean mA': Math.round(mean), 'most mA': Math.round(Math.max(...currents)) }];
    }),
  ),
);
