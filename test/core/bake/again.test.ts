import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bytesOf, textOf } from '#core/files/text';
import { corpusModels, describeWithCorpus } from '#test/support/corpus';
import { convert, preview } from '#test/support/host';
import { mismatches } from '#test/support/looks';
import { animationOf } from '#test/support/models';
import { rigOf } from '#test/support/playback';
import { bakedFile, CURRENT, on, SWING } from './rigs';

const NODDING = rigOf(
  { body: { rotation: [30, 20, 10] }, h_head: { parent: 'body', origin: [2, 5, 1], rotation: [0, 40, 0] } },
  { animations: [animationOf('idle', { length: 0.5, tracks: { body: SWING, h_head: SWING } })] },
);
const jsonOf = (bytes) => JSON.parse(textOf(bytes));

it('knows a baked model that an editor has laid out anew', () => {
  const once = bakedFile(NODDING, CURRENT);
  const saved = `\uFEFF${JSON.stringify(jsonOf(once), null, 4).replaceAll('\n', '\r\n')}`;
  expect(textOf(bakedFile(bytesOf(saved), CURRENT))).toBe(textOf(once));
});

it('bakes what was edited since', () => {
  const edited = jsonOf(bakedFile(NODDING, CURRENT));
  edited.elements[0].rotation = [10, 70, 30];
  const { served } = preview(edited, CURRENT);
  expect(served.bones.filter(({ name }) => name.endsWith('_part'))).toHaveLength(1);
  expect(mismatches(preview(edited, CURRENT))).toEqual([]);
});

it.each([
  ['2.10', '2.16'],
  ['2.16', '2.10'],
])('bakes a model from %s anew for %s, and its head gets no second set of helpers', (first, second) => {
  const once = bakedFile(NODDING, on(first));
  const again = preview(once, on(second));
  expect(textOf(bakedFile(once, on(second)))).not.toBe(textOf(once));
  expect(again.served.bones.filter(({ name }) => /_mount|_return/.test(name))).toHaveLength(2);
  expect(mismatches(again)).toEqual([]);
});

describeWithCorpus('baking the baked corpus', () => {
  it.each(['2.10', '2.16'])('changes no byte of a model or of its pack, on %s', (release) => {
    const isSame = (a, b) =>
      Object.keys({ ...a, ...b }).every((path) => a[path] && b[path] && Buffer.compare(a[path], b[path]) === 0);
    const changed = corpusModels().filter((path) => {
      const once = convert(readFileSync(path), on(release));
      const again = convert(once.serverFiles['m.fmmodel'], on(release));
      return !isSame(once.serverFiles, again.serverFiles) || !isSame(once.files, again.files);
    });
    expect(changed).toEqual([]);
  });
});
