import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '#test/support/cli';
import { effectOf, sparking, thrown } from '#test/support/effects';
import { animationOf, keyOf } from '#test/support/models';
import { rigOf } from '#test/support/playback';
import { projectForTest } from '#test/support/studio-client';

const modelWith = (name, bone = 'arm') =>
  rigOf(
    { [bone]: {} },
    {
      animations: [
        animationOf(name, { tracks: { [bone]: [keyOf('position', 0, [0, '3 + 4', 0])] } }),
        animationOf('calm'),
      ],
    },
  );
const compare = (project, ...flags) => runCli(project, ['compare', project.root, ...flags]);

test('it measures each model, and a broken one stops no other', async () => {
  const { status, stdout } = await compare(
    projectForTest({ 'a.bbmodel': '{', 'mobs/b.bbmodel': modelWith('idle') }),
    '--json',
  );
  const idle = {
    name: 'idle',
    index: 0,
    drift: { java: 7, bedrock: 7, editions: 0 },
    worst: { bone: 'arm', tick: 0 },
    causes: ['keyframe-not-a-number'],
    culprits: [
      {
        code: 'keyframe-not-a-number',
        animation: 'idle',
        bone: 'arm',
        channel: 'position',
        keys: [0],
        time: 0,
        moves: 'arm',
        pixels: 7,
      },
    ],
  };
  expect(JSON.parse(stdout)).toEqual({
    models: [{ id: 'b', file: 'mobs/b.bbmodel', animations: [idle, expect.objectContaining({ name: 'calm' })] }],
    unmeasured: [{ file: 'a.bbmodel', reason: expect.stringContaining('JSON') }],
  });
  expect(status).toBe(1);
});

test('it lists what drifts, and baking removes that', async () => {
  const project = projectForTest({ 'b.bbmodel': modelWith('idle') });
  const [plain, baked] = await Promise.all([compare(project), compare(project, '--bake')]);
  expect(plain.stdout).toMatch(
    /idle +7 +7 +0 +arm at tick 0 +keyframe-not-a-number\n +7 px from arm · position · key at 0 s .*\n {2}1 more within/,
  );
  expect(baked.stdout).toContain(
    '2 animations in 1 baked model. More than a pixel from Blockbench: 0 on Java, 0 on Bedrock.',
  );
  expect([plain.status, baked.status]).toEqual([0, 0]);
});

test('the page stands alone, and names stay text in it', async () => {
  const project = projectForTest({ 'b.bbmodel': modelWith('<script>alert(1)</script>', '"><img src=x>') });
  const file = join(project.out, 'drift.html');
  await compare(project, '--html', file);
  const page = readFileSync(file, 'utf8');
  expect(page).toContain('&#60;script&#62;alert(1)');
  expect(page).toContain('&#60;img src=x&#62; · position · key at 0 s');
  expect(page).not.toMatch(/<script|<img|<link|url\(|https?:/);
  expect(page.match(/<figure/g)).toHaveLength(3);
  expect(page).toContain('prefers-color-scheme');
});

test('the page cannot take the place of a model', async () => {
  const project = projectForTest({ 'b.bbmodel': modelWith('idle') });
  const { status } = await compare(project, '--html', project.path('b.bbmodel'));
  expect([status, JSON.parse(project.read('b.bbmodel'))]).toEqual([2, modelWith('idle')]);
});

test('it names a file that a client would not load, also of a model without animations', async () => {
  const faces = { up: { uv: [0, 0, 17, 1], texture: '#0' } };
  const item = { textures: { 0: 'skin' }, elements: [{ from: [0, 0, 0], to: [1, 1, 1], faces }] };
  const project = projectForTest({ 'm.bbmodel': rigOf({ arm: {} }), 'm.json': item });
  const page = join(project.home, 'drift.html');
  const [text, json] = await Promise.all([compare(project, '--html', page), compare(project, '--json')]);
  const path = 'assets/freeminecraftmodels/models/display/m.json';
  expect(JSON.parse(json.stdout).models[0].refusals).toEqual([
    { edition: 'java', path, reason: expect.stringContaining('UV') },
  ]);
  for (const report of [text.stdout, readFileSync(page, 'utf8')])
    expect(report).toContain(`Java does not load ${path}, because a UV`);
});

test('it gives the drift of effects under the bones’, in the text, the JSON and the page', async () => {
  const effect = '<b>spark';
  const [model] = sparking({}, { key: { effect, file: 'spark.json', locator: 'tip' } });
  const project = projectForTest({ 'm.bbmodel': model, 'spark.json': effectOf(thrown(0)) });
  const page = join(project.root, 'drift.html');
  const [text, json] = await Promise.all([compare(project, '--html', page), compare(project, '--json', '--bake')]);
  expect(text.status).toBe(0);
  expect(text.stdout).toMatch(/idle +0 +0 +0 *\n +effects +32 +0 +32 +<b>spark, from 0 s +effect-drifts\n/);
  expect(text.stdout).toContain('Effects in 1 animation. More than a pixel from Blockbench: 1 on Java, 0 on Bedrock.');
  expect(readFileSync(page, 'utf8')).toMatch(/<td>effects<\/td>\s*<td class="visible">32<[^]*b.{0,6}spark, from 0 s/);
  expect(readFileSync(page, 'utf8')).not.toContain(effect);
  expect(JSON.parse(json.stdout).models[0].animations[0].effectDrift).toEqual({ java: 0, bedrock: 0, editions: 0 });
});
