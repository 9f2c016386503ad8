// Where particles are born, and the space in which they move.
import { describe, expect, it } from 'vitest';
import { emitting, moving, particleKeyOf } from '#test/support/effects';
import { keyOf } from '#test/support/models';
import { played } from '#test/support/particles';

const many = { emitter_rate_instant: { num_particles: 100 } };

describe.each(['java', 'bedrock'])('a particle on %s', (view) => {
  const first = (components, tick, options) => played(view, components, options).at(tick)[0];
  const places = (components, tick = 0) =>
    played(view, { ...many, ...components })
      .at(tick)
      .map(({ position }) => position);

  it.each([
    ['sphere', { radius: 2, surface_only: true }, (p) => Math.hypot(...p) / 32],
    ['disc', { surface_only: true }, ([x, y, z]) => Math.hypot(x, z) / 16 + y],
    ['disc', { surface_only: true, plane_normal: 'x' }, ([x, y, z]) => Math.hypot(y, z) / 16 + x],
    ['disc', { plane_normal: [1, 1, 0] }, ([x, y]) => 1 + x + y],
    [
      'box',
      { half_dimensions: [1, 2, 3], surface_only: true },
      (p) => Math.max(...p.map((n, i) => Math.abs(n) / 16 / (i + 1))),
    ],
    ['custom', { offset: ['1 / 16', 0, 0] }, ([x]) => x],
  ])('is born on a %s with %j', (kind, shape, measure) => {
    for (const place of places({ [`emitter_shape_${kind}`]: shape })) expect(measure(place)).toBeCloseTo(1, 3);
  });

  it('fills a sphere evenly', () => {
    const radii = places({ emitter_shape_sphere: {} }).map((place) => Math.hypot(...place) / 16);
    expect(Math.max(...radii)).toBeLessThanOrEqual(1);
    expect(radii.filter((radius) => radius < 0.5).length).toBeLessThan(25);
  });

  it('flies outwards or inwards, and from a point in any direction', () => {
    const flying = (shape) => places({ ...moving, particle_initial_speed: 0.5, ...shape }, 19);
    const sphere = (direction) => ({ emitter_shape_sphere: { surface_only: true, direction } });
    for (const place of flying(sphere('outwards'))) expect(Math.hypot(...place)).toBeCloseTo(24, 3);
    for (const place of flying(sphere('inwards'))) expect(Math.hypot(...place)).toBeCloseTo(8, 3);
    expect(new Set(flying({}).map((place) => place.map(Math.sign).join())).size).toBe(8);
  });

  it('stays in the world, or moves and turns with a local emitter', () => {
    const body = [
      ...[keyOf('position', 0, [0, 0, 0]), keyOf('position', 0.5, [5, 0, 0])],
      ...[keyOf('rotation', 0, [0, 0, 0]), keyOf('rotation', 0.5, [0, 90, 0])],
    ];
    const animations = [emitting('idle', [particleKeyOf(0, { locator: 'tip' })], { body })];
    const placed = (space) =>
      first({ emitter_shape_point: { offset: [0, 0, 1] }, emitter_local_space: space }, 10, { animations }).position;
    const spaces = [{}, { position: true }, { position: true, rotation: true }];
    expect(spaces.map(placed).map((place) => place.map(Math.round))).toEqual([
      [0, 16, 16],
      [5, 16, 16],
      [21, 16, 0],
    ]);
  });

  it('is not scaled with its bone', () => {
    const animations = [
      emitting('idle', [particleKeyOf(0.5, { locator: 'tip' })], { body: [keyOf('scale', 0, [2, 2, 2])] }),
    ];
    expect(first({ emitter_shape_point: { offset: [0, 0, 1] } }, 10, { animations }).position).toEqual([0, 32, 16]);
  });
});

describe('axes', () => {
  const SPACES = { world: {}, position: { position: true }, both: { position: true, rotation: true } };

  it.each([
    ['java', 'world', '', '+++ +++ -+-'],
    ['java', 'world', 'tip', '+++ +++ -+-'],
    ['java', 'position', 'tip', '+++ +++ -+-'],
    ['java', 'both', 'tip', '+++ +++ +++'],
    ['bedrock', 'world', '', '+++ +++ -+-'],
    ['bedrock', 'world', 'tip', '--+ --+ -+-'],
    ['bedrock', 'position', '', '+++ -+- +++'],
    ['bedrock', 'position', 'tip', '--+ +-- --+'],
    ['bedrock', 'both', '', '+++ +++ +++'],
    ['blockbench', 'both', 'tip', '--+ --+ --+'],
  ])(
    'on %s, in %s space and on the locator "%s", offset, velocity and acceleration go %s',
    (view, space, locator, signs) => {
      const pushes = [
        { emitter_shape_point: { offset: [1, 1, 1] } },
        { ...moving, emitter_shape_point: { direction: [1, 1, 1] }, particle_initial_speed: 1 },
        { particle_motion_dynamic: { linear_acceleration: [1, 1, 1] } },
      ];
      const options = { key: { locator }, locator: { position: [0, 0, 0] } };
      const ways = pushes.map(
        (push) => played(view, { ...push, emitter_local_space: SPACES[space] }, options).at(5)[0].position,
      );
      expect(ways.map((way) => way.map((n) => (n > 0 ? '+' : '-')).join('')).join(' ')).toBe(signs);
    },
  );

  it.each(['java', 'bedrock'])('turn with the locator on %s', (view) => {
    const options = { key: { locator: 'tip' }, locator: { rotation: [0, 90, 0] } };
    expect(played(view, { emitter_shape_point: { offset: [0, 0, 1] } }, options).at(0)[0].position).toEqual([
      16, 16, 0,
    ]);
  });
});
