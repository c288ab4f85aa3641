/** The pictures that people take home. They are drawn in the page, so they need no internet. */
import type { Results } from '../../game/night/results-format';
import { colourOf } from '../../protocol/colours';
import { durationOf, entrantsOf, hasPodium, verdictOn, type Entrant } from '../../telling/podium';
import { together } from '../../words/words';
import { words } from './words';
import { drawingOf, type Mood } from './characters/drawing';
import { INK, OUTLINE_WIDTH, WHITE } from './characters/shapes';

const WIDTH = 1080;
const MARGIN = 60;
const GOLD = '#ffb627';
const MUTED = '#d3bb93';
const FONT = '"Barlow Condensed", "Arial Narrow", sans-serif';

type Pen = CanvasRenderingContext2D;

interface TextStyle {
  size: number;
  colour: string;
  x?: number;
  width?: number;
  align?: CanvasTextAlign;
}

/** Text that is too long for its width is set smaller. */
function write(pen: Pen, text: string, y: number, style: TextStyle): void {
  const { size, colour, x = WIDTH / 2, width = WIDTH - 2 * MARGIN, align = 'center' } = style;
  pen.font = `700 ${size}px ${FONT}`;
  pen.font = `700 ${size * Math.min(1, width / pen.measureText(text).width)}px ${FONT}`;
  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: 'middle' });
  pen.fillText(text, x, y);
}

function fill(pen: Pen, d: string, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(d), 'evenodd');
}

function drawCharacter(pen: Pen, look: number, mood: Mood, x: number, y: number, size: number): void {
  pen.save();
  pen.transform(size / 100, 0, 0, size / 100, x - size / 2, y - size / 2);
  fill(pen, 'M-4 52a54 54 0 1 0 108 0a54 54 0 1 0-108 0', colourOf(look));
  Object.assign(pen, { strokeStyle: INK, lineWidth: OUTLINE_WIDTH, lineCap: 'round', lineJoin: 'round' });
  for (const { d, fill: colour, outlined, paired } of drawingOf(look, mood).flat()) {
    // Mirroring twice puts the pen back as it was.
    for (let side = 0; side < (paired ? 2 : 1); side++) {
      if (colour !== 'none') fill(pen, d, colour);
      if (outlined) pen.stroke(new Path2D(d));
      if (paired) pen.transform(-1, 0, 0, 1, 100, 0);
    }
  }
  pen.restore();
}

/** A card with rays behind `glowY`, and the product's name and the date at its top. */
async function blankCard(results: Results, height: number, colour: string, glowY: number): Promise<Pen> {
  const names = results.players.map(({ name }) => name).join();
  await document.fonts.load(`700 10px ${FONT}`, `${words.common.product}${names}`);
  const pen = Object.assign(document.createElement('canvas'), { width: WIDTH, height }).getContext('2d');
  if (!pen) throw new Error(words.night.noPicture);
  fill(pen, `M0 0h${WIDTH}v${height}H0z`, INK);
  pen.globalAlpha = 0.13;
  const edge = (turn: number): string =>
    `${WIDTH / 2 + 2 * height * Math.cos(turn)} ${glowY + 2 * height * Math.sin(turn)}`;
  for (let ray = 0; ray < 24; ray += 2)
    fill(pen, `M${WIDTH / 2} ${glowY}L${edge((ray * Math.PI) / 12)}L${edge(((ray + 1) * Math.PI) / 12)}z`, colour);
  pen.globalAlpha = 1;
  fill(pen, `M0 0h${WIDTH}v120H0z`, colour);
  write(pen, words.common.product.toUpperCase(), 60, { size: 76, colour: INK, x: MARGIN, align: 'left' });
  write(pen, words.night.when({ at: results.startedAtMs }), 62, {
    size: 42,
    colour: INK,
    x: WIDTH - MARGIN,
    width: 560,
    align: 'right',
  });
  return pen;
}

