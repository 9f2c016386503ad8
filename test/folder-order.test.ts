import { readdirSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import { FOLDER_ORDER } from '../folder-order.js';

const eslint = new ESLint();

async function isRefused(filePath, source) {
  const [{ messages }] = await eslint.lintText(`import type { A } from '${source}';\nexport type B = A;\n`, {
    filePath,
  });
  return messages.some(({ ruleId }) => ruleId === 'no-restricted-imports');
}

it.each(Object.entries(FOLDER_ORDER))('gives every folder of %s a place in the order', (root, order) => {
  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(order.toSorted());
});

it.each([
  ['core/model/a.ts', '../files/paths', false],
  ['core/model/a.ts', '../pack/layout', true],
  ['core/model/read/a.ts', '../../server/states', true],
  ['core/model/a.ts', '#core/views/preview', true],
  ['core/model/a.ts', 'node:fs', true],
  ['electron/workspace/disk/a.ts', '../project/state', true],
  ['renderer/player/a.ts', '../viewport/layer', false],
  ['renderer/viewport/a.ts', '../player/player.svelte', true],
  ['renderer/viewport/a.ts', '../connection/transports', true],
])('in %s, an import of %s is refused: %s', async (file, source, refused) => {
  expect(await isRefused(file, source)).toBe(refused);
});
