import { expect, test } from 'vitest';
import { projectProblems } from '#core/project/project-problems';
import { releaseOf, RELEASES } from '#core/releases/releases';
import { loadSettings } from '#core/settings/load';

const settingsWith = (server) => loadSettings(`server = { ${server} }`).settings;
const problemsWith = (server) => projectProblems('p', [], settingsWith(server));

test.each([
  ['""', '2.10', false],
  ['2.10', '2.10', false],
  ['"2.10.1"', '2.10', false],
  ['2.1', '2.10', true],
  ['"2.9.0"', '2.10', true],
  ['"2.12.9"', '2.10', true],
  ['2.13', '2.15', true],
  ['2.15', '2.15', false],
  ['" v2.16.0-SNAPSHOT "', '2.16', false],
  ['2.20', '2.16', true],
  ['"3.0"', '2.16', true],
])('release = %s is the row %s', (written, row, standsIn) => {
  expect(loadSettings(`server = { release = ${written} }`).problems).toEqual([]);
  expect(releaseOf(settingsWith(`release = ${written}`)).row).toBe(row);
  expect(problemsWith(`release = ${written}`).map(({ code }) => code)).toEqual(
    standsIn ? ['server-release-unknown'] : [],
  );
});

test('a release that is no version is a problem, and a profile then keeps the project’s', () => {
  const { settings, profiles, problems } = loadSettings(
    'server = { release = 2.15 }\nprofiles = { next = { server = { release = "latest" } } }',
  );
  expect([settings.server.release, profiles.get('next').server.release]).toEqual(['2.15', '2.15']);
  expect(problems).toMatchObject([{ code: 'data-invalid', places: [{ line: 2 }] }]);
});

test('curves override the release’s sampling only when they are written', () => {
  expect(releaseOf(settingsWith('release = 2.16'))).toBe(RELEASES['2.16']);
  expect(releaseOf(settingsWith('release = 2.16 curves = "eased"'))).toMatchObject({
    row: '2.16',
    sample: RELEASES['2.10'].sample,
  });
});

test('what the server’s own pack does to every animation on Bedrock follows the release', () => {
  const said = (release) => problemsWith(`release = ${release} pack = "own"`).map(({ message }) => message);
  expect(said('2.10')).toEqual([expect.stringMatching(/inverts.*hold/)]);
  expect(said('2.15')).toEqual([expect.stringMatching(/inverts X and Y rotation and X position\.$/)]);
  expect(said('2.16')).toEqual([]);
});
