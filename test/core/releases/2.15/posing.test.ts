import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { identity, productOf, rotationOf, scale } from '#core/base/math/affine';
import { entityParts, splitMatrix } from '#core/server/posing/entity-parts';
import { RELEASES } from '#core/releases/releases';
import { animationOf, keyOf } from '#test/support/models';
import { about, alone, inScenario, rigOf, watch } from '#test/support/playback';

const CURRENT = { server: { release: '2.15' } };
const java = (json, playRequest = alone()) => watch('java', json, playRequest, CURRENT);
const holding = (bone, channel, value) => ({
  animations: [animationOf('idle', { tracks: { [bone]: [keyOf(channel, 0, value)] } })],
});
const R = (...degrees) => rotationOf(degrees);
const S = (...factors) => scale(identity(), ...factors);

describe('from a matrix to an entity', () => {
  test.each([
    ['uneven scale leaves the angle alone', [R(30, 0, 0), S(1, 2, 1)], [30, 0, 0], [1, 2, 1]],
    ['a quarter turn stays', [R(90, 0, 0)], [90, 0, 0], [1, 1, 1]],
    ['a mirror is a negative X', [S(1, -2, 1)], [0, 0, 180], [-1, 2, 1]],
    ['a flat bone keeps its turn', [R(0, 0, 30), S(0, 1, 1)], [0, 0, 30], [0, 1, 1]],
    ['shear is lost', [S(2, 1, 1), R(0, 0, 45)], [0, 0, 26.565], [1.581, 1.581, 1]],
    ['nothing has no turn', [R(10, 20, 30), S(0, 0, 0)], [0, 0, 0], [0, 0, 0]],
  ])('%s', (_, factors, angles, size) => {
    const parts = splitMatrix(entityParts(), productOf(...factors));
    expect([R(...parts.angles), parts.scale]).toEqual([about(R(...angles)), about(size)]);
  });

  test('any rotation and any scale are drawn exactly', () => {
    const three = (each) => fc.tuple(each, each, each);
    const angle = fc.oneof(fc.constantFrom(0, 90, -90, 180), fc.integer({ min: -180, max: 180 }));
    fc.assert(
      fc.property(three(angle), three(fc.constantFrom(0, 0.5, 1, 3, -2)), (angles, factors) => {
        const rig = productOf(R(...angles), S(...factors));
        const drawn = identity();
        RELEASES['2.15'].drawAsEntity(drawn, productOf(R(0, 180, 0), rig), [0, 0, 0]);
        expect(drawn).toEqual(about(rig, 5));
      }),
      { seed: 41, numRuns: 400 },
    );
  });

  test('rest and animated rotations are still multiplied', () => {
    const bones = { arm: { origin: [0, 16, 0], rotation: [20, 0, 0], from: [-1, 11, -1], to: [1, 13, 1] } };
    const m = java(rigOf(bones, holding('arm', 'rotation', [0, 0, 30]))).matrix('arm');
    // The cube's centre, 4 below the pivot. The world's X and Z are those of the model, negated.
    expect([0, 4, 8].map((row) => m[row + 3] - 4 * m[row + 1])).toEqual(about([2, 12.745, -1.185]));
  });

  test('a scale of exactly −1 is still no mirror, and any other is', () => {
    const drawn = (x) => java(rigOf({ arm: {} }, holding('arm', 'scale', [x, 1, 1]))).matrix('arm');
    expect([drawn(-1), drawn(-2)]).toEqual([about(identity()), about(S(-2, 1, 1))]);
  });
});

describe('a head', () => {
  test.each([
    [60, 0],
    [90, 15],
    [180, 105],
    [-100, -25],
  ])('that would face yaw 0 on a body at %d faces %d', (bodyYaw, faced) => {
    const head = R(10, 20, 30);
    RELEASES['2.15'].aimHead(head, { scale: 1, bodyYaw, headYaw: 0, headPitch: 0 });
    expect(head).toEqual(about(R(0, 180 - faced, 0)));
  });

  test('keeps a mirror, as a negative X', () => {
    const rig = rigOf({ h_head: { rotation: [20, 0, 0] } }, holding('h_head', 'scale', [1, -2, 1]));
    expect(java(rig).matrix('h_head')).toEqual(about(S(-1, 2, 1)));
  });
});

describe('between ticks', () => {
  const ramp = (channel, from, to) => [keyOf(channel, 0, from), keyOf(channel, 1, to)];
  const arm = [
    ...ramp('position', [0, 0, 0], [20, 0, 0]),
    ...ramp('rotation', [0, 0, 0], [0, 0, 200]),
    ...ramp('scale', [1, 1, 1], [1, 1, 21]),
  ];
  const moving = (name) => rigOf({ arm: {} }, { animations: [animationOf(name, { tracks: { arm } })] });

  test.each([
    ['a mob’s position, rotation and scale all glide', 'idle', inScenario([]), 22.5, 3.25],
    ['so do those of an animation played alone', 'wave', alone(), 22.5, 3.25],
    ['only a prop’s position does', 'idle', inScenario([], { kind: 'prop' }), 30, 4],
    ['and only a dying mob’s', 'death', alone(), 30, 4],
  ])('%s', (_, name, playRequest, degrees, depth) => {
    const wanted = productOf(R(0, 0, degrees), S(1, 1, depth)).with(3, 2.25);
    expect(java(moving(name), playRequest).matrix('arm', 2.25)).toEqual(about(wanted));
  });
});

describe('what stands round the model', () => {
  const markers = (bones, kind) =>
    java(rigOf(bones, holding('body', 'position', [0, 2, 0]))).playback[kind].map(({ position }) => position);
  const tag = (y) => ({ parent: 'body', origin: [1, y, 3] });

  test('the one nameplate is 0.187 blocks above the tag whose cleaned name sorts first', () => {
    const bones = { body: {}, tag_Z: tag(50), tag_a: tag(20) };
    expect(markers(bones, 'nameTags')).toEqual([about([1, 20 + 2 + 0.187 * 16, 3])]);
  });

  test('without a tag it is a quarter block above the highest cube as written, whatever the pose', () => {
    const bones = { body: { rotation: [45, 0, 0], from: [2, 30, 0], to: [4, 0, 2] } };
    expect(markers(bones, 'nameTags')).toEqual([about([0, 34, 0])]);
  });

  test('a seat is still at the centre of its cubes', () => {
    const bones = { body: {}, m_seat: { parent: 'body', from: [1, 7, 1], to: [3, 9, 5] } };
    expect(markers(bones, 'seats')).toEqual([about([2, 10, 3])]);
  });
});
