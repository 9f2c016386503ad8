// The figures of docs/effect-drift.md: each real effect on a locator of a model that stands still.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it } from 'vitest';
import { explainDrift } from '#core/compare/measure';
import { counts } from '#core/problems/problem';
import { corpusFiles, describeWithCorpus } from '#test/support/corpus';
import { emitting, particleKeyOf, sparking } from '#test/support/effects';
import { convert, preview, problemsWith } from '#test/support/host';

const SLOW = { timeout: 600_000 };

/** Those that emit on both editions. */
function judged(bake) {
  const animations = [emitting('idle', [particleKeyOf(0, { locator: 'tip' })], { length: 4, loop: 'loop' })];
  return corpusFiles('particles', /\.json$/).flatMap((path) => {
    const input = sparking({}, { animations, bake, files: { 'spark.json': readFileSync(path) } });
    const [{ effectDrift, worstEffect }] = explainDrift(preview(...input));
    const warned = problemsWith('effect-drifts', convert(...input)).some(counts);
    const name = basename(path).split('.')[0];
    return effectDrift.editions === null ? [] : { name, ...effectDrift, causes: worstEffect?.causes, warned };
  });
}

const namesOf = (effects, keeps) =>
  effects
    .filter(keeps)
    .map(({ name }) => name)
    .sort();

describeWithCorpus('the drift of real effects', () => {
  it('is over 8 px for 13 of 22, and each that does more than fall through the ground has a warning', SLOW, () => {
    const effects = judged(false);
    expect(effects).toHaveLength(22);
    expect(namesOf(effects, ({ editions }) => editions > 8)).toHaveLength(13);
    expect(namesOf(effects, ({ editions }) => editions <= 0.25)).toHaveLength(9);
    expect(namesOf(effects, ({ bedrock }) => bedrock > 0)).toEqual([]);
    expect(namesOf(effects, ({ editions, warned }) => editions > 0.25 !== warned)).toEqual(['confetti']);
  });

  it('is left by baking only in the two that land on the ground', SLOW, () => {
    const effects = judged(true);
    expect(effects).toHaveLength(22);
    expect(namesOf(effects, ({ warned, bedrock }) => warned || bedrock > 0)).toEqual([]);
    expect(effects.filter(({ editions }) => editions > 0.25)).toMatchObject(
      ['coin', 'confetti'].map((name) => ({ name, causes: ['particle-java-unsupported'] })),
    );
  });
});
