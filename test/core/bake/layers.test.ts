import fc from 'fast-check';
import { expect, it } from 'vitest';
import { largestDrift } from '#core/compare/drift';
import { measureDrift, measureDriftOver } from '#core/compare/measure';
import { preview } from '#test/support/host';
import { animationOf, keyOf } from '#test/support/models';
import { rigOf } from '#test/support/playback';
import { CURRENT, on, tracksIn, turn } from './rigs';

const SPINE = {
  hips: {},
  chest: { parent: 'hips', origin: [0, 8, 0], rotation: [10, 20, 30] },
  h_head: { parent: 'chest', origin: [1, 16, 0], rotation: [15, 0, 0], from: [-4, 16, -4], to: [4, 24, 4] },
};
const layered = (walk, attack, override, bones = SPINE) =>
  rigOf(bones, {
    animations: [
      animationOf('walk', { length: 0.2, tracks: walk }),
      animationOf('attack', { length: 0.2, loop: 'once', tracks: attack, override }),
    ],
  });
const onTop = (json) => largestDrift(measureDriftOver(preview(json, CURRENT), 'walk')[1].drift);
const turned = (...angles) => [turn(0, angles)];

it.each(['2.10', '2.16'])('keeps Override on %s, keys the joints of a bone at rest, and keys no other', (release) => {
  const json = layered({ hips: turned(9, 0, 0), chest: turned(5, 40, 7) }, { chest: turned(0, 0, 0) }, true);
  const { served } = preview(json, on(release));
  expect(served.animations.map(({ override }) => override)).toEqual([false, true]);
  const keyed = Object.keys(tracksIn(served, 'attack'));
  expect(keyed).toEqual(expect.arrayContaining(['chest_joint', 'chest_joint_2', 'chest']));
  expect(keyed.filter((name) => /^(hips|head_mount|head_pose)/.test(name))).toEqual([]);
  expect(onTop(json)).toBeLessThan(0.05);
});

it('turns a head by the sum when the base and the action turn different bones above it', () => {
  expect(onTop(layered({ hips: turned(25, 0, 0) }, { chest: turned(0, 45, 0) }, false))).toBeLessThan(0.05);
});

it('plays any action on any base as Blockbench adds them up', () => {
  const angle = fc.oneof(fc.constantFrom(0, 0, 90), fc.integer({ min: -180, max: 180 }));
  const angles = fc.tuple(angle, angle, angle);
  const names = ['hips', 'h_chest', 'neck', 'h_head'];
  const keys = fc
    .tuple(angles, angles, fc.integer({ min: -3, max: 3 }))
    .map(([from, to, y]) => [turn(0, from), turn(0.2, to), keyOf('position', 0, [1, y, 0])]);
  const tracks = fc.dictionary(fc.constantFrom(...names), keys);
  const rests = fc.tuple(angles, angles, angles, angles);
  fc.assert(
    fc.property(tracks, tracks, fc.boolean(), rests, (walk, attack, override, rotations) => {
      const bones = names.map((name, i) => [
        name,
        { parent: names[i - 1], origin: [i, 4 * i, 1], rotation: rotations[i] },
      ]);
      expect(onTop(layered(walk, attack, override, Object.fromEntries(bones)))).toBeLessThan(0.4);
    }),
    { numRuns: 40 },
  );
});

it('leaves a bone to the base when an Override animation turns it without a key', () => {
  const bones = { arm: {}, hand: { parent: 'arm', origin: [0, 8, 0], rotation: [0, 30, 0] } };
  const json = layered({ hand: turned(50, 0, 0) }, { arm: turned(0, 0, 40), hand: [] }, true, bones);
  json.animations[1].animators['group:hand'].rotation_global = true;
  const shown = preview(json, CURRENT);
  expect(Object.keys(tracksIn(shown.served, 'attack'))).toEqual(['arm', 'hand_solved']);
  expect(largestDrift(measureDrift(shown)[1].drift)).toBeLessThan(0.05);
  expect(onTop(json)).toBeLessThan(0.05);
});
