import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Each folder of `src`, and the folders it may import. */
const MAY_IMPORT = {
  words: [],
  vision: [],
  random: [],
  emulator: ['random'],
  game: ['random'],
  protocol: ['game', 'words'],
  telling: ['protocol', 'game', 'words'],
  show: ['telling', 'protocol', 'game'],
  table: ['telling', 'protocol', 'game', 'words'],
  host: ['table', 'show', 'protocol', 'telling', 'game', 'words', 'emulator'],
  cli: ['host', 'protocol', 'telling', 'game', 'words', 'vision'],
  main: ['host', 'protocol', 'telling', 'game', 'words'],
  renderer: ['show', 'protocol', 'telling', 'game', 'words', 'vision'],
};
/** Inside `host`: each folder that is held to a list, and the others there that it may import. */
const IN_HOST = {
  store: [],
  referee: ['store'],
  table: ['store', 'referee'],
  tv: ['store', 'table', 'bar', 'boards', 'camera', 'server'],
};
const HOST_FOLDERS = ['bar', 'boards', 'camera', 'lights', 'phones', 'referee', 'server', 'store', 'table', 'tv'];
const RUNS_IN_A_BROWSER = ['words', 'random', 'game', 'telling', 'show', 'vision', 'protocol', 'renderer'];
const SERIAL_PORT_FILE = 'src/host/boards/serial-port.ts';

function importRules(folder, { serialport = false, inHost = undefined } = {}) {
  const banned = Object.keys(MAY_IMPORT).filter((other) => other !== folder && !MAY_IMPORT[folder].includes(other));
  // The TV has a folder called `table` too, which is one step away from its neighbours.
  const steps = folder === 'renderer' ? '{2,}' : '+';
  const patterns = [
    { regex: `^(\\.\\./)${steps}(${banned.join('|')})(/|$)`, message: `${folder} may not import that folder.` },
  ];
  if (inHost) {
    const others = HOST_FOLDERS.filter((other) => other !== inHost && !IN_HOST[inHost].includes(other));
    patterns.push({ regex: `^\\.\\./(${others.join('|')})/`, message: `host/${inHost} may not import that folder.` });
  }
  if (folder !== 'main') patterns.push({ regex: '^electron(/|$)', message: 'Only src/main imports Electron.' });
  if (!serialport) patterns.push({ regex: '^serialport$', message: `Only ${SERIAL_PORT_FILE} imports serialport.` });
  if (folder === 'renderer')
    patterns.push({ regex: '/(english|errors)$', message: 'A page takes its words from shared/words.ts.' });
  if (RUNS_IN_A_BROWSER.includes(folder))
    patterns.push({ regex: '^node:', message: `${folder} also runs in a browser.` });
  return { 'no-restricted-imports': ['error', { patterns }] };
}

export default defineConfig(
  { ignores: ['out', 'dist'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    // AssemblyScript's own compiler checks its types.
    ignores: ['**/*.test.ts', '**/assembly/**'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  Object.keys(MAY_IMPORT).map((folder) => ({
    files: [`src/${folder}/**`],
    ignores: ['**/*.test.ts'],
    rules: importRules(folder),
  })),
  Object.keys(IN_HOST).map((inHost) => ({
    files: [`src/host/${inHost}/**`],
    ignores: ['**/*.test.ts'],
    rules: importRules('host', { inHost }),
  })),
  { files: [SERIAL_PORT_FILE], rules: importRules('host', { serialport: true }) },
  {
    files: ['src/{game,table}/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'crypto', 'performance', 'process', 'setTimeout', 'setInterval'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    // The oldest browsers are listed in package.json. TypeScript's `lib` holds the methods of arrays and strings to them.
    files: RUNS_IN_A_BROWSER.map((folder) => `src/${folder}/**`),
    ignores: ['**/*.test.ts', '**/*.{css,html,json,svg,yaml}'],
    plugins: { compat },
    settings: { lintAllEsApis: true },
    rules: { 'compat/compat': 'error' },
  },
  {
    files: ['src/renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
);
