import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CORPUS, describeWithCorpus } from '#test/support/corpus';
import { convert, problemsWith } from '#test/support/host';
import { cubeOf, modelOf } from '#test/support/models';

it('makes the faults of the server’s own pack information once players get ours', () => {
  const json = modelOf({ elements: [cubeOf('box', { rotation: [10, 20, 0] })] });
  const severities = (pack) => convert(json, { server: { pack } }).problems.map(({ severity }) => severity);
  expect(['unknown', 'own', 'diptych'].map(severities)).toEqual([['warning'], ['warning'], ['info']]);
});

describeWithCorpus('real files', () => {
  it.each([
    ['multi_axis', 'first axis'],
    ['turns', 'beyond 45°'],
    ['odd_angle', 'before 1.21.6'],
    ['size', 'out of range'],
    ['null_face', 'without a texture'],
    ['hidden', 'not to export'],
    ['hires_tall', 'for a flipbook'],
    ['flipbook', 'misreads the frames'],
    ['texnames', 'names that clash'],
    ['tex_shift', 'shifts the UV sizes'],
    ['special', 'hidden bone'],
    ['special', 'loose on Bedrock'],
    ['atlas', 'mixes UV units'],
    ['flipbook', 'squeezes'],
  ])('show the server’s fault in %s: %s', (name, words) => {
    const conversion = convert(readFileSync(join(CORPUS, 'faults', `${name}.bbmodel`)), { minecraft: '1.21.4' });
    expect(
      problemsWith('server-pack-differs', conversion).filter(({ message }) => message.includes(words)),
    ).toHaveLength(1);
  });
});
