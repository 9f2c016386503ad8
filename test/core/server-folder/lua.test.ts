import { expect, test } from 'vitest';
import { readScript } from '#core/server-folder/lua';

const read = (text) => readScript({ file: 'a.lua', text });
const play = (argument) => `context.prop:play_animation(${argument})`;

test.each([
  [play('"open", true, false'), ['open']],
  ['context.prop.play_animation("open")', ['open']],
  ['context.prop.play_animation(context.prop, "open")', ['open']],
  ['context.prop:play_animation "open"', ['open']],
  ['context.boss.model:play_animation([[open]])', ['open']],
  [play(String.raw`"öffne\110"`), ['öffnen']],
  [`local A = "open" local B = A return { on_spawn = function(context) ${play('B')} end }`, ['open']],
  [`local A, B = "open", "shut" ${play('isOpen and B or A')}`, ['shut', 'open']],
  [`local NAMES = { OPEN = "open" } ${play('NAMES.OPEN .. "_lid"')}`, ['open_lid']],
  ['local it = context.prop it.seen = true it:play_animation("open")', ['open']],
  [`local A = "open" do local A = "shut" end ${play('A')}`, ['open']],
  [`local A = "open" local function f(A) ${play('A')} end`, []],
  [`local A = "open" for _, A in ipairs(names) do ${play('A')} end`, []],
  [`local A = "open" local function f() ${play('A')} end A = choose()`, []],
  [`local NAMES = { OPEN = "open" } NAMES.OPEN = choose() ${play('NAMES.OPEN')}`, []],
  [play('"attack_" .. number'), []],
  [`${play('')} ${play('""')} ${play('nil')}`, []],
  [`-- ${play('"open"')}\nprint('${play('"open"')}')`, []],
  ['event.entity.model:play_animation("open")', []],
  ['goto done ::done::', []],
  ['', []],
])('%s plays %j', (text, names) => {
  expect(read(text)).toMatchObject({ plays: names.map((name) => ({ name })), problems: [] });
});

test('a play is at its call, and knows where its name is written', () => {
  expect(read(`local A = "open"\r\n\r\n  ${play('A')}`).plays).toMatchObject([
    { line: 3, column: 3, written: { line: 1, column: 11 } },
  ]);
});

test.each([
  ['local a = 1\nreturn {', 2],
  ['\nlocal a = 7 // 2', 2],
  [`return ${'('.repeat(100_000)}`, 1],
])('broken Lua %# is one problem at its line', (text, line) => {
  expect(read(text).problems).toMatchObject([{ code: 'script-syntax', places: [{ line }] }]);
});

test('a script cut off anywhere gives its plays or one problem', () => {
  const text = `local A = { OPEN = "op\\101n" }\nreturn { on_spawn = function(context, ...) ${play('A.OPEN')} end }`;
  for (let end = 0; end <= text.length; end++) {
    const { problems } = read(text.slice(0, end));
    expect(problems.length).toBeLessThan(2);
    expect(JSON.stringify(problems)).not.toMatch(/undefined|null/);
  }
});
