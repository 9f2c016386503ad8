import { isObject, type JsonObject } from '../../files/json';
import { plainNumber, readFlag, readKeyword, readObject, readObjects, readText } from '../../files/json-values';
import { LIMITS } from '../../files/limits';
import type { Place } from '../../problems/problem';
import { quote } from '../../problems/wording';
import { type Animation, type Channel, CHANNELS, durationInTicks, type LoopMode, type Track } from '../animation';
import { checkLimit } from '../check-limit';
import type { FlawKind } from '../flaws';
import type { Bone } from '../model';
import { hasEveryAxis, isMissing, readKey, readParticleKey, readSeconds, readStrayKey } from './keys';
import type { ReadContext } from './reading';

type Nodes = Map<string, Pick<Track, 'name' | 'target'>>;
/** Records a flaw of the animation that is being read. */
type Note = (kind: FlawKind, reason: string, place?: Place, track?: string) => void;

const DELAYS = ['start_delay', 'loop_delay'];

export function readAnimations(document: JsonObject, bones: Bone[], reading: ReadContext): Animation[] {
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

function readAnimation(json: JsonObject, index: number, nodes: Nodes, reading: ReadContext): Animation {
  const name = readText(json.name);
  const note: Note = (kind, reason, place, track) =>
    reading.flaws.push({ kind, reason, place: { animation: name, ...place }, animation: index, track });
  if (isMissing(json.length)) note('no-length', 'an animation has no length');
  const animation: Animation = {
    name,
    index,
    length: readSeconds(json.length),
    loop: readLoop(json.loop, note),
    timeUpdate: readText(json.anim_time_update).trim(),
    blendWeight: readText(json.blend_weight).trim(),
    override: json.override === true,
    delays: DELAYS.filter((field) => readText(json[field]).trim() !== ''),
    tracks: [],
    particleKeys: [],
    otherEffectKeys: [],
    strayKeys: [],
  };
  for (const [uuid, value] of Object.entries(readObject(json.animators ?? json.bones))) {
    // The oldest files have a bare list of keys here.
    const animator = isObject(value) ? value : { keyframes: value };
    if (uuid === 'effects' || animator.type === 'effect') addEffectKeys(animator, animation);
    else addTrack(animator, emptyTrack(uuid, animator, nodes, reading), animation, note);
  }
  return animation;
}

function readLoop(value: unknown, note: Note): LoopMode {
  const mode = readKeyword(value);
  if (mode === 'once' || mode === 'loop' || mode === 'hold') return mode;
  if (isMissing(value)) note('no-loop', 'an animation has no loop mode');
  else note('unknown-loop', 'an animation’s loop mode is unknown');
  return mode === 'true' ? 'loop' : 'once';
}

function emptyTrack(uuid: string, animator: JsonObject, nodes: Nodes, reading: ReadContext): Track {
  const node = nodes.get(uuid);
  const type = readKeyword(animator.type);
  const stated = type === 'bone' ? 'bone' : type === 'null_object' ? 'nullObject' : 'other';
  return {
    uuid,
    name: readText(animator.name, node?.name ?? uuid),
    target: type ? stated : (node?.target ?? 'bone'),
    globalRotation: readFlag(animator.rotation_global),
    quaternionInterpolation: reading.quaternionsAllowed && readFlag(animator.quaternion_interpolation),
    keys: { rotation: [], position: [], scale: [] },
  };
}

function addTrack(animator: JsonObject, track: Track, animation: Animation, note: Note): void {
  const bone = track.name;
  for (const json of readObjects(animator.keyframes)) {
    const channel = readKeyword(json.channel) as Channel;
    if (CHANNELS.includes(channel)) {
      track.keys[channel].push(readKey(json, channel));
      if (!hasEveryAxis(json))
        note('incomplete-key', 'a key lacks x, y or z', { bone, ...readStrayKey(json) }, track.uuid);
    } else {
      const stray = { bone, ...readStrayKey(json) };
      animation.strayKeys.push(stray);
      note('unknown-channel', 'a key is on an unknown channel', stray, track.uuid);
    }
  }
  for (const keys of Object.values(track.keys)) if (keys.length > 1) keys.sort((a, b) => a.time - b.time);
  animation.tracks.push(track);
}

function addEffectKeys(animator: JsonObject, animation: Animation): void {
  for (const json of readObjects(animator.keyframes)) {
    const time = plainNumber(json.time) ?? 0;
    const channel = readKeyword(json.channel);
    const points = json.data_points ? readObjects(json.data_points) : [json];
    if (channel === 'particle') {
      for (const point of points) animation.particleKeys.push(readParticleKey(point, time));
    } else if (channel === 'sound' || channel === 'timeline') {
      for (const { effect, script } of points) {
        animation.otherEffectKeys.push({ time, channel, text: readText(channel === 'sound' ? effect : script) });
      }
    } else animation.strayKeys.push(readStrayKey(json));
  }
}
