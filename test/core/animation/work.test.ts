import { expect, test } from 'vitest';
import { measureDrift } from '#core/compare/measure';
import { BAKE, moving, turn } from '#test/core/bake/rigs';
import { convert, preview } from '#test/support/host';

// Nearly 100,000 operations a tick: an hour of it is 36 times the limit.
const LOOPING = 'loop(1000, { loop(1000, { v.a = 1; v.b = 2; v.c = 3; v.d = 4; continue; v.e = 5; }); }); return v.a;';
const looping = (length) => moving([turn(0, [LOOPING, 0, 0])], { length });
const PAST_THE_LIMIT = /past the limit of 200,000,000 operations/;

test.each([
  ['baking', { ...BAKE, server: { curves: 'eased' } }],
  ['sampling as a newer server does', { server: { curves: 'blockbench' } }],
])('%s stops at the limit of work, and names the animation', (_, settings) => {
  expect(convert(looping(0.2), settings).summary).toBeDefined();
  expect(convert(looping(3600), settings).problems).toMatchObject([
    { code: 'file-too-large', message: expect.stringMatching(PAST_THE_LIMIT), places: [{ animation: 'idle' }] },
  ]);
});

test('so does measuring drift, and the model still plays', () => {
  const played = preview(looping(3600), { server: { curves: 'eased' } });
  expect(() => measureDrift(played)).toThrow(PAST_THE_LIMIT);
});
