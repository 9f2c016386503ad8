import { describe, expect, it } from 'vitest';
import { seededRandom } from '#core/base/math/random';
import { EASINGS } from '#core/molang/easing';
import { molangFault } from '#core/molang/inspect';
import { Scope } from '#core/molang/scope';

function valueOf(source, dialect = 'bedrock', options = {}) {
  expect(molangFault(source, dialect)).toBeUndefined();
  return new Scope({ dialect, ...options }).compile(source).evaluate();
}

describe('Molang on Bedrock', () => {
  it.each([
    ['', 0],
    ['1 + 2 * 3 - 4 / 8', 6.5],
    ['10 - 2 - 3', 5],
    ['-2 * -3 + +1', 7],
    ['.5 + 5. + 1e3 + 1e-3 + 1.5f', 1007.001],
    ['!0 + 1', 2],
    ['1 < 2 == 2 < 3', 1],
    ['1 || 0 && 0', 1],
    ['3 && 4', 1],
    ['0 ? 1 : 0 ? 2 : 3', 3],
    ['1 ? 0 ? 1 : 2 : 3', 2],
    ['0 ? 5', 0],
    ['true + TRUE + false', 2],
    ['Math.SIN(90) + MATH.pi', 1 + Math.PI],
    ["'a' == 'a'", 1],
    ["'a' == 'A'", 0],
    ["'' != 0", 1],
    ['v.a ?? v.b ?? 3', 3],
    ['v.a = 0; return v.a ?? 3;', 0],
    ['v.a = -1 * 0; return v.a ?? 3;', 0],
    ['v.a ?? 0 ? 1 : 2', 2],
    ['v.x = (v.x ?? 1.2) + 0.3; return variable.X;', 1.5],
    ['v.a = 2; v.a * 2;', 0],
    ['return 1; return 2;', 1],
    ['v.a = 1; return v.a + (v.a = 5) + v.a;', 11],
    ['v.a = 1; v.b = v.a; v.a = 2; return v.a * 10 + v.b;', 21],
    ['1 ? v.a = 2 : v.a = 3; return v.a;', 2],
    ['0 && (v.a = 1); 1 || (v.a = 2); return v.a;', 0],
    ['1 ? { t.a = 4; return t.a; }; return 9;', 4],
    ['v.x = 1; v.y = 1; loop(10, { t.x = v.x + v.y; v.x = v.y; v.y = t.x; }); return v.y;', 144],
    ['loop(10, { loop(10, { v.x = v.x + 1; (v.x > 5) ? break; }); }); return v.x;', 15],
    ['loop(10, { (v.x > 5) ? continue; v.x = v.x + 1; }); return v.x;', 6],
    ['loop(1e9, { v.x = v.x + 1; }); return v.x;', 1024],
    ['v.a.x = 1; v.a.y.z = 2; v.b = v.a; v.c = v.b.y; return v.b.x + v.c.z;', 3],
    ["for_each(t.pig, q.get_nearby_entities(4, 'pig'), { v.x = 1; }); return v.x;", 0],
    ['v.pig->v.x = 3; return v.pig->v.x + array.skins[2] + 1;', 1],
    ['q.in_range(2, 1, 3) + q.any(1, 2, 3, 1) + q.all(1, 1, 2)', 2],
    ['1 / 0 + math.sqrt(-1) + math.ln(0) + math.mod(1, 0) + math.acos(2) + q.unknown + 1', 1],
    ['1e308 * 1e308', 0],
    ['math.atan2(v.unset, -1)', 180],
    ['math.lerprotate(350, 10, 0.25)', 355],
    ['math.min_angle(180) + math.min_angle(370)', -170],
    ['math.sign(0) + math.copy_sign(2, -5)', -3],
    ['math.inverse_lerp(2, 6, 3)', 0.25],
    ['math.die_roll(3, 2, 2) + math.die_roll_integer(2, 4, 4)', 14],
    ['math.ease_in_quad(10, 20, 0.5)', 12.5],
    ['math.ease_out_bounce(0, 1, 0.5)', 0.765625],
    ['math.ease_in_bounce(0, 1, 0.5)', 0.234375],
    ['math.ease_out_elastic(0, 1, 0.1)', 1.25],
    ['math.ease_in_elastic(0, 1, 0.5)', -0.015625],
  ])('%s gives %d', (source, value) => expect(valueOf(source)).toBeCloseTo(value, 9));

  it.each(EASINGS.map(([name]) => name))('math.%s goes from start to end', (name) => {
    expect([0, 1].map((t) => valueOf(`math.${name}(3, 7, ${t})`))).toEqual([expect.closeTo(3), expect.closeTo(7)]);
  });

  it.each(['1e39', '1e999', 'v.a = 1e39; return v.a;', '-1e39 * -1'])(
    'holds %s to the largest 32-bit number',
    (source) => expect(valueOf(source)).toBe(3.4028235e38),
  );

  it('ends loops within loops', () => {
    const rounds = valueOf('loop(1024, { loop(1024, { loop(1024, { v.x = v.x + 1; }); }); }); return v.x;');
    expect(rounds).toBeGreaterThan(10_000);
    expect(rounds).toBeLessThan(100_000);
  });
});

