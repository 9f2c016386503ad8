import { expect, test } from 'vitest';
import { effectClashes } from '#core/project/effect-clashes';
import { converted } from '#test/support/particles';

const withEffect = (file, effect, server) => converted({}, { file, key: { effect, file: 'spark.json' }, server });

test('the model whose effect the pack drops is told whose it gets', () => {
  expect(effectClashes([withEffect('a_b.bbmodel', 'c'), withEffect('a.bbmodel', 'B c')])).toMatchObject([
    {
      code: 'particle-name-clash',
      file: 'a_b.bbmodel',
      editions: ['bedrock'],
      message:
        'In place of the effect "c", Bedrock players see "B c" of a.bbmodel, since both are fmm:a_b_c in the pack.',
      places: [{ effect: 'c' }],
    },
  ]);
});

test('there is no clash between other names, within one id, or without a bundle', () => {
  const unbundled = { sendCustomModelsToBedrockClientsV2: false };
  const projects = [
    [withEffect('a.bbmodel', 'c'), withEffect('b.bbmodel', 'c')],
    [withEffect('a.bbmodel', 'c'), withEffect('A.bbmodel', 'c')],
    [withEffect('a_b.bbmodel', 'c', unbundled), withEffect('a.bbmodel', 'b_c', unbundled)],
  ];
  expect(projects.flatMap(effectClashes)).toEqual([]);
});