/** The player's place through the night, with first place at the top. */
function drawCourse(pen: Pen, { course, look }: Entrant, places: number, top: number, height: number): void {
  if (course.filter(Boolean).length < 2) return;
  write(pen, words.table.place({ place: 1 }), top, { size: 40, colour: MUTED, x: MARGIN, align: 'left' });
  write(pen, words.table.place({ place: places }), top + height, { size: 40, colour: MUTED, x: MARGIN, align: 'left' });
  const across = (WIDTH - 5 * MARGIN) / Math.max(1, course.length - 1);
  const points = course.flatMap((place, stage) =>
    place === null ? [] : `${3 * MARGIN + stage * across} ${top + (height * (place - 1)) / Math.max(1, places - 1)}`,
  );
  Object.assign(pen, { strokeStyle: colourOf(look), lineWidth: 8, lineCap: 'round', lineJoin: 'round' });
  pen.stroke(new Path2D(`M${points.join('L')}`));
  pen.lineWidth = 26;
  pen.stroke(new Path2D(points.map((point) => `M${point}h0.1`).join('')));
}

/** One player's night, as the address of a PNG picture. */
export async function playerCard(results: Results, entrant: Entrant): Promise<string> {
  const { id, name, look, place, score, award } = entrant;
  const pen = await blankCard(results, 1350, colourOf(look), 360);
  const places = results.standings?.length ?? 0;
  const { rolls = 0, reigns = 0, duelsWon = 0 } = results.players.find((player) => player.id === id) ?? {};
  drawCharacter(pen, look, 'cheer', WIDTH / 2, 360, 360);
  write(pen, name, 640, { size: 140, colour: WHITE });
  const standing = place === 1 ? words.night.winner : place && words.night.placeAmong({ place, players: places });
  write(pen, standing && hasPodium(results) ? together(standing, score) : score, 750, {
    size: 62,
    colour: GOLD,
  });
  fill(pen, `M${MARGIN} 820h${WIDTH - 2 * MARGIN}v190H${MARGIN}z`, colourOf(look));
  write(pen, award.name.toUpperCase(), 885, { size: 92, colour: INK, width: 880 });
  write(pen, award.why, 965, { size: 50, colour: INK, width: 880 });
  drawCourse(pen, entrant, places, 1070, 130);
  write(
    pen,
    together(
      words.night.rolls({ count: rolls }),
      words.night.reigns({ count: reigns }),
      words.night.duelsWon({ count: duelsWon }),
    ),
    1280,
    {
      size: 52,
      colour: MUTED,
    },
  );
  return pen.canvas.toDataURL();
}

/** The whole table's night. It grows taller with the number of players. */
export async function tableCard(results: Results): Promise<string> {
  const entrants = entrantsOf(words, results);
  const [listTop, rowHeight] = [720, 130];
  const pen = await blankCard(results, listTop + rowHeight * entrants.length + 60, GOLD, 330);
  const winners = entrants.filter(({ place }) => place === 1).slice(0, 3);
  for (const [place, { look }] of winners.entries())
    drawCharacter(pen, look, 'cheer', WIDTH / 2 + 330 * (place - (winners.length - 1) / 2), 330, 290);
  write(pen, hasPodium(results) ? verdictOn(words, entrants) : words.night.title, 570, { size: 120, colour: GOLD });
  write(pen, together(durationOf(words, results), words.night.rolls({ count: results.rolls })), 660, {
    size: 46,
    colour: MUTED,
  });
  for (const [row, { name, look, place, score, award }] of entrants.entries()) {
    const y = listTop + rowHeight * (row + 0.5);
    fill(pen, `M${MARGIN} ${y - 60}h${WIDTH - 2 * MARGIN}v120H${MARGIN}z`, '#33261d');
    if (place) write(pen, words.table.place({ place }), y, { size: 54, colour: GOLD, x: 120 });
    drawCharacter(pen, look, 'idle', 240, y - 2, 92);
    write(pen, name, y - 20, { size: 60, colour: WHITE, x: 310, width: 370, align: 'left' });
    write(pen, score, y + 32, { size: 32, colour: MUTED, x: 310, width: 370, align: 'left' });
    write(pen, award.name, y - 18, { size: 46, colour: colourOf(look), x: 1000, width: 300, align: 'right' });
    write(pen, award.why, y + 32, { size: 32, colour: MUTED, x: 1000, width: 300, align: 'right' });
  }
  return pen.canvas.toDataURL();
}
