import fc from 'fast-check';
import { expect, it } from 'vitest';
import { largestDrift } from '#core/compare/drift';
import { measureDrift } from '#core/compare/measure';
import { textOf } from '#core/files/text';
import { convert, preview, problemsWith } from '#test/support/host';
import { mismatches } from '#test/support/looks';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '#test/support/models';
import { bakedFile, on, turnedCubes } from './rigs';

const triple = (value) => fc.tuple(value, value, value);
const whole = (min, max) => fc.integer({ min, max });
const angles = triple(fc.oneof(fc.constantFrom(0, 0, 90, -90, 180, 45), whole(-180, 180)));
const point = triple(whole(-12, 12));

const cube = fc.record({
  from: point,
  size: triple(fc.oneof({ weight: 9, arbitrary: whole(3, 12) }, whole(100, 260))),
  origin: point,
  rotation: angles,
});
const keys = (channel, value) =>
  fc
    .array(fc.tuple(whole(0, 30), value, fc.constantFrom('linear', 'catmullrom', 'bezier', 'step')), { maxLength: 3 })
    .map((list) => list.map(([time, xyz, interpolation]) => keyOf(channel, time / 100, xyz, { interpolation })));
const molang = triple(fc.constantFrom(0, 'math.sin(q.anim_time * 720) * 40', 'q.life_time > 0.1 ? 20 : -5'));
const evenScale = whole(8, 15).map((tenths) => [tenths / 10, tenths / 10, tenths / 10]);

const bone = fc.record({
  name: fc.constantFrom('arm', 'Arm', 'leg', 'h_head', 'tag_top'),
  parent: fc.nat(),
  origin: point,
  rotation: angles,
  cubes: fc.array(cube, { maxLength: 3 }),
  keys: fc.tuple(keys('rotation', fc.oneof(angles, molang)), keys('position', point), keys('scale', evenScale)),
});

function modelFrom(bones, loose, version, loop) {
  const elements = [];
  const place = ({ from, size, ...fields }) => {
    const to = from.map((value, axis) => value + size[axis]);
    return `${elements.push(cubeOf(`${elements.length + 1}`, { from, to, ...fields }))}`;
  };
  const outliner = loose.map(place);
  const animation = animationOf('move', { length: 0.3, loop });
  const groups = [];
  for (const [index, { name, parent, origin, rotation, cubes, keys: channels }] of bones.entries()) {
    const group = groupOf(name, cubes.map(place), { uuid: `bone ${index}`, origin, rotation });
    (groups[parent % (index + 1)]?.children ?? outliner).push(group);
    groups.push(group);
    animation.animators[group.uuid] = { name, type: 'bone', keyframes: channels.flat() };
  }
  return modelOf({ version, elements, outliner, animations: [animation] });
}

const rig = fc
  .tuple(
    fc.array(bone, { minLength: 1, maxLength: 5 }),
    fc.array(cube, { maxLength: 1 }),
    fc.constantFrom('4.10', '5.0'),
    fc.constantFrom('loop', 'once'),
  )
  .map((parts) => modelFrom(...parts));

it.each(['2.10', '2.16'])('bakes any rig so that both editions show what Blockbench does, on %s', (release) => {
  fc.assert(
    fc.property(rig, (json) => {
      expect(mismatches(preview(json, on(release)))).toEqual([]);
    }),
    { numRuns: 40, endOnFailure: true },
  );
});

it('leaves the server nothing to get wrong in any rig', () => {
  fc.assert(
    fc.property(rig, (json) => {
      const baked = convert(json, { bake: true }).serverFiles['m.fmmodel'];
      const { problems } = convert(baked, { minecraft: '1.21.6' });
      expect(problems.map(({ code }) => code)).toEqual(['no-start-state']);
    }),
    { numRuns: 60, endOnFailure: true },
  );
});

it('changes no byte of any rig that is baked already', () => {
  fc.assert(
    fc.property(rig, fc.constantFrom('2.10', '2.16'), (json, release) => {
      const once = bakedFile(json, on(release));
      expect(textOf(bakedFile(once, on(release)))).toBe(textOf(once));
    }),
    { numRuns: 30, endOnFailure: true },
  );
});

it('reports drift in just those rigs that have some when played, whatever their scales', () => {
  const factor = fc.constantFrom(1, 1, 1, 1.02, 2, 0, -0.5);
  fc.assert(
    fc.property(rig, keys('scale', triple(factor)), fc.constantFrom('2.10', '2.16'), (json, scales, release) => {
      const track = json.animations[0].animators['bone 0'];
      track.keyframes = [...track.keyframes.filter(({ channel }) => channel !== 'scale'), ...scales];
      const drifts = largestDrift(measureDrift(preview(json, on(release)))[0].drift) > 0.25;
      expect(problemsWith('bake-drift-remains', convert(json, on(release)))).toHaveLength(Number(drifts));
    }),
    { numRuns: 60, endOnFailure: true },
  );
});

it('never gives a cube an angle that the oldest clients cannot show, where it had none', () => {
  const oddCubes = (json, bake) =>
    problemsWith('cube-rotation-unsupported', convert(json, { bake, minecraft: '1.21.4' }))
      .filter(({ baking }) => baking !== 'solved')
      .flatMap(({ places }) => places.map(({ cube }) => cube));
  const rotations = fc.array(triple(fc.constantFrom(0, 0, 0, 22.5, -45, 90, 10, 30)), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(rotations, (list) => {
      const json = turnedCubes(...list);
      expect(oddCubes(json, false)).toEqual(expect.arrayContaining(oddCubes(json, true)));
    }),
    { numRuns: 60 },
  );
});
