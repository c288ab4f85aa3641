import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pagesDir } from '../../src/host/paths';

const read = (path) => readFileSync(join(pagesDir, path), 'utf8');

// One import of a constant from beside a schema would bring zod back, and slow every launch.
test.each(['index.html', 'phone.html'])('%s starts without zod or yaml', (page) => {
  const scripts = [...read(page).matchAll(/"([^"]+\.js)"/g)].map(([, path]) => read(path)).join();
  expect(scripts).toContain('WebSocket');
  expect(scripts.match(/ZodError|YAMLParseError/g)).toBeNull();
});
