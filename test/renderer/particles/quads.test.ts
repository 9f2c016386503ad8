import { DoubleSide, FrontSide, Matrix4, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { played } from '#test/support/particles';
import { about } from '#test/support/playback';
import { effectMaterial } from '../../../renderer/particles/effect-material';
import { QUAD, QUAD_LENGTH, writeQuads } from '../../../renderer/particles/quads';

/** At (30, 40, 0), though looking along −Z, so that facing it and copying its rotation differ. */
const CAMERA = new Matrix4().setPosition(30, 40, 0);

function quadOf(view, billboard, components = {}, { time = 0, camera = CAMERA, ...options } = {}) {
  const { scene } = played(
    view,
    { particle_appearance_billboard: { size: [1 / 16, 1 / 16], ...billboard }, ...components },
    options,
  );
  scene.seek(time);
  const out = new Float32Array(QUAD_LENGTH);
  writeQuads(out, scene.world.runningEffects[0], scene.glide, camera);
  return Object.fromEntries(
    Object.entries(QUAD).map(([name, [start, length]]) => [name, [...out.subarray(start, start + length)]]),
  );
}

describe('facing', () => {
  const east = { emitter_shape_point: { direction: [1, 0, 0] } };

  it.each([
    ['bedrock', 'rotate_xyz', [1, 0, 0], [0, 1, 0]],
    ['bedrock', 'lookat_xyz', [0, 0, -1], [-0.8, 0.6, 0]],
    ['bedrock', 'lookat_y', [0, 0, -1], [0, 1, 0]],
    ['bedrock', 'lookat_direction', [1, 0, 0], [0, 0, -1]],
    ['java', 'lookat_xyz', [1, 0, 0], [0, 1, 0]],
    ['java', 'lookat_direction', [1, 0, 0], [0, 1, 0]],
    ['java', 'lookat_y', [1, 0, 0], [0, 1, 0]],
    ...['java', 'bedrock'].flatMap((view) => [
      [view, 'direction_x', [1, 0, 0], [0, 1, 0]],
      [view, 'direction_y', [0, 1, 0], [1, 0, 0]],
      [view, 'direction_z', [0, 0, -1], [0, 1, 0]],
      [view, 'emitter_transform_xz', [1, 0, 0], [0, 0, -1]],
      [view, 'emitter_transform_yz', [0, 0, -1], [0, 1, 0]],
    ]),
  ])('on %s, %s has its right at %j and its up at %j', (view, mode, right, up) => {
    expect(quadOf(view, { facing_camera_mode: mode }, east)).toMatchObject({ right: about(right), up: about(up) });
  });

  it.each(['java', 'bedrock'])('turns only about the vertical with rotate_y on %s', (view) => {
    const camera = new Matrix4().lookAt(new Vector3(30, 40, 0), new Vector3(), new Vector3(0, 1, 0));
    expect(quadOf(view, { facing_camera_mode: 'rotate_y' }, {}, { camera })).toMatchObject({
      right: about([0, 0, -1]),
      up: [0, 1, 0],
    });
  });

  it('takes a direction from the velocity, or from the billboard, even straight up', () => {
    const falling = { ...east, particle_motion_dynamic: { linear_acceleration: [0, -9, 0] } };
    expect(quadOf('bedrock', { facing_camera_mode: 'direction_y' }, falling)).toMatchObject({
      right: about([0, 0, -1]),
      up: about([0, -1, 0]),
    });
    const direction = { mode: 'custom', custom_direction: [0, 0, 2] };
    expect(quadOf('java', { facing_camera_mode: 'direction_x', direction }, falling).right).toEqual([0, 0, 1]);
  });

  it('follows the emitter’s rotation, and spins', () => {
    const options = { key: { locator: 'tip' }, locator: { rotation: [0, 90, 0] } };
    expect(quadOf('java', { facing_camera_mode: 'emitter_transform_xy' }, {}, options).right).toEqual(
      about([0, 0, -1]),
    );
    const spinning = { particle_initial_spin: { rotation: 30, rotation_rate: 120 }, particle_motion_dynamic: {} };
    expect(quadOf('bedrock', {}, spinning, { time: 9 }).right).toEqual(about([0, 1, 0]));
  });
});

describe('sides', () => {
  it.each([
    ['alpha', FrontSide],
    ['opaque', FrontSide],
    ['blend', DoubleSide],
    ['add', DoubleSide],
  ])('of the material %s are both drawn on Java, and only the front on Bedrock', (name, inBlockbench) => {
    const sides = ['java', 'bedrock', 'blockbench'].map((view) => {
      const { scene } = played(view, {}, { sections: { material: `particles_${name}` } });
      return effectMaterial(scene.world.runningEffects[0], view, {}).side;
    });
    expect(sides).toEqual([DoubleSide, FrontSide, inBlockbench]);
  });

  it.each(['rotate_xyz', 'rotate_y', 'lookat_xyz', 'lookat_y', 'lookat_direction'])(
    'turn the front to the camera with %s',
    (mode) => {
      const eye = new Vector3(-30, -40, -20);
      const camera = new Matrix4().lookAt(eye, new Vector3(), new Vector3(0, 1, 0)).setPosition(eye);
      const { right, up } = quadOf('bedrock', { facing_camera_mode: mode }, {}, { camera });
      expect(new Vector3(...right).cross(new Vector3(...up)).dot(eye)).toBeGreaterThan(0);
    },
  );
});

describe('what a viewer sees', () => {
  it.each(['java', 'bedrock'])('on %s is twice the Snowstorm size across', (view) => {
    expect(quadOf(view, { size: [0.5, 0.25] })).toMatchObject({ right: [8, 0, 0], up: [0, 4, 0] });
  });

  it('changes on Java only every second tick, and glides between', () => {
    const components = {
      particle_initial_speed: [1.25, 0, 0],
      particle_motion_dynamic: {},
      particle_appearance_tinting: { color: ['v.particle_age', 0, 0] },
    };
    const seen = (view) =>
      [3, 4, 4.5, 5]
        .map((time) => quadOf(view, {}, components, { time }))
        .flatMap(({ centre, tint }) => [centre[0], 20 * tint[0]]);
    expect(seen('java')).toEqual(about([3, 3, 4, 5, 4.5, 5, 5, 5]));
    expect(seen('bedrock')).toEqual(about([4, 4, 5, 5, 5.5, 6, 6, 6]));
  });

  it.each([
    [{ frames_per_second: 4 }, [0, 2, 3]],
    [{ frames_per_second: 4, loop: true }, [0, 2, 1]],
    [{ stretch_to_lifetime: true }, [0, 0, 2]],
  ])('steps through a flipbook with %j', (fields, frames) => {
    const uv = { texture_width: 4, flipbook: { size_UV: [1, 1], step_UV: [1, 0], max_frame: 4, ...fields } };
    for (const view of ['java', 'bedrock'])
      expect([0, 10, 104].map((time) => 4 * quadOf(view, { uv }, {}, { time }).rect[0])).toEqual(frames);
  });

  it('is the nearest baked sprite on Java, and the very UV on Bedrock', () => {
    const uv = { uv: ['v.particle_age > 0 ? 0.4 : math.round(v.particle_random_1) / 2', 0], uv_size: [0.5, 1] };
    expect(['java', 'bedrock'].map((view) => quadOf(view, { uv }).rect)).toEqual([
      [0.5, 0, 1, 1],
      about([0.4, 0, 0.9, 1]),
    ]);
  });
});
