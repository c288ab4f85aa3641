import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { modelsChecksum, PARTS, STL } from '../../scripts/hardware-models.js';

const BED_MM = 180;

/** A binary STL has 84 bytes of heading, and then 50 for each triangle, whose corners follow its normal. */
function trianglesOf(bytes) {
  const corner = (at) => [0, 4, 8].map((axis) => bytes.readFloatLE(at + axis));
  return Array.from({ length: bytes.readUInt32LE(80) }, (_, n) => [12, 24, 36].map((at) => corner(84 + 50 * n + at)));
}

test('the STL files and pictures were made from today’s models', () => {
  expect(readFileSync(join(STL, 'models.sha256'), 'utf8').trim(), 'Run "npm run stl"').toBe(modelsChecksum().trim());
});

test.each(Object.entries(PARTS).flatMap(([model, parts]) => parts.map((part) => `${model}-${part}.stl`)))(
  '%s is closed, and fits the bed',
  (name) => {
    const triangles = trianglesOf(readFileSync(join(STL, name)));
    expect(triangles.length).toBeGreaterThanOrEqual(12);
    // In a closed surface, every edge is walked once in each direction.
    const edges = triangles.flatMap((corners) => corners.map((from, at) => [from, corners[(at + 1) % 3]]));
    expect(edges.map(([from, to]) => `${to} ${from}`).sort()).toEqual(
      edges.map(([from, to]) => `${from} ${to}`).sort(),
    );
    for (const axis of [0, 1, 2]) {
      const along = triangles.flatMap((corners) => corners.map((corner) => corner[axis])).sort((a, b) => a - b);
      expect(along.at(-1) - along[0]).toBeLessThanOrEqual(BED_MM);
    }
  },
);
