import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createParticles } from '#core/views/particles/create';
import { snapshot } from '#core/views/particles/snapshot';
import { emitting, particleKeyOf, sparking, stream, thrown } from '#test/support/effects';
import { preview } from '#test/support/host';
import { animationOf, modelOf, textureOf } from '#test/support/models';
import { sizeFault } from '../../../renderer/shop/choices';
import { FrustumFit } from '../../../renderer/shop/frustum';
import { storyboardOf } from '../../../renderer/shop/storyboard';
import { whyBlank } from '../../../renderer/viewport/blank';
import { CameraRig } from '../../../renderer/viewport/camera-rig';
import { Lens } from '../../../renderer/viewport/lens';

const boardOf = (model, shot) =>
  storyboardOf(preview(modelOf(model)), { motion: 'animation', film: 'gif', animation: 'idle', moment: 0, ...shot });
const playing = (ticks, fields = {}) => ({ animations: [animationOf('idle', { length: ticks / 20, ...fields })] });

test('the frame after a loop’s last would be its first, in time and in turn', () => {
  const shots = fc.record({ motion: fc.constantFrom('turntable', 'animation'), film: fc.constantFrom('gif', 'mp4') });
  const property = fc.property(fc.integer({ min: 2, max: 400 }), shots, (ticks, shot) => {
    const { takes, playRequest } = boardOf(playing(ticks), shot);
    const whole = (key) => takes.length * (takes[1][key] - takes[0][key]);
    const [runs, turns] = [whole('time') / playRequest.ticks, whole('turn')];
    expect([runs, turns]).toEqual([runs, turns].map((count) => expect.closeTo(Math.round(count), 6)));
    expect([runs > 0, turns > 0]).toEqual([true, shot.motion === 'turntable']);
    const seconds = takes.length / (shot.film === 'gif' ? 20 : 30);
    expect(Math.abs(seconds - whole('time') / 20), 'it plays at its own speed').toBeLessThan(0.02);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([2, 12])('the random particles of a loop of %d s join up where it starts again', (length) => {
  const sparks = {
    ...stream(10),
    ...thrown(['math.random(-1, 1)', 1, 0]),
    particle_lifetime_expression: { max_lifetime: 'math.random(1, 2)' },
  };
  const model = preview(...sparking(sparks, { animations: [emitting('idle', [particleKeyOf(0)], { length })] }));
  const { takes, playRequest, period } = storyboardOf(model, { motion: 'animation', film: 'gif', animation: 'idle' });
  for (const view of ['java', 'bedrock']) {
    const particles = createParticles(view, model, playRequest, { reseedTicks: period });
    const at = (time) => (
      particles.seek(time),
      snapshot(particles.world)
        .map(({ position }) => position.join())
        .sort()
    );
    const first = at(takes[0].time);
    expect(new Set(first).size).toBeGreaterThan(10);
    expect(at(takes.at(-1).time + 1)).toEqual(first);
  }
});

test.each([
  ['no texture', { textures: [] }],
  ['no exported cube', { elements: [] }],
])('a model with %s is told so', (reason, fields) => {
  expect(whyBlank('java', preview(modelOf(fields))).text).toContain(reason);
  expect(whyBlank('java', preview(modelOf()))).toBeUndefined();
});

test('a loop goes on until its flipbook comes round too', () => {
  const textures = [textureOf({ height: 48, uv_height: 16, frame_time: 2 })];
  expect(boardOf({ ...playing(20), textures }).takes).toHaveLength(60);
  expect(boardOf({ textures }).takes).toHaveLength(6);
});

test('a model that lacks the animation plays its own, and one in which nothing moves turns', () => {
  expect(boardOf(playing(10), { animation: 'fly' })).toMatchObject({ animation: { name: 'idle' }, turns: false });
  expect(boardOf({})).toMatchObject({ animation: undefined, turns: true });
});

test('an animation of over a minute is refused, but not a still of it', () => {
  expect(() => boardOf(playing(1220))).toThrow('"idle" lasts over 60 seconds');
  expect(boardOf(playing(1220), { motion: 'still', moment: 0.5 }).takes).toEqual([{ time: 610, turn: 0 }]);
});

test.each([
  ['still', 'gif', 4096, undefined],
  ['still', 'gif', 63, 'from 64 to 4096'],
  ['still', 'gif', 100.5, 'whole sides'],
  ['turntable', 'gif', 1081, 'from 64 to 1080'],
  ['turntable', 'mp4', 101, 'must be even'],
])('a %s, with %s chosen, that is %d wide', (motion, film, width, fault) => {
  expect(sizeFault({ motion, film, width, height: 100 })).toEqual(fault && expect.stringContaining(fault));
});

test('the camera sees every point at every turn, from any side and in any shape', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const points = fc.array(fc.tuple(whole(-200, 200), whole(-200, 200), whole(-200, 200)), { minLength: 1 });
  const direction = fc.tuple(whole(-9, 9), whole(-50, 50), whole(1, 9));
  const size = fc.record({ width: whole(64, 4096), height: whole(64, 4096) });
  const turns = [0, 0.1, 0.25, 0.6];
  const property = fc.property(points, direction, size, (points, direction, size) => {
    const fit = new FrustumFit(direction, new Vector3(3, 0, 5), size);
    for (const turn of turns) {
      fit.turnTo(turn);
      for (const point of points) fit.addPoint(new Vector3(...point));
    }
    const cameraAt = fit.finish();
    for (const turn of turns) {
      const rig = Object.assign(new CameraRig(), { viewpoint: cameraAt(turn) });
      const camera = new Lens().cameraFor(rig, size);
      const seen = points.flatMap((point) => new Vector3(...point).project(camera).toArray());
      expect(Math.max(...seen.map(Math.abs))).toBeLessThan(1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
