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

/** Names each bone and tick in which the view is not where the other program had it. */
function misses(view, preview, index, ticks, { pixels = 0.05, turn = 0.005 } = {}) {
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
      return near ? [] : [`${animation.name} ${name} ${tick}`];
    });
  });
}

describeWithCorpus('poses on the corpus', () => {
  test.each(corpusModels().map((path) => [basename(path), path]))('%s', (_, path) => {
    const preview = previewOfFile(path);
    const trusted = Object.values(expected('blockbench', path).animations).filter(
      ({ random, features }) => !random && !features.some((feature) => /^(suspect|plugin_easing)/.test(feature)),
    );
    const inBlockbench = trusted.flatMap(({ index, ticks, ik }) =>
      misses('blockbench', preview, index, ticks, ik ? { pixels: 1, turn: 0.1 } : {}),
    );
    const onJava = Object.entries(expected('java', path).animations).flatMap(([index, { ticks }]) =>
      misses('java', preview, Number(index), ticks),
    );
    expect({ inBlockbench, onJava }).toEqual({ inBlockbench: [], onJava: [] });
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
