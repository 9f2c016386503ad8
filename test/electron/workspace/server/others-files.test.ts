import { readFileSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MODELS, inModels, installing, modelText } from '#test/support/install';
import { projectForTest } from '#test/support/studio-client';
import { testUnlessWindows } from '#test/support/systems';

const [FOX, TALL] = [modelText(), modelText(8)];

test('a project in another folder of the same name is refused, unless it shares a model or has a packId', async () => {
  const { server, install } = installing({ 'fox.bbmodel': FOX, 'hen.bbmodel': FOX });
  await install();
  const namesake = projectForTest({ 'owl.bbmodel': FOX });
  await expect(install({ from: namesake })).rejects.toThrow('Set packId');
  expect(Object.keys(server.models())).toEqual(['fox.bbmodel', 'hen.bbmodel']);

  const checkout = projectForTest({ 'fox.bbmodel': FOX });
  expect((await install({ from: checkout })).removed).toEqual([`${MODELS}hen.bbmodel`]);
  renameSync(checkout.path('fox.bbmodel'), checkout.path('cat.bbmodel'));
  expect((await install({ from: checkout })).removed).toEqual([`${MODELS}fox.bbmodel`]);
  namesake.write({ 'project.diptych': 'packId = "owls"' });
  await install({ from: namesake });
  expect(Object.keys(server.models())).toEqual(['cat.bbmodel', 'owl.bbmodel']);
});

test('a rollback spares the original of a file that it keeps, and tells of two models with one id', async () => {
  const theirs = inModels({ 'fox.bbmodel': TALL, 'old/owl.bbmodel': TALL });
  const { server, install, rollBack } = installing({ 'fox.bbmodel': FOX, 'owl.bbmodel': FOX }, theirs);
  await install();
  server.write(inModels({ 'fox.bbmodel': 'edited', 'owl.bbmodel': 'edited' }));
  const original = `.diptych/originals/${MODELS}fox.bbmodel`;
  expect((await rollBack()).notes).toEqual([
    expect.stringContaining(original),
    expect.stringContaining(`${MODELS}owl.bbmodel and ${MODELS}old/owl.bbmodel now have one id`),
  ]);
  expect(readFileSync(join(server.root, original), 'utf8')).toBe(TALL);
  expect(server.models()).toEqual({ 'fox.bbmodel': 'edited', 'old/owl.bbmodel': TALL, 'owl.bbmodel': 'edited' });
});

test('a rollback leaves a file that no install could have written, whatever the record says', async () => {
  const { server, install, rollBack } = installing({ 'fox.bbmodel': FOX }, { 'world/fox.bbmodel': FOX });
  await install();
  const journal = join(server.root, '.diptych/installs');
  const record = join(journal, readdirSync(journal)[0], 'applied.json');
  writeFileSync(record, readFileSync(record, 'utf8').replace(`${MODELS}fox.bbmodel`, 'world/fox.bbmodel'));
  expect((await rollBack()).kept).toEqual(['world/fox.bbmodel']);
  expect(server.tree()['world/fox.bbmodel']).toBe(FOX);
});

testUnlessWindows('folder links', 'a rollback follows no link that has since been put among the models', async () => {
  const { project, server, install, rollBack } = installing({ 'mobs/fox.bbmodel': FOX, 'owl.bbmodel': FOX });
  await install();
  const [mobs, shared] = [join(server.root, MODELS, 'mobs'), join(project.home, 'shared')];
  renameSync(mobs, shared);
  symlinkSync(shared, mobs);
  expect((await rollBack()).kept).toEqual([`${MODELS}mobs/fox.bbmodel`]);
  expect(readdirSync(shared)).toEqual(['fox.bbmodel']);
});
