import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { productOf, rotationOf, transformPoint } from '#core/base/math/affine';
import { durationInTicks } from '#core/model/animation';
import { RELEASES } from '#core/releases/releases';
import { createJavaPoser } from '#core/server/posing/poser';
import { createPlayback } from '#core/views/playback/create';
import { CORPUS, corpusModels, describeWithCorpus, expected } from '#test/support/corpus';
import { about, alone, previewOfFile } from '#test/support/playback';

/** The bones that no name on their way up to the root leaves in doubt, by name. */
function distinctBones({ bones }) {
  const isDistinct = (bone) =>
    !bone || (bones.filter(({ name }) => name === bone.name).length === 1 && isDistinct(bones[bone.parent]));
  return new Map(bones.flatMap((bone, index) => (isDistinct(bone) ? [[bone.name, index]] : [])));
}

/** For each bone and tick that can be compared, whether the view has it where the other program did. */
function compared(view, preview, index, ticks, { pixels = 0.05, turn = 0.005 } = {}) {
  const playback = createPlayback(view, preview, alone(index));
  const bones = distinctBones(preview.source);
  const animation = preview.source.animations.find((each) => each.index === index);
  return Object.entries(ticks).flatMap(([tick, wanted]) => {
    if (Number(tick) >= Math.max(1, durationInTicks(animation))) return [];
    playback.seek(Number(tick));
    return Object.entries(wanted).flatMap(([name, matrix]) => {
      const got = playback.pose[bones.get(name)];
      if (!got) return [];
      const size = Math.max(1, ...matrix.filter((_, i) => i % 4 !== 3).map(Math.abs));
      const near = matrix.every((value, i) => Math.abs(value - got[i]) <= (i % 4 === 3 ? pixels : turn) * size);
      return [{ near, place: `${animation.name} ${name} ${tick}` }];
    });
  });
}

const misses = (comparisons) => comparisons.flatMap(({ near, place }) => (near ? [] : place));

const trustedIn = (path) =>
  Object.values(expected('blockbench', path).animations).filter(
    ({ random, features }) => !random && !features.some((feature) => /^(suspect|plugin_easing)/.test(feature)),
  );
const recordedOnJava = (path) => Object.values(expected('java', path).animations);
const posesIn = (animations) => animations.flatMap(({ ticks }) => Object.values(ticks).flatMap(Object.keys)).length;

describeWithCorpus('poses on the corpus', () => {
  test('are recorded by the thousand', () => {
    expect(posesIn(corpusModels().flatMap(trustedIn))).toBeGreaterThan(11_000);
    expect(posesIn(corpusModels().flatMap(recordedOnJava))).toBeGreaterThan(9000);
  });

  test.each(corpusModels().map((path) => [basename(path), path]))('%s', (_, path) => {
    const preview = previewOfFile(path);
    const trusted = trustedIn(path);
    const inBlockbench = trusted.flatMap(({ index, ticks, ik }) =>
      compared('blockbench', preview, index, ticks, ik ? { pixels: 1, turn: 0.1 } : {}),
    );
    const onJava = Object.entries(expected('java', path).animations).flatMap(([index, { ticks }]) =>
      compared('java', preview, Number(index), ticks),
    );
    expect({ inBlockbench: misses(inBlockbench), onJava: misses(onJava) }).toEqual({ inBlockbench: [], onJava: [] });
    // A view that lost its bones would miss nothing. Only a few of Blockbench's poses cannot be compared.
    expect(inBlockbench.length).toBeGreaterThanOrEqual(0.95 * posesIn(trusted));
    expect(onJava).toHaveLength(posesIn(recordedOnJava(path)));
  });

  test.each(['ik', 'ik_bent'])('the server’s IK on %s', (name) => {
    const path = join(CORPUS, 'faults', `${name}.bbmodel`);
    const { served } = previewOfFile(path);
    const poser = createJavaPoser(served, RELEASES['2.10']);
    const solved = expected('java-ik', path).poses.filter(({ input }) => input.ik);
    expect(solved).not.toHaveLength(0);
    for (const { input, displays } of solved) {
      const goals = Object.entries(input.ik).map(([goal, [x, y, z]]) => [goal, Float64Array.of(-x, y, z)]);
      poser.show({ duration: 1, bones: new Map(), goals: new Map(goals) }, 0);
      expect(displays).not.toHaveLength(0);
      for (const { bone, position, euler } of displays) {
        const index = served.bones.findIndex((each) => each.name === bone);
        const drawn = productOf(rotationOf([0, 180, 0]), poser.pose[index]);
        // The client turns an item display half a turn, so the server sends X and Z negated.
        const wanted = rotationOf(euler.map((radians, axis) => (radians * (axis === 1 ? 180 : -180)) / Math.PI));
        expect(transformPoint(poser.world[index], [0, 0, 0]), input.name).toEqual(
          about(
            position.map((blocks) => blocks * 16),
            2,
          ),
        );
        expect(
          drawn.filter((_, i) => i % 4 !== 3),
          input.name,
        ).toEqual(about(wanted.filter((_, i) => i % 4 !== 3)));
      }
    }
  });
});
