import { readFileSync } from 'node:fs';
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

export default defineConfig({
  // The `three-man` command is built beside Electron's main file, so both share one copy of the host.
  main: {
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
        output: { chunkFileNames: '[name]-[hash].js' },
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
