import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { browserslist } from './package.json';

/** Vite lists the licences of bundled code, but not of fonts. */
const fontLicence: Plugin = {
  name: 'font-licence',
  generateBundle() {
    const source = readFileSync('node_modules/@fontsource/barlow/LICENSE', 'utf8');
    this.emitFile({ type: 'asset', fileName: 'licence-barlow.txt', source });
  },
};

/** electron-vite would double a list of targets that is given in the settings, and the build refuses a repeated one. */
const oldestBrowsers: Plugin = {
  name: 'oldest-browsers',
  config({ build }) {
    if (build) build.target = browserslist.map((oldest) => oldest.replace(/(_saf)? >= /, ''));
  },
};

/** The English words are a chunk like the other languages, and the rest is for the virtual boards' worker. */
const NOT_AT_START = /src[\\/](words[\\/]en[\\/]|emulator|protocol|random|host[\\/]boards)/;

export default defineConfig({
  // The `three-man` command is built beside Electron's main file, so both share one copy of the host.
  main: {
    // The pages read rules files with this build of yaml too, and it loads some 8 ms sooner than the one for Node.
    resolve: { alias: { yaml: resolve('node_modules/yaml/browser/index.js') } },
    build: {
      target: 'node20',
      // What the host needs at every start is a devDependency, and so is bundled: one file loads faster than hundreds.
      license: { fileName: 'licences.md' },
      rollupOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/cli/index.ts',
          'bench-worker': 'src/host/boards/virtual/bench-worker.ts',
        },
        // Chunks stay beside the entries, so that paths relative to a module are the same in all of them.
        output: {
          chunkFileNames: '[name]-[hash].js',
          // What the command and Electron both need before a window opens is one file, where it would be fifteen.
          codeSplitting: {
            includeDependenciesRecursively: false,
            groups: [{ name: 'start', tags: ['$initial'], minShareCount: 2, test: (id) => !NOT_AT_START.test(id) }],
          },
        },
      },
    },
  },
  renderer: {
    plugins: [react(), fontLicence, oldestBrowsers],
    // The content security policy forbids inlined fonts.
    build: {
      minify: true,
      assetsInlineLimit: 0,
      rollupOptions: {
        input: {
          index: 'src/renderer/index.html',
          phone: 'src/renderer/phone.html',
          'camera-phone': 'src/renderer/camera-phone.html',
        },
      },
      license: { fileName: 'licences.md' },
    },
  },
});
