// What Electron 45 needs, and Electron 25 does not show.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { LinuxTargetHelper } from 'app-builder-lib/out/targets/LinuxTargetHelper';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

const config = parse(readFileSync('electron-builder.yml', 'utf8'));
const metadata = JSON.parse(readFileSync('package.json', 'utf8'));

test('an unhandled rejection ends the workspace, even where it would only warn', () => {
  const script = `process.parentPort = new (require('node:events'))();
    require('./dist/utility.cjs');
    Promise.reject(new Error('lost'));`;
  const run = spawnSync(process.execPath, ['--unhandled-rejections=warn', '-e', script], { encoding: 'utf8' });
  expect([run.status, run.stderr]).toEqual([1, expect.stringContaining('Error: lost')]);
});

test('the Linux installers write the .desktop file that the window names', () => {
  const { linux } = config;
  const helper = new LinuxTargetHelper({ platformSpecificBuildOptions: linux, info: { metadata } });
  expect(`${helper.getDesktopFileName(linux.executableName)}.desktop`).toBe(metadata.desktopName);
});

test('the manual states the oldest macOS that the installer allows', () => {
  expect(readFileSync('docs/install.md', 'utf8')).toContain(
    `macOS ${parseInt(config.mac.minimumSystemVersion)} or later`,
  );
});
