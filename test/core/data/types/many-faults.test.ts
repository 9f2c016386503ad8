import { expect, test } from 'vitest';
import { LIMITS } from '#core/files/limits';
import { resourceOf } from '#test/support/references';
import { checked, registryOf } from '#test/support/types';

const COUNT = 3 * LIMITS.dataFaults;
const times = (make, count = COUNT) => Array.from({ length: count }, (_, i) => make(i)).join('\n');
const TYPE = `extension = "d" export = { type = ":struct" fields = {
  numbers = { type = ":array" value = ":number" }
  files = { type = ":array" value = ":resource" }
  any = ":value"
} }`;

test.each([
  ['data-invalid', { 'a.d': `numbers = [${times(() => 'true')}]` }],
  ['data-key-repeated', { 'a.d': `any = { a = 1 ${times(() => 'a = 1')} }` }],
  ['resource-missing', { 'a.d': `files = [${times((i) => resourceOf(`m${i}`))}]` }],
  ['type-invalid', { 'a.type': `types = { ${times((i) => `t${i} = "#missing${i}"`)} }` }],
])('past the limit, %s is only counted', (code, files) => {
  const { problems } = checked({ 'd.type': TYPE, ...files });
  expect(new Set(problems.map((problem) => problem.code))).toEqual(new Set([code]));
  expect(problems.flatMap(({ places }) => places)).toHaveLength(LIMITS.dataFaults);
  expect(problems.at(-1).message).toBe(`${COUNT - 100} more faults of this kind. The first 900 are listed.`);
});

test('a flood of warnings does not hide an error after it', () => {
  const { problems } = checked({ 'a.type': `${times((i) => `key${i} = 1`)} export = ":nothing"` });
  expect(problems.map(({ severity }) => severity)).toContain('error');
});

test.each([
  ['forwards', (lines) => lines],
  ['backwards', (lines) => lines.toReversed()],
])('in a long chain of names written %s, those within the limit are sound', (_, order) => {
  const chain = order(times((i) => `t${i + 1} = "#t${i}"`, 700).split('\n')).join('\n');
  const kindOf = (depth) =>
    registryOf({ 't.type': `export = "#t${depth - 1}" types = { t0 = ":number" ${chain} }` }).type('t').kind;
  expect([LIMITS.dataDepth, LIMITS.dataDepth + 1, 700].map(kindOf)).toEqual(['number', 'value', 'value']);
});
