import { describe, expect, it } from 'vitest';
import { createParticles } from '#core/views/particles/create';
import { snapshot } from '#core/views/particles/snapshot';
import { effectOf, particleKeyOf } from '#test/support/effects';
import { preview } from '#test/support/host';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '#test/support/models';
import { about, inScenario } from '#test/support/playback';

/** The locator is on a bone that is turned at rest and moves in every way, under one that turns. */
function modelWith(bone) {
  const tracks = {
    effects: [particleKeyOf(0.75, { locator: 'tip' })],
    body: [keyOf('rotation', 0, [0, 0, 0]), keyOf('rotation', 1, [30, 20, 0])],
    [bone]: [
      keyOf('rotation', 0, [0, 0, 0]),
      keyOf('rotation', 1, [40, 50, 60]),
      keyOf('position', 0, [1, 2, 3]),
      keyOf('scale', 0, [2, 2, 2]),
    ],
  };
  const inner = groupOf(bone, ['part', 'tip'], { origin: [2, 10, 1], rotation: [20, 30, 10] });
  return modelOf({
    elements: [cubeOf(), cubeOf('part'), { type: 'locator', name: 'tip', uuid: 'tip', position: [3, 20, -6] }],
    outliner: [groupOf('body', ['box', inner], { origin: [0, 4, 0] })],
    animations: [animationOf('idle', { tracks })],
  });
}

describe('an effect on a baked model', () => {
  it.each(['arm', 'h_head', 'm_seat', 'tag_name', 'hitbox'])('fires where the author saw it, on %s', (bone) => {
    const baked = preview(modelWith(bone), { bake: true, files: { 'spark.json': effectOf() } });
    const [authored, ...editions] = ['blockbench', 'java', 'bedrock'].map((view) => {
      const scene = createParticles(view, baked, inScenario([], { ticks: 20 }));
      scene.seek(15);
      return snapshot(scene.world)[0].position;
    });
    expect(editions).toEqual([about(authored, 0), about(authored, 0)]);
  });
});
