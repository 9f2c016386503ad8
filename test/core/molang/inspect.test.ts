import { describe, expect, it } from 'vitest';
import { isMolang, molangFault, namesAssigned, namesRead, usesRandom } from '#core/molang/inspect';

describe('faults', () => {
  it.each([
    ['1 +', 3, 'a value is missing at the end'],
    ['(1 + 2', 6, '")" expected'],
    ['1 + 2)', 5, '")" is out of place'],
    ['2 v.a', 2, 'an operator is missing before "variable.a"'],
    ['2 (3)', 2, 'an operator is missing before "("'],
    ['1,5', 1, '"," is out of place'],
    ['5 % 2', 2, 'Molang has no "%": use math.mod'],
    ["v.a == 'open", 7, 'the string is not closed'],
    ['90°', 2, '"°" is not part of Molang'],
    ['1 🔥', 2, '"🔥" is not part of Molang'],
    ['v.a = 1; v.b = 2', 16, 'the last ";" is missing'],
    ['1 + speed', 4, '"speed" is not a name that Molang knows'],
    ['math.sine(1)', 0, '"math.sine" is not a function that Molang knows'],
    ['math.sin', 0, 'math.sin needs its values in brackets'],
    ['math.clamp(1, 2)', 0, 'math.clamp takes 3 values, not 2'],
    ['q.a = 1;', 4, 'only a variable can be assigned to; "==" compares'],
    ['break;', 0, '"break" is outside any loop'],
  ])('%s goes wrong at %d: %s', (source, offset, reason) => {
    expect(molangFault(source, 'bedrock')).toEqual({ offset, reason });
  });

  it.each([
    ['brackets', '('.repeat(10_000), 'it is nested too deeply'],
    ['signs', `${'-'.repeat(10_000)}1`, 'it is nested too deeply'],
    ['sums', `1${'+1'.repeat(10_000)}`, 'it is nested too deeply'],
    ['text', '1'.repeat(1e6), 'it is longer than 32768 characters'],
  ])('refuses endless %s', (_, source, reason) => expect(molangFault(source, 'bedrock').reason).toBe(reason));

  it.each([
    ['1 + math.sign(2)', 4, 'the server has no math.sign'],
    ['math.ease_in_quad(0, 1, 0.5)', 0, 'the server has no math.ease_in_quad'],
    ['v.a ? { v.b = 1; };', 6, 'the server has no brace blocks'],
    ['loop(2, { v.b = 1; });', 0, 'the server has no loops'],
  ])('only the server refuses %s', (source, offset, reason) => {
    expect([molangFault(source, 'bedrock'), molangFault(source, 'server')]).toEqual([undefined, { offset, reason }]);
  });
});

describe('what an expression uses', () => {
  it('lists names once, spelled out', () => {
    const source = "v.out = Q.Anim_Time * math.sin(q.anim_time + v.phase) + q.property('A');";
    expect(namesRead(source).sort()).toEqual(['query.anim_time', "query.property('A')", 'variable.phase']);
    expect(namesAssigned(source)).toEqual(['variable.out']);
  });

  it('finds randomness', () => {
    expect(['math.die_roll(1, 2, 3)', 'v.random'].map(usesRandom)).toEqual([true, false]);
  });

  it('tells Molang from a typo', () => {
    expect(['math.sin(q.anim_time)', 'v.a = 1; v.a', '-(3)'].map(isMolang)).toEqual([true, true, true]);
    expect(['1,5', '12o', 'abc', 'maht.sin(1)', '1..5'].some(isMolang)).toBe(false);
  });
});
