import { isObject, type JsonObject } from '../../files/json';
import { LIMITS } from '../../files/limits';
import { quote } from '../../problems/wording';
import {
  type Animation,
  type BezierHandles,
  type Channel,
  CHANNELS,
  durationInTicks,
  type Key,
  type KeyPoint,
  type KeyValue,
  type LoopMode,
  restValue,
  type Track,
} from '../animation';
import { checkLimit } from '../check-limit';
import type { Bone } from '../model';
import type { Reading } from './reading';
import { plainNumber, readFlag, readKeyword, readObject, readObjects, readText, readVector } from './values';

type Nodes = Map<string, Pick<Track, 'name' | 'target'>>;

export function readAnimations(document: JsonObject, bones: Bone[], reading: Reading): Animation[] {
  const list = readObjects(document.animations);
  checkLimit(list.length, LIMITS.animations, 'animations');

  const nodes: Nodes = new Map();
  for (const { uuid, name, nullObjects } of bones) {
    nodes.set(uuid, { name, target: 'bone' });
    for (const nullObject of nullObjects) nodes.set(nullObject.uuid, { name: nullObject.name, target: 'nullObject' });
  }

  let frames = 0;
  return list.map((json, index) => {
    const animation = readAnimation(json, index, nodes, reading);
    const duration = durationInTicks(animation);
    if (duration)
      checkLimit(animation.length, LIMITS.animationSeconds, `seconds in animation ${quote(animation.name)}`);
    for (const { keys } of animation.tracks) frames += duration * CHANNELS.filter((name) => keys[name].length).length;
    checkLimit(frames, LIMITS.sampledFrames, 'frames (ticks times animated channels)');
    return animation;
  });
}

function readAnimation(json: JsonObject, index: number, nodes: Nodes, reading: Reading): Animation {
  const name = readText(json.name);
  const animation: Animation = {
    name,
    index,
    length: readSeconds(json.length),
    loop: readLoop(json.loop, name, reading),
    timeUpdate: readText(json.anim_time_update).trim(),
    blendWeight: readText(json.blend_weight).trim(),
    tracks: [],
    particleKeys: [],
    otherEffectKeys: [],
  };
  for (const [uuid, value] of Object.entries(readObject(json.animators ?? json.bones))) {
    // The oldest files have a bare list of keys here.
    const animator = isObject(value) ? value : { keyframes: value };
    if (uuid === 'effects' || animator.type === 'effect') addEffectKeys(animator, animation);
    else animation.tracks.push(readTrack(uuid, animator, nodes, reading));
  }
  return animation;
}

const readSeconds = (value: unknown): number =>
  value === undefined ? 0 : typeof value === 'number' ? value : (plainNumber(value) ?? NaN);

function readLoop(value: unknown, animation: string, reading: Reading): LoopMode {
  const mode = readKeyword(value);
  if (mode === 'once' || mode === 'loop' || mode === 'hold') return mode;
  reading.rejections.push({ reason: 'an animation’s loop mode is missing or unknown', place: { animation } });
  return mode === 'true' ? 'loop' : 'once';
}

function readTrack(uuid: string, animator: JsonObject, nodes: Nodes, reading: Reading): Track {
  const keys: Track['keys'] = { rotation: [], position: [], scale: [] };
  for (const json of readObjects(animator.keyframes)) {
    const channel = readKeyword(json.channel) as Channel;
    if (CHANNELS.includes(channel)) keys[channel].push(readKey(json, channel));
  }
  for (const channel of CHANNELS) keys[channel].sort((a, b) => a.time - b.time);

  const node = nodes.get(uuid);
  const type = readKeyword(animator.type);
  const stated = type === 'bone' ? 'bone' : type === 'null_object' ? 'nullObject' : 'other';
  return {
    uuid,
    name: readText(animator.name, node?.name ?? uuid),
    target: type ? stated : (node?.target ?? 'bone'),
    globalRotation: readFlag(animator.rotation_global),
    quaternionInterpolation: reading.quaternionsAllowed && readFlag(animator.quaternion_interpolation),
    keys,
  };
}

function readKey(json: JsonObject, channel: Channel): Key {
  // The oldest files have x, y and z on the key itself.
  const [pre = json, post] = readObjects(json.data_points);
  const key: Key = {
    time: readSeconds(json.time),
    interpolation: readKeyword(json.interpolation, 'linear'),
    pre: readPoint(pre, channel),
  };
  if (post) key.post = readPoint(post, channel);
  if (key.interpolation === 'bezier') key.bezier = readHandles(json);
  const easing = readText(json.easing);
  if (easing && easing.toLowerCase() !== 'linear') key.easing = easing;
  return key;
}

function readPoint(point: JsonObject, channel: Channel): KeyPoint {
  return [readValue(point.x, channel), readValue(point.y, channel), readValue(point.z, channel)];
}

function readValue(value: unknown, channel: Channel): KeyValue {
  return value === undefined || value === null ? restValue(channel) : (plainNumber(value) ?? readText(value).trim());
}

function readHandles(json: JsonObject): BezierHandles {
  const what = (): string => 'a Bézier handle';
  return {
    leftTime: readVector(json.bezier_left_time, what, [-0.1, -0.1, -0.1]),
    leftValue: readVector(json.bezier_left_value, what),
    rightTime: readVector(json.bezier_right_time, what, [0.1, 0.1, 0.1]),
    rightValue: readVector(json.bezier_right_value, what),
  };
}

function addEffectKeys(animator: JsonObject, animation: Animation): void {
  for (const json of readObjects(animator.keyframes)) {
    const time = plainNumber(json.time) ?? 0;
    const channel = readKeyword(json.channel);
    for (const point of json.data_points ? readObjects(json.data_points) : [json]) {
      const [effect, script] = [readText(point.effect), readText(point.script)];
      if (channel === 'particle') {
        const [locator, file] = [readText(point.locator), readText(point.file)];
        const bindsToActor = readFlag(point.bind_to_actor, true);
        animation.particleKeys.push({ time, effect, locator, file, script, bindsToActor });
      } else if (channel === 'sound' || channel === 'timeline') {
        animation.otherEffectKeys.push({ time, channel, text: channel === 'sound' ? effect : script });
      }
    }
  }
}
