import { round } from '../base/math/scalar';
import { isZero, type Vec3 } from '../base/math/vector';
import type { Codecs } from '../files/host';
import { lastPartOf } from '../files/paths';
import {
  type Animation,
  AUTHORED_FIELD,
  CHANNELS,
  JAVA_KEY_FIELDS,
  type KeyPoint,
  type ParticleKey,
  TICKS_PER_SECOND,
  type Track,
} from './animation';
import { stepsOf } from './flipbook';
import { type Bone, type Cube, type Flipbook, type Model, SIDES, type Texture } from './model';

/** The oldest format that every server release reads in full. */
export const WRITTEN_FORMAT = { major: 4, version: '4.10' } as const;

/**
 * A baked model as the JSON of an `.fmmodel`, which Blockbench's format describes too. It holds what the server
 * reads: cubes with per-face UV, locators, bones' keys and particle keys.
 */
export function modelJson(model: Model, codecs: Codecs): object {
  const elements: object[] = [];
  const children = model.bones.map((bone): unknown[] => {
    for (const cube of bone.cubes) elements.push(cubeJson(cube));
    for (const { name, uuid, position, rotation, ignoresInheritedScale } of bone.locators) {
      elements.push({ type: 'locator', name, uuid, position, rotation, ignore_inherited_scale: ignoresInheritedScale });
    }
    return [...bone.cubes, ...bone.locators].map(({ uuid }) => uuid);
  });
  model.bones.forEach((bone, index) => children[bone.parent]?.push(groupJson(bone, children[index]!)));

  if (model.hitbox) {
    const { uuid, cube } = model.hitbox;
    if (cube) elements.push(cubeJson(cube));
    children[0]!.push({ name: 'hitbox', uuid, origin: [0, 0, 0], children: cube ? [cube.uuid] : [] });
  }
  return {
    meta: { format_version: WRITTEN_FORMAT.version, model_format: 'free', box_uv: false },
    resolution: { width: model.textures[0]?.uvWidth ?? 16, height: model.textures[0]?.uvHeight ?? 16 },
    elements,
    outliner: children[0],
    textures: model.textures.map((texture) => textureJson(texture, codecs)),
    animations: model.animations.map(animationJson),
  };
}

const rounded = (values: readonly number[]): number[] => values.map((value) => round(value, 5));
const turn = (rotation: Vec3): number[] | undefined => (isZero(rotation) ? undefined : rounded(rotation));

function groupJson({ name, uuid, origin, rotation }: Bone, children: unknown[]): object {
  return { name, uuid, origin: rounded(origin), rotation: turn(rotation), children };
}

function cubeJson({ name, uuid, from, to, origin, rotation, inflate, faces, lightEmission, unshaded }: Cube): object {
  const sides = SIDES.map((side) => {
    const face = faces[side];
    return [
      side,
      { uv: rounded(face?.uv ?? [0, 0, 0, 0]), texture: face?.texture, rotation: face?.rotation || undefined },
    ];
  });
  const corners = {
    from: rounded(from),
    to: rounded(to),
    origin: rounded(origin),
    inflate: round(inflate, 5) || undefined,
  };
  const light = { light_emission: lightEmission, shade: unshaded && false };
  return { type: 'cube', name, uuid, ...corners, rotation: turn(rotation), ...light, faces: Object.fromEntries(sides) };
}

function textureJson(texture: Texture, codecs: Codecs): object {
  const { id, packName, image, uvWidth, uvHeight, flipbook, renderMode, oneSided } = texture;
  return {
    name: `${packName}.png`,
    id,
    width: image?.width,
    height: image?.height,
    uv_width: uvWidth,
    uv_height: uvHeight,
    render_mode: renderMode,
    render_sides: oneSided && 'front',
    frame_time: flipbook?.frameTicks ?? 1,
    ...(flipbook && flipbookJson(flipbook)),
    source: image && `data:image/png;base64,${codecs.encodeBase64(image.png)}`,
  };
}

function flipbookJson(flipbook: Flipbook): object {
  const { frameTicks, order, stepTicks, interpolates } = flipbook;
  const entries = stepsOf(flipbook).map(({ frame, ticks }) => (ticks === frameTicks ? frame : `${frame}:${ticks}`));
  return {
    // A frame_time of 1 leaves the pace to this.
    fps: TICKS_PER_SECOND / frameTicks,
    ...((order ?? stepTicks) && { frame_order_type: 'custom', frame_order: entries.join(' ') }),
    frame_interpolate: interpolates,
  };
}

function animationJson({ name, loop, override, length, tracks, particleKeys, otherEffectKeys }: Animation): object {
  const effectKeys = [
    ...particleKeys.map((key) => ({ channel: 'particle', time: key.time, point: particlePointJson(key) })),
    ...otherEffectKeys.map(({ channel, time, text }) => ({
      channel,
      time,
      point: { [channel === 'sound' ? 'effect' : 'script']: text },
    })),
  ].map(({ point, ...key }) => ({ ...key, interpolation: 'linear', data_points: [point] }));
  const animators = tracks.map((track): [string, object] => [track.uuid, trackJson(track)]);
  if (effectKeys.length > 0) animators.push(['effects', { name: 'Effects', type: 'effect', keyframes: effectKeys }]);
  return {
    name,
    loop,
    override: override || undefined,
    length,
    snapping: 20,
    animators: Object.fromEntries(animators),
  };
}

function particlePointJson({ effect, locator, file, script, bindsToActor, forJava }: ParticleKey): object {
  // The folders are those of the author's machine, and the server ignores them.
  const authored = { effect, locator, file: lastPartOf(file), script };
  if (!forJava) return { ...authored, bind_to_actor: bindsToActor };
  const replaced = JAVA_KEY_FIELDS.filter((field) => forJava[field] !== authored[field]);
  const { nearEquals, ...served } = forJava;
  return {
    ...served,
    bind_to_actor: bindsToActor,
    near_equals: nearEquals.length > 0 ? nearEquals : undefined,
    [AUTHORED_FIELD]: Object.fromEntries(replaced.map((field) => [field, authored[field]])),
  };
}

function trackJson({ name, keys }: Track): object {
  const keyframes = CHANNELS.flatMap((channel) =>
    keys[channel].map(({ time, interpolation, pre, post, bezier }) => ({
      channel,
      time,
      interpolation,
      data_points: post ? [pointJson(pre), pointJson(post)] : [pointJson(pre)],
      bezier_left_time: bezier?.leftTime,
      bezier_left_value: bezier?.leftValue,
      bezier_right_time: bezier?.rightTime,
      bezier_right_value: bezier?.rightValue,
    })),
  );
  return { name, type: 'bone', keyframes };
}

const pointJson = ([x, y, z]: KeyPoint): object => ({ x, y, z });
