import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it } from 'vitest';
import { parseJson } from '#core/files/json';
import { corpusFiles, describeWithCorpus } from '#test/support/corpus';
import { converted, played } from '#test/support/particles';
import { winterskyEmitter, withWintersky } from '#test/support/wintersky';

/** Away from the ends of loops, which the two engines reach a tick apart. */
const TICKS = [2, 10, 41];
const ENOUGH_PARTICLES = 150;
const MOST_RUNS = 25;
/** They emit nothing without variables from the game. */
const NEED_THE_GAME = ['cross_impulse', 'laser'];

const without = (name) => (components) => (components[`minecraft:${name}`] = undefined);
const setting = (name, fields) => (components) => Object.assign(components[`minecraft:${name}`], fields);
const wholeRate = setting('emitter_rate_steady', { spawn_rate: 40 });
const raised = (shape) => setting(`emitter_shape_${shape}`, { offset: [0, 1.5, 0] });

const PLAYS_ONCE = { forWintersky: [without('emitter_lifetime_looping')] };
const EXPIRES_UNDERGROUND = { keeps: ([, y]) => y >= 0 };

/**
 * The effects that meet a rule of "Where Snowstorm differs" in docs/particles.md. Each must agree once the cause is
 * allowed for: by edits `forWintersky` or `forBoth`, or by which of wintersky's particles it `keeps`. An edit for both
 * hides our rule, so that is checked apart: a steady `rate` a second, or the `radius` that rests on the ground.
 */
const KNOWN_DIFFERENCES = {
  air_pull: PLAYS_ONCE,
  choose_rainbow: PLAYS_ONCE,
  flame_blue_single: PLAYS_ONCE,
  air_scooter: EXPIRES_UNDERGROUND,
  water_shield: EXPIRES_UNDERGROUND,

  loading: { forBoth: [wholeRate], rate: 31 },
  smoke: { forBoth: [wholeRate, raised('disc')], rate: 30, radius: 0.2 },
  confetti: { forBoth: [raised('point')], radius: 0.025 },
  // Raising it also replaces an offset that reads the per-render expression's variable.
  dream1: { forBoth: [raised('point')], radius: 0 },
};

function edited(text, edits) {
  const { value } = parseJson(text);
  for (const edit of edits) edit(value.particle_effect.components);
  return JSON.stringify(value);
}

/** For each of `TICKS`, the positions in blocks from one run. */
function ourRun(text, seed) {
  const { at } = played('bedrock', {}, { files: { 'spark.json': text }, seed });
  return TICKS.map((tick) => at(tick).map(({ position }) => position.map((pixels) => pixels / 16)));
}

function winterskyRun(text, seed) {
  return withWintersky(seed, () => {
    const emitter = winterskyEmitter(parseJson(text).value);
    let done = 0;
    return TICKS.map((tick) => {
      for (; done <= tick; done++) emitter.tick();
      return emitter.particles.map(({ position }) => position.toArray());
    });
  });
}

/** Runs an effect until it has shown enough particles to take their mean. */
function measure(run, text) {
  const runs = [];
  while (runs.length < MOST_RUNS && runs.flat(2).length < ENOUGH_PARTICLES) runs.push(run(text, runs.length));
  return TICKS.map((_, index) => {
    const positions = runs.flatMap((ticks) => ticks[index]);
    const meanOf = (value) => positions.reduce((sum, position) => sum + value(position), 0) / positions.length;
    const mean = [0, 1, 2].map((axis) => meanOf((position) => position[axis]));
    const spread = Math.sqrt(meanOf((position) => distance(position, mean) ** 2));
    return { count: positions.length / runs.length, mean, error: spread / Math.sqrt(positions.length) };
  });
}

const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));

function differenceOf(ours, theirs) {
  const pairs = ours.map((our, index) => [our, theirs[index]]);
  if (pairs.some(([a, b]) => Math.abs(a.count - b.count) > 0.5 + 0.15 * Math.max(a.count, b.count))) return 'counts';
  // A tenth of the way travelled allows for wintersky's emitter being a tick older.
  const allowed = (a, b) => 0.1 + 0.1 * Math.hypot(...b.mean) + 3 * Math.hypot(a.error, b.error);
  return pairs.some(([a, b]) => distance(a.mean, b.mean) > allowed(a, b)) ? 'positions' : undefined;
}

describeWithCorpus('real effects', () => {
  const effects = corpusFiles('particles', /\.json$/).map((path) => [
    basename(path).split('.')[0],
    readFileSync(path, 'utf8'),
  ]);

  const textOf = (name) => new Map(effects).get(name);
  const others = effects.filter(([name]) => !(name in KNOWN_DIFFERENCES) && name !== 'border_particle');

  it.each(others)('%s plays on Bedrock as in wintersky', (name, text) => {
    const ours = measure(ourRun, text);
    expect(differenceOf(ours, measure(winterskyRun, text))).toBeUndefined();
    expect(ours.some(({ count }) => count > 0)).toBe(!NEED_THE_GAME.includes(name));
  });

  it.each(Object.keys(KNOWN_DIFFERENCES))('%s differs from wintersky by its documented rules alone', (name) => {
    const text = textOf(name);
    const { forBoth = [], forWintersky = [], keeps = () => true, rate, radius } = KNOWN_DIFFERENCES[name];
    expect(differenceOf(measure(ourRun, text), measure(winterskyRun, text))).toBeDefined();

    const ours = measure(ourRun, edited(text, forBoth));
    const keptRun = (...args) => winterskyRun(...args).map((positions) => positions.filter(keeps));
    const theirs = measure(keptRun, edited(text, [...forBoth, ...forWintersky]));
    expect(differenceOf(ours, theirs)).toBeUndefined();
    expect(ours[0].count).toBeGreaterThan(0);

    const asWritten = ourRun(text, 0);
    if (rate !== undefined) expect(asWritten[1]).toHaveLength(Math.floor((rate * (TICKS[1] + 1)) / 20));
    if (radius !== undefined) expect(Math.min(...asWritten.flat().map(([, y]) => y))).toBeCloseTo(radius, 2);
  });

  it('border_particle takes its loop and its border of 10 × 5 blocks from its creation expression', () => {
    const text = textOf('border_particle');
    const run = ourRun(text, 0);
    expect(run.map(({ length }) => length)).toEqual([30, 30, 30]);
    const along = (length, places) => Array.from({ length }, (_, step) => places(step)).flat();
    const border = [...along(10, (x) => [`${x} -0.5`, `${x} 4.5`]), ...along(5, (z) => [`-0.5 ${z}`, `9.5 ${z}`])];
    expect(run[0].map(([x, , z]) => `${x + 0} ${z + 0}`).sort()).toEqual(border.sort());
    expect(winterskyRun(text, 0)[1].length).toBeGreaterThan(2 * 30);
  });

  it('are read without a complaint of their syntax or values, and the server refuses one', () => {
    const complaints = effects.flatMap(([name, text]) =>
      converted({}, { files: { 'spark.json': text } })
        .problems.filter(({ code }) => /syntax|invalid|rejected/.test(code))
        .map(({ code }) => `${name}: ${code}`),
    );
    expect(complaints).toEqual(['border_particle: particle-java-rejected']);
  });
});
