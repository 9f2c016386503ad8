import { describe, expect, it } from 'vitest';
import { seededRandom } from '#core/base/math/random';
import { editedBytes } from '#core/fix/edit-file';
import { surelyMeant } from '#core/fix/near-miss';

const edit = (text, edits, file = 'm.bbmodel') => Buffer.from(editedBytes(file, Buffer.from(text), edits)).toString();

/** Numbers are held as marked text, so that a second printer can say how the file should be spelled. */
const NUMBERS = ['1.50e3', '-0.0', '1.0', '12345678901234567890', '1E-7'];
const printed = (value, { mark, indent, newline }) =>
  mark +
  JSON.stringify(value, null, indent)
    .replace(/"#(.*?)"/g, '$1')
    .replaceAll('\n', newline);

function generated(random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const several = (make) => Array.from({ length: pick([2, 3, 4]) }, (_, index) => make(index));
  const valueAt = (depth) => {
    if (depth === 0) return pick([`#${pick(NUMBERS)}`, 'é "q" \\ 手', '', null, true]);
    if (random() < 0.5) return several(() => valueAt(depth - 1));
    return Object.fromEntries(several((index) => [`key ${index}`, valueAt(depth - 1)]));
  };
  const style = { mark: pick(['', '\uFEFF']), indent: pick(['', '\t', '  ', '    ']), newline: pick(['\n', '\r\n']) };
  return { style, value: { top: valueAt(3), other: valueAt(2) } };
}

/** Makes random edits, and gives the value that they should lead to. */
function changed(value, path, edits, random) {
  if (typeof value !== 'object' || value === null) {
    if (random() > 0.2) return value;
    edits.push({ action: 'set', path, value: 'new' });
    return 'new';
  }
  const isList = Array.isArray(value);
  const entries = (isList ? [...value.entries()] : Object.entries(value)).flatMap(([step, inner]) => {
    const chance = random();
    if (chance < 0.25 && path.length > 0) return edits.push({ action: 'remove', path: [...path, step] }) && [];
    const key = chance > 0.9 && !isList ? `${step}!` : step;
    if (key !== step) edits.push({ action: 'rename', path: [...path, step], key });
    return [[key, changed(inner, [...path, step], edits, random)]];
  });
  if (random() < 0.3) {
    edits.push({ action: 'set', path: [...path, isList ? value.length : 'added'], value: 7 });
    entries.push(['added', 7]);
  }
  return isList ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

describe('editing a file', () => {
  it('gives, for any edits in any layout, the very bytes of the edited value in that layout', () => {
    for (let seed = 1; seed <= 300; seed++) {
      const random = seededRandom(seed);
      const { style, value } = generated(random);
      const edits = [];
      const expected = changed(value, [], edits, random);
      expect(edit(printed(value, style), edits), `seed ${seed}`).toBe(printed(expected, style));
    }
  });

  it('moves an item as it is written, to the margin of its new list', () => {
    const style = { mark: '', indent: '\t', newline: '\r\n' };
    const box = { origin: ['#1.0', '#2.50'] };
    const text = printed({ outliner: [{ children: ['a', box] }] }, style);
    const edits = [{ action: 'move', path: ['outliner', 0, 'children', 1], to: ['outliner'] }];
    expect(edit(text, edits)).toBe(printed({ outliner: [{ children: ['a'] }, box] }, style));
  });

  it('refuses what it could not write back', () => {
    const edits = [{ action: 'set', path: ['a'], value: 2 }];
    expect(editedBytes('m.bbmodel', Buffer.from('{"a":1,"b":"\xe9"}', 'latin1'), edits)).toBeUndefined();
    expect(editedBytes('m.bbmodel', Buffer.from('{"a":1,'), edits)).toBeUndefined();
  });
});

it.each([
  ['Left Hand', ['left_hand', 'right_hand'], 'left_hand'],
  ['muzle', ['muzzle', 'tip'], 'muzzle'],
  ['tpi', ['muzzle', 'tip'], 'tip'],
  ['hand', ['head'], undefined],
  ['arm_l', ['arm_r'], undefined],
  ['larm', ['rarm'], undefined],
  ['leg2', ['leg1'], undefined],
  ['tail2', ['tail'], undefined],
  ['sparc', ['spark', 'spars'], undefined],
])('takes %s, among %j, for %s', (written, known, meant) => {
  expect(surelyMeant(written, known)).toBe(meant);
});