describe('a scope', () => {
  it('keeps variables between evaluations, until it is reset, and never temporaries', () => {
    const scope = new Scope({ dialect: 'bedrock' });
    const count = scope.compile('v.n = v.n + 1; t.n = (t.n ?? 10) + 1; return v.n * 100 + t.n;');
    expect([count.evaluate(), count.evaluate(), scope.compile('V.N').evaluate()]).toEqual([111, 211, 2]);
    scope.reset();
    expect(count.evaluate()).toBe(111);
  });

  it('takes queries, their arguments and this from its owner', () => {
    const scope = new Scope({ dialect: 'bedrock' });
    const sum = scope.compile("q.anim_time + Query.property( 'fmm:A' ) + this + c.slot");
    scope.set('query.anim_time', 1000);
    scope.set("q.property('fmm:A')", 200);
    scope.set("q.property('fmm:a')", 5);
    scope.set('this', 30);
    scope.set('context.slot', 1);
    expect(sum.evaluate()).toBe(1231);
  });

  it('runs one expression for several owners', () => {
    const scope = new Scope({ dialect: 'bedrock' });
    const count = scope.compile('v.n = v.n + 1; return v.n;');
    const owners = [scope.values.slice(), scope.values.slice()];
    const counts = [0, 0, 1, 0].map((owner) => {
      scope.values = owners[owner];
      return count.evaluate();
    });
    expect(counts).toEqual([1, 2, 1, 3]);
  });

  it('repeats its random numbers for a seed, and reaches both ends of a range of integers', () => {
    const rolls = (seed) => {
      const roll = new Scope({ dialect: 'bedrock', random: seededRandom(seed) }).compile('math.random_integer(1, 3)');
      return Array.from({ length: 40 }, () => roll.evaluate());
    };
    expect(rolls(1)).toEqual(rolls(1));
    expect(rolls(1)).not.toEqual(rolls(2));
    expect(new Set(rolls(1))).toEqual(new Set([1, 2, 3]));
  });

  it('knows a constant, and makes a broken expression 0', () => {
    const scope = new Scope({ dialect: 'bedrock' });
    const compiled = [2, '-math.cos(0) * 2', 'v.a', 'math.random(0, 0)', '1 +'].map((text) => scope.compile(text));
    expect(compiled.map(({ isConstant }) => isConstant)).toEqual([true, true, false, false, true]);
    expect(compiled.map((expression) => expression.evaluate())).toEqual([2, -2, 0, 0, 0]);
  });
});

describe('Molang in Blockbench', () => {
  it.each([
    ['v.a = 2; v.a * 2;', 4],
    ['v.a = 2; v.a * 3', 6],
    ['speed + m.sin(90) + __proto__ + 1', 1],
    ['math.max(2)', 2],
  ])('%s gives %d', (source, value) => expect(valueOf(source, 'blockbench')).toBe(value));

  it('evaluates a placeholder whenever its name is unset', () => {
    const placeholders = "V.Speed = q.anim_time * gain\r\ngain=2\nq.camera_rotation(0) = 7\nv.knob = slider('knob')";
    const scope = new Scope({ dialect: 'blockbench', placeholders });
    const speed = scope.compile('variable.speed + v.knob + q.camera_rotation(0)');
    scope.set('q.anim_time', 3);
    expect(speed.evaluate()).toBe(13);
    scope.set('v.speed', 0);
    expect(speed.evaluate()).toBe(7);
  });

  it('ends placeholders that refer to themselves, or fan out', () => {
    expect(valueOf('v.a', 'blockbench', { placeholders: 'v.a = v.b + 1\nv.b = v.a + 1' })).toBe(2);
    const doubling = Array.from({ length: 5000 }, (_, i) => `v.n${i} = v.n${i + 1} + v.n${i + 1} + 1`).join('\n');
    expect(valueOf('v.n0', 'blockbench', { placeholders: doubling })).toBeLessThan(100_000);
  });
});

describe('Molang on the server', () => {
  it.each([
    ["'a' == 'b'", 1],
    ['speed + Params.LifeTime + 2', 2],
    ["q.is_item('a') + v.unknown + q.any(1, 1)", 0],
    ['v.a = v.a ?? 2; return v.a > 1 && !0 ? math.cos(180) : 5', -1],
  ])('%s gives %d', (source, value) => expect(valueOf(source, 'server')).toBe(value));
});
