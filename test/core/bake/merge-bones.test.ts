import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { largestDrift } from '#core/compare/drift';
import { measureDrift } from '#core/compare/measure';
import { isShownBone } from '#core/model/faces';
import { cubeCorners, restPose } from '#core/model/geometry';
import { transformPoint } from '#core/base/math/affine';
import { preview } from '#test/support/host';
import { animationOf, cubeOf, keyOf } from '#test/support/models';
import { rigOf } from '#test/support/playback';

const compacted = (json, settings) => preview(json, { bake: true, compact: true, ...settings });
const entitiesOf = (json, settings) =>
  Object.fromEntries(
    compacted(json, settings)
      .served.bones.filter(isShownBone)
      .map(({ name, cubes }) => [name, cubes.length]),
  );
const swing = (degrees) => [keyOf('rotation', 0, [0, 0, 0]), keyOf('rotation', 0.5, [degrees, 0, 0])];
const under = (names, fields) => ({
  body: {},
  ...Object.fromEntries(names.map((name) => [name, { parent: 'body', ...fields }])),
});
const playing = (bones, ...all) =>
  rigOf(bones, { animations: all.map((tracks, i) => animationOf(`a${i}`, { tracks })) });

describe('compacting merges', () => {
  it('bones that no animation moves, and keeps their names and locators', () => {
    const nodes = [{ type: 'locator', name: 'tip', uuid: 'tip', position: [1, 2, 3], parent: 'ear' }];
    const json = rigOf(under(['ear', 'tail'], { rotation: [10, 20, 30] }), { nodes });
    expect(entitiesOf(json)).toEqual({ body: 3 });
    const ear = compacted(json).served.bones.find(({ name }) => name === 'ear');
    expect(ear.locators).toMatchObject([{ name: 'tip', position: [1, 2, 3] }]);
  });

  it('twins with the same keys, but not once any animation parts them', () => {
    const both = { left: swing(30), right: swing(30) };
    expect(entitiesOf(playing(under(['left', 'right']), both))).toEqual({ body: 1, left: 2 });
    expect(entitiesOf(playing(under(['left', 'right']), both, { left: swing(5) }))).toEqual({
      body: 1,
      left: 1,
      right: 1,
    });
  });

  it('each pair of legs that step together, in whatever order they are listed', () => {
    const step = (degrees) =>
      [0, degrees, 0, -degrees, 0].map((x, i) => keyOf('rotation', i / 4, [x, 0, 0], { interpolation: 'step' }));
    const legs = { a1: step(32), b1: step(-32), a2: step(32), b2: step(-32) };
    const json = playing(under(Object.keys(legs)), legs);
    expect(entitiesOf(json)).toEqual({ body: 1, a1: 2, b1: 2 });
  });

  it('no twins that an Override animation resets apart', () => {
    const json = playing(under(['left', 'right']), { left: swing(30), right: swing(30) }, { left: swing(0) });
    json.animations[1].override = true;
    expect(Object.keys(entitiesOf(json, { server: { release: '2.16' } }))).toEqual(['body', 'left', 'right']);
  });

  it('ungrouped cubes into a bone that stands still', () => {
    const json = rigOf({ body: {} });
    json.elements.push(cubeOf('loose'));
    json.outliner.push('loose');
    expect(entitiesOf(json)).toEqual({ body: 2 });
  });
});

describe('compacting keeps apart', () => {
  it.each(['saddle', 'Fish', 'hat', 'head2', 'tag_title', 'h_skull'])('%s', (name) => {
    expect(Object.values(entitiesOf(rigOf(under(['ear', name]))))).toEqual([2, 1]);
  });

  it('the bones in keepBones, in any case, and what hangs on them', () => {
    const json = rigOf({ ...under(['ear', 'Sword']), gem: { parent: 'Sword' }, rune: { parent: 'Sword' } });
    expect(entitiesOf(json, { keepBones: ['sword'] })).toEqual({ body: 2, Sword: 1, gem: 2 });
  });

  it('what would grow past the size limit', () => {
    const at = (x) => ({ parent: 'body', from: [x, 0, 0], to: [x + 4, 4, 4] });
    expect(entitiesOf(rigOf({ body: {}, near: at(100), far: at(200), farther: at(210) }))).toEqual({ body: 2, far: 2 });
  });
});

it('leaves every cube where it was, in any rig, at rest and in motion', () => {
  const triple = (most) => fc.tuple(...Array(3).fill(fc.integer({ min: -most, max: most })));
  const bone = fc.record({ above: fc.nat(), origin: triple(12), rotation: triple(170), moves: fc.boolean() });
  const cornersByUuid = (model) =>
    new Map(
      model.bones.flatMap((each, i) =>
        each.cubes.map((cube) => [
          cube.uuid,
          cubeCorners(cube, each).map((p) => transformPoint(restPose(model)[i], p)),
        ]),
      ),
    );
  fc.assert(
    fc.property(fc.array(bone, { minLength: 2, maxLength: 7 }), fc.constantFrom('2.10', '2.16'), (all, release) => {
      const bones = Object.fromEntries(
        all.map(({ above, origin, rotation }, i) => [
          `n${i}`,
          { origin, rotation, ...(i > 0 && { parent: `n${above % i}` }) },
        ]),
      );
      const tracks = Object.fromEntries(all.flatMap(({ moves }, i) => (moves ? [[`n${i}`, swing(20 + i)]] : [])));
      const shown = compacted(playing(bones, tracks), { server: { release } });
      const after = cornersByUuid(shown.served);
      for (const [uuid, corners] of cornersByUuid(shown.source)) {
        const nearest = (p) => Math.min(...after.get(uuid).map((q) => Math.hypot(...p.map((v, axis) => v - q[axis]))));
        expect(Math.max(...corners.map(nearest))).toBeLessThan(0.05);
      }
      expect(largestDrift(measureDrift(shown)[0].drift)).toBeLessThan(0.25);
      expect(shown.served.bones.filter(isShownBone).length).toBe(Object.keys(tracks).length + (all[0].moves ? 0 : 1));
    }),
    { numRuns: 40, seed: 7 },
  );
});
