// electron-builder's own code reads the settings here. Nothing is downloaded, and no installer is made.
import { getMainFileMatchers } from 'app-builder-lib/out/fileMatcher';
import { validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { dependencies, main, version } from '../../package.json';
import { packageRoot } from '../../src/host/paths';
import { scratchFolder } from '../support/cli';

const read = (path) => readFileSync(join(packageRoot, path), 'utf8');
const config = parse(read('electron-builder.yml'));
const quiet = { isEnabled: false };
const filesIn = (folder) =>
  readdirSync(join(packageRoot, folder), { recursive: true })
    .map((name) => join(packageRoot, folder, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => relative(packageRoot, path));

test("the settings fit electron-builder's schema, which refuses a misspelt one", async () => {
  await expect(validateConfiguration(config, quiet)).resolves.toBeUndefined();
  await expect(validateConfiguration({ ...config, linux: { executableArg: [] } }, quiet)).rejects.toThrow(/linux/);
});

test('the app gets the bundles, the pages and the firmware images, and no source', () => {
  const info = { config, projectDir: packageRoot, buildResourcesDir: config.directories.buildResources };
  const dist = join(packageRoot, 'dist');
  const packager = { info: { ...info, debugLogger: quiet } };
  const [matcher] = getMainFileMatchers(packageRoot, join(dist, 'app'), (text) => text, {}, packager, dist, false);
  const filter = matcher.createFilter();
  const isPacked = (path) => filter(join(packageRoot, path), statSync(join(packageRoot, path)));

  const needed = [main, 'package.json', ...['out/main', 'out/renderer', 'firmware/hex'].flatMap(filesIn)];
  expect(needed.filter((path) => !isPacked(path))).toEqual([]);
  expect(['src', 'test', 'scripts', 'firmware/tray'].flatMap(filesIn).filter(isPacked)).toEqual([]);
});

test('every package that the bundles import is a dependency, and so is packed', () => {
  const imports = /^import (?:.* from )?"([^".][^"]*)";$|\bimport\("([^".][^"]*)"\)/gm;
  const packages = filesIn('out/main')
    .flatMap((path) => [...read(path).matchAll(imports)])
    .map(([, eager, lazy]) => (eager ?? lazy).match(/^(@[^/]+\/)?[^/]+/)[0])
    .filter((name) => !isBuiltin(name) && name !== 'electron');
  expect(packages).toContain('serialport');
  expect(packages.filter((name) => !(name in dependencies))).toEqual([]);
});

test('serialport has a binary for every installer, so nothing is rebuilt or archived', () => {
  expect(config).toMatchObject({ npmRebuild: false, asar: false });
  const binaries = readdirSync(join(packageRoot, 'node_modules/@serialport/bindings-cpp/prebuilds')).flatMap((name) => {
    const [system, archs] = name.split('-');
    return archs.split('+').map((arch) => `${system}-${arch}`);
  });
  const wanted = Object.entries({ win32: config.win, darwin: config.mac, linux: config.linux }).flatMap(
    ([system, { target }]) => target[0].arch.map((arch) => `${system}-${arch}`),
  );
  expect(binaries).toEqual(expect.arrayContaining(wanted));
});

test('macOS may reach phones and lights, starts on Apple silicon, and is one that Electron runs on', () => {
  expect(config.mac).toMatchObject({
    identity: '-',
    minimumSystemVersion: '13.0',
    extendInfo: {
      NSLocalNetworkUsageDescription: expect.stringMatching(/phones.*WLED/),
      NSBonjourServices: expect.arrayContaining(['_wled._tcp']),
    },
  });
});

test('macOS may use the camera, in the helper processes too', () => {
  for (const file of [config.mac.entitlements, config.mac.entitlementsInherit])
    expect(read(file)).toMatch(/<key>com\.apple\.security\.device\.camera<\/key>\s*<true\/>/);
  expect(config.mac.extendInfo.NSCameraUsageDescription).toMatch(/dice/);
});

test('the icon is large enough for every system', async () => {
  const icon = await sharp(join(packageRoot, config.directories.buildResources, 'icon.png')).metadata();
  expect(icon).toMatchObject({ width: 1024, height: 1024, hasAlpha: true });
});

// Node plays Electron's part, and says that it is Electron, which changes how commander reads its arguments.
test.skipIf(process.platform === 'win32').each([
  ['Linux', 'resources', config.linux.executableName, config.linux.extraResources],
  ['macOS', 'Resources', 'MacOS/Three Man', config.mac.extraResources],
])(
  "the installed app's command on %s runs subcommands, and opens the kiosk without one",
  (_system, resources, binary, [{ from, to }]) => {
    const app = join(scratchFolder(), 'Three Man');
    const command = join(app, resources, to);
    cpSync(join(packageRoot, from), command);
    symlinkSync(packageRoot, join(app, resources, 'app'));
    mkdirSync(dirname(join(app, binary)), { recursive: true });
    const asElectron = `--import 'data:text/javascript,process.versions.electron="45"'`;
    const script = `[ "$ELECTRON_RUN_AS_NODE" ] && exec '${process.execPath}' ${asElectron} "$@"; echo kiosk "$@"`;
    writeFileSync(join(app, binary), `#!/bin/sh\n${script}\n`, { mode: 0o755 });

    const output = (...args) => spawnSync(command, args, { encoding: 'utf8' }).stdout;
    expect(output('--version')).toBe(`${version}\n`);
    expect(output('doctor', '--help')).toContain('Usage: three-man doctor');
    expect(output('--display', '2')).toMatch(/^kiosk .* -- --display 2$/m);
  },
);
