import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { allowedPathsFor, memoryOf, readPreferences, remember } from '#electron/workspace/disk/preferences';

let file;

beforeEach(() => {
  const folder = mkdtempSync(join(tmpdir(), 'diptych-'));
  file = join(folder, 'diptych.json');
  vi.stubEnv('DIPTYCH_CONFIG', folder);
  return () => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  };
});

test('remembers each project apart', () => {
  remember('/a', { out: '/packs' });
  remember(resolve('/b'), { allowedPaths: ['/shared'] });
  remember('/a', { allowedPaths: ['/fonts'] });
  expect(memoryOf('/a')).toEqual({ root: '/a', out: '/packs', allowedPaths: ['/fonts'] });
  expect(allowedPathsFor('/b', ['/once'])).toEqual(['/once', '/shared']);
  expect(allowedPathsFor('/c')).toEqual([]);
});

test('reads a file that was edited by hand', () => {
  writeFileSync(file, '\uFEFF{\r\n  // mine\r\n  "format": 1,\r\n  "recent": ["/a"],\r\n}');
  expect(readPreferences().recent).toEqual(['/a']);
});

test('keeps what a later release stored', () => {
  writeFileSync(file, JSON.stringify({ format: 2, language: 'cy', projects: [{ root: '/a', colour: 'red' }] }));
  remember('/a', { out: '/packs' });
  expect(readPreferences()).toMatchObject({ format: 2, language: 'cy', projects: [{ colour: 'red', out: '/packs' }] });
});

test.each(['', '{"format": 1, "recent": [', '{"format": 1, "projects": 7}'])(
  'sets a damaged file aside: %j',
  (text) => {
    writeFileSync(file, text);
    expect(readPreferences()).toEqual({ format: 1, recent: [], projects: [] });
    remember('/a', { out: '/packs' });
    expect(memoryOf('/a').out).toBe('/packs');
    expect(readFileSync(`${file}.damaged`, 'utf8')).toBe(text);
  },
);
