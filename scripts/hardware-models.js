// `npm run stl`: exports every printed part to hardware/stl and renders the guide's pictures. It fails if parts clash.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';

const HARDWARE = fileURLToPath(new URL('../hardware', import.meta.url));
export const STL = join(HARDWARE, 'stl');
export const PARTS = {
  tray: ['base', 'floor', 'riser', 'console', 'console-lid', 'clips', 'socket', 'mast', 'boom'],
  'helmet-box': ['box', 'lid'],
};
const CLASHES = ['floor', 'stops', 'cell', 'console', 'clips'];
/** Each picture's model and setting, and the camera's turn about X, Y and Z. */
const PICTURES = {
  assembled: ['tray', 'part="assembled"', '62,0,35'],
  exploded: ['tray', 'part="exploded"', '68,0,35'],
  section: ['tray', 'part="section"', '88,0,0'],
  'helmet-box': ['helmet-box', 'part="both"', '50,0,60'],
  'wireless-1-hat': ['hard-hat', 'step=1', '72,0,50'],
  'wireless-2-strip': ['hard-hat', 'step=2', '76,0,150'],
  'wireless-3-controller': ['hard-hat', 'step=3', '76,0,150'],
  'wireless-4-power': ['hard-hat', 'step=4', '80,0,150'],
  wireless: ['hard-hat', 'step=5', '74,0,40'],
};

/** @returns {string} a checksum of every model, by which a test knows that the exports are current */
export function modelsChecksum() {
  const hash = createHash('sha256');
  for (const name of readdirSync(join(HARDWARE, 'models')).sort())
    hash.update(readFileSync(join(HARDWARE, 'models', name), 'utf8').replaceAll('\r\n', '\n'));
  return `${hash.digest('hex')}\n`;
}

/**
 * @param {string} model
 * @param {string} setting such as part="base"
 * @param {string[]} flags
 * @returns {boolean} whether there was anything to export
 */
function render(model, setting, flags) {
  const args = [...flags, '-D', setting, join(HARDWARE, 'models', `${model}.scad`)];
  const { error, status, stderr } = spawnSync('openscad', args, { encoding: 'utf8' });
  if (error) throw new Error(`OpenSCAD did not start (${error.message}). Install it: sudo apt install openscad`);
  const complained = /^(ERROR|WARNING)/m.test(stderr);
  if (!complained && stderr.includes('top level object is empty')) return false;
  if (complained || status !== 0) throw new Error(`${model}.scad failed with ${setting}:\n${stderr}`);
  console.log(`${model}: ${setting}`);
  return true;
}

async function exportAll() {
  mkdirSync(STL, { recursive: true });
  for (const [name, [model = '', setting = '', turn]] of Object.entries(PICTURES)) {
    const view = [
      `--camera=0,0,0,${turn},0`,
      '--viewall',
      '--autocenter',
      '--imgsize=2600,2200',
      '--colorscheme=Tomorrow',
    ];
    const path = join(HARDWARE, 'pictures', `${name}.png`);
    render(model, setting, ['-o', path, ...view]);
    await sharp(readFileSync(path)).trim().resize(640, 640, { fit: 'inside' }).png({ palette: true }).toFile(path);
  }
  for (const [model, parts] of Object.entries(PARTS)) {
    for (const part of parts) {
      if (!render(model, `part="${part}"`, ['-o', join(STL, `${model}-${part}.stl`), '--export-format', 'binstl']))
        throw new Error(`The ${part} of ${model}.scad is empty.`);
    }
  }
  for (const check of CLASHES) {
    const path = join(STL, `clash-${check}.stl`);
    if (render('clashes', `check="${check}"`, ['-o', path]))
      throw new Error(`The ${check} check found a clash: see ${path}`);
    rmSync(path, { force: true });
  }
  writeFileSync(join(STL, 'models.sha256'), modelsChecksum());
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    await exportAll();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
