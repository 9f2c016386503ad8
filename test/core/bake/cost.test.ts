import { describe, expect, it } from 'vitest';
import { convert } from '#test/support/host';
import { cubeOf, groupOf, modelOf } from '#test/support/models';
import { BAKE, baked, moving, SWING, turn, turnedCubes } from './rigs';

const entitiesOf = (json) => convert(json, BAKE).summary.cost.entities;

describe('baking spends', () => {
  // prettier-ignore
  it.each([
    [1, [[0, 0, 0], [0, 135, 0], [90, 0, 30]]],
    [1, [[10, 20, 30], [50, 20, 30]]],
    [1, [[0, 10, 0], [20, 30, 0]]],
    [1, [[0, 0, 0], [20, 45, 0]]],
    // Sharing a bone would turn the first cube by 30°, which the oldest clients cannot show.
    [2, [[0, 0, 0], [20, 30, 0]]],
    [2, [[0, 0, 0], [10, 20, 30]]],
  ])('%d entities on cubes turned by %j', (count, rotations) =>
    expect(entitiesOf(turnedCubes(...rotations))).toBe(count),
  );

  it('no entity on a joint or a head', () => {
    expect(entitiesOf(moving(SWING, {}, { name: 'h_head', uuid: 'group:body', rotation: [30, 20, 10] }))).toBe(1);
  });

  it('no entity on name tags that share their name', () => {
    const tags = ['a', 'b'].map((cube) => groupOf('tag_name', [cube], { uuid: `tag ${cube}` }));
    expect(entitiesOf(modelOf({ elements: [cubeOf('a'), cubeOf('b')], outliner: tags }))).toBe(0);
  });

  it('an entity on each rotation, however many there are', () => {
    const rotations = Array.from({ length: 80 }, (_, i) => [5 + i * 7, 3 + i, 10 + i * 1.9]);
    const { bones } = baked(turnedCubes(...rotations, ...rotations));
    expect(bones.flatMap(({ cubes }) => cubes)).toHaveLength(160);
    expect(bones.filter(({ cubes }) => cubes.length > 0).length).toBeLessThanOrEqual(80);
  });

  it('keys only where the motion bends', () => {
    const keysOf = (json) => baked(json).animations[0].tracks[0].keys.rotation.length;
    expect(keysOf(moving([turn(0, ['q.anim_time * 7', 0, 0])], { length: 5 }))).toBe(2);
    expect(keysOf(moving([turn(0, ['math.sin(q.anim_time * 72) * 30', 0, 0])], { length: 5 }))).toBeLessThan(20);
  });
});
