import { type AnimationFrames, leavesRest } from '../../animation/frames';
import { thinTicks } from '../../animation/thin';
import { round } from '../../base/math/scalar';
import { perAxis, type Vec3, ZERO } from '../../base/math/vector';
import { BEDROCK_SIGNS, type Channel, type LoopMode, restValue, TICKS_PER_SECOND } from '../../model/animation';
import type { Model } from '../../model/model';
import type { Release } from '../../server/release';
import type { Flag } from './flags';
import { type Lean, LEAN_TRACK } from './lean';
import { LiveChannelWriter } from './live-channel';
import { animationId, bedrockBoneNames } from './names';

type Tracks = [bone: number, track: object][];

const LOOP_VALUES: Record<LoopMode, boolean | string> = { loop: true, once: false, hold: 'hold_on_last_frame' };

/** With the rounding of what is written, this keeps every tick within 0.001. */
const TOLERANCE = 0.0009;

/** The server's frames as linear keys. `timelines` holds particle keys, by the name of the animation. */
export function animationsJson(
  model: Model,
  sampled: readonly AnimationFrames[],
  timelines: ReadonlyMap<string, object>,
  { flags, lean, release }: { flags: readonly Flag[]; lean?: Lean; release: Release },
): object {
  const boneNames = bedrockBoneNames(model);
  const byName = new Map(sampled.map((frames) => [frames.animation.name, frames]));
  const { layered, weightOf } = release.states;
  const liveWriter = new LiveChannelWriter(release);

  const playing = (name: string): object => {
    const frames = byName.get(name);
    // An animation without tracks has only the root to key, and must not reset that.
    const overrides = layered && frames !== undefined && frames.animation.override && frames.bones.size > 0;
    const weight = frames ? weightOf(frames.animation) : 1;
    const bones = frames ? tracksOf(frames, overrides, liveWriter) : [];
    return {
      loop: LOOP_VALUES[frames?.animation.loop ?? 'loop'],
      animation_length: Math.max(1, frames?.duration ?? 0) / TICKS_PER_SECOND,
      override_previous_animation: overrides || undefined,
      blend_weight: weight === 1 ? undefined : weight,
      // One empty `bones` makes the client refuse the whole file, so if nothing moves the root is keyed at rest.
      bones: named(bones.length > 0 ? bones : [[0, { rotation: ZERO }]]),
      particle_effects: timelines.get(name),
    };
  };
  const named = (tracks: Tracks): object => Object.fromEntries(tracks.map(([bone, track]) => [boneNames[bone], track]));
  const hiding = (hidden: string): object =>
    held(
      named(model.bones.flatMap(({ name }, bone) => (name.toLowerCase() === hidden ? [[bone, { scale: ZERO }]] : []))),
    );

  const animations: Record<string, object> = {};
  for (const { name, hides } of flags) animations[animationId(model.id, name)] = hides ? hiding(hides) : playing(name);
  if (lean) animations[animationId(model.id, lean.name)] = held({ [lean.bone]: LEAN_TRACK });
  return { format_version: '1.8.0', animations };
}

const held = (bones: object): object => ({ loop: true, animation_length: 1 / TICKS_PER_SECOND, bones });

// Making these anew for every channel is a twentieth of a model's conversion.
const timeKeys: string[] = [];

/** A tick as the key of a timeline. The decimal point keeps whole seconds from being sorted ahead of the rest. */
export function timeKey(tick: number): string {
  const seconds = tick / TICKS_PER_SECOND;
  return (timeKeys[tick] ??= Number.isInteger(seconds) ? `${seconds}.0` : `${seconds}`);
}

/** Override puts a keyed bone at rest on all three channels, so then all three are written, moved or not. */
function tracksOf(sampled: AnimationFrames, overrides: boolean, liveWriter: LiveChannelWriter): Tracks {
  const jsonOf = (frames: Float64Array | undefined, channel: Channel): object | undefined => {
    const live = frames && sampled.live?.get(frames);
    const keys = live && liveWriter.keysOf(live, sampled);
    if (keys) return keys.length === 1 ? keys[0]![1] : Object.fromEntries(keys.map(([at, key]) => [timeKey(at), key]));
    if (leavesRest(frames, channel)) return channelJson(frames!, channel);
    return overrides ? perAxis(() => restValue(channel)) : undefined;
  };
  const tracks: Tracks = [];
  for (const bone of [...sampled.bones.keys()].sort((a, b) => a - b)) {
    const frames = sampled.bones.get(bone)!;
    const rotation = jsonOf(frames.rotation, 'rotation');
    const position = jsonOf(frames.position, 'position');
    const scale = jsonOf(frames.scale, 'scale');
    if (rotation ?? position ?? scale) tracks.push([bone, { rotation, position, scale }]);
  }
  return tracks;
}

function channelJson(frames: Float64Array, channel: Channel): object {
  const [x, y, z] = BEDROCK_SIGNS[channel];
  const valueAt = (tick: number): Vec3 => [
    round(frames[tick * 3]! * x),
    round(frames[tick * 3 + 1]! * y),
    round(frames[tick * 3 + 2]! * z),
  ];
  const ticks = thinTicks(frames, TOLERANCE);
  if (ticks.length === 1) return valueAt(0);
  const keys: Record<string, Vec3> = {};
  for (const tick of ticks) keys[timeKey(tick)] = valueAt(tick);
  return keys;
}
