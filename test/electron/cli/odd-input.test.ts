// Whatever becomes of one odd file, the rest of the project is built.
import { expect, test } from 'vitest';
import { ASSETS } from '#core/pack/layout';
import { nodeCodecs } from '#electron/workspace/codecs';
import { ZIP, build, put, readZip } from '#test/support/cli';
import { modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';
import { whiteTexture } from '#test/support/white-texture';

const DEEP = '['.repeat(5000) + ']'.repeat(5000);

test('a large opaque texture is optimized within a heap that is smaller than its pixels', async () => {
  const project = projectForTest({ 'm.bbmodel': modelOf({ textures: [whiteTexture(4096)] }) });
  project.env.DIPTYCH_WORKER_MB = '48';
  expect((await build(project, '--optimize')).status).toBe(0);
  const { width, pixels } = nodeCodecs.decodePng(
    readZip(project.out, ZIP).files[`${ASSETS}textures/entity/m/skin.png`],
  );
  expect([width, Buffer.alloc(pixels.length, 255).equals(pixels)]).toEqual([4096, true]);
});

test('deep JSON stops nothing, wherever it is', async () => {
  const project = projectForTest({
    'm.bbmodel': modelOf(),
    'm.json': `{ "elements": [], "display": ${DEEP} }`,
    'm.yml': `unknown: ${DEEP}`,
    'spark.json': `{ "particle_effect": { "components": ${DEEP} } }`,
    'project.diptych': { merge: ['extra'] },
    'extra/pack.mcmeta': `{ "pack": {}, "language": { "x": ${DEEP} }, "overlays": { "entries": [{ "a": ${DEEP} }] } }`,
    'extra/assets/minecraft/atlases/blocks.json': `{ "sources": [${DEEP}] } // with a comment`,
  });
  put(`${project.env.DIPTYCH_CONFIG}/diptych.json`, `{ "format": 1, "later": ${DEEP} }`);
  const { diagnostics } = await build(project);
  expect(readZip(project.out, ZIP).paths).toContain(`${ASSETS}items/m/body.json`);
  for (const odd of ['m.json', 'm.yml', 'project.diptych']) {
    expect(diagnostics.flatMap(({ file, message }) => (file === odd ? message : [])).join()).toContain(
      'nested too deeply',
    );
  }
  expect(diagnostics.find(({ code }) => code === 'merge-conflict').places).toHaveLength(2);
});
