// A model's particle keys added, moved and removed, as Blockbench would save them.
import type { Json } from '../../data/sjson/tree';
import type { ProjectFiles } from '../../files/host';
import { type JsonObject, isObject } from '../../files/json';
import { plainNumber, readText } from '../../files/json-values';
import { readModelJson } from '../../model/read/document';
import { readParticleKey, readSeconds } from '../../model/read/keys';
import { quote } from '../../problems/wording';
import { editedBytes } from '../edit-file';
import type { PlannedFixes } from '../plan';
import type { SourceEdit } from '../remedy';
import { NEW_IDLE_SECONDS, type NewParticleKey, type ParticleKeyChange, type SavedParticleKey } from '../summaries';
import {
  animationParts,
  appendTo,
  channelOfKey,
  groupParts,
  type JsonPart,
  pointParts,
  type TrackPart,
  trackParts,
  uuidFrom,
} from './parts';

const KEYFRAME_FIELDS = ['channel', 'time', 'uuid', 'color', 'interpolation'];
const NOT_PLAIN = 'It is not plain UTF-8 JSON. Save it again from Blockbench.';

/** A keyframe and one of its data points. In the oldest files they are one object. */
interface KeyParts {
  keyframe: JsonPart;
  point: JsonPart;
}

/** Every other byte of the model stays. If it cannot be changed so, it is among `skipped`. */
export function planParticleKey(change: ParticleKeyChange, files: ProjectFiles): PlannedFixes {
  const file = change.model;
  const before = files.read(file)?.bytes;
  const after = before ? changed(before, change) : 'It is no longer there.';
  return typeof after === 'string'
    ? { files: [], skipped: [{ file, reason: after }], noEqual: [] }
    : { files: [{ file, before: before!, after, changes: [], fixed: [] }], skipped: [], noEqual: [] };
}

/** A string says why not. */
function changed(bytes: Uint8Array, { model: file, remove, add }: ParticleKeyChange): Uint8Array | string {
  const old = remove && partsOfKey(readModelJson(bytes, []), remove);
  if (typeof old === 'string') return old;
  const without = old ? editedBytes(file, bytes, [removal(old)]) : bytes;
  if (!without || !add) return without ?? NOT_PLAIN;

  const model = readModelJson(without, []);
  // The same key may have been added before, and moved since.
  const seed = `${bytes.length} ${JSON.stringify(add)}`;
  const [edit, more] = [keyEdit(model, add, seed, old), locatorEdits(model, add, seed)];
  if (typeof edit === 'string') return edit;
  if (!more) return 'Its bones have changed. Choose a locator again.';
  return editedBytes(file, without, [edit, ...more]) ?? NOT_PLAIN;
}

function partsOfKey(model: JsonObject, key: SavedParticleKey): KeyParts | string {
  const animation = animationParts(model)[key.animation.index];
  const tracks = animation && readText(animation.json.name) === key.animation.name ? trackParts(animation) : [];
  for (const keyframe of tracks.flatMap((track) => (track.isEffects ? particleKeysAt(key.time, track) : []))) {
    for (const point of pointParts(keyframe)) {
      const { effect, locator, forJava } = readParticleKey(point.json, key.time);
      if (effect !== key.effect || locator !== key.locator) continue;
      return forJava ? 'It is a baked copy. Change the model that it was made from.' : { keyframe, point };
    }
  }
  return 'It no longer has that key.';
}

const particleKeysAt = (time: number, { keys }: TrackPart): JsonPart[] =>
  keys.filter((key) => channelOfKey(key) === 'particle' && (plainNumber(key.json.time) ?? 0) === time);

const removal = ({ keyframe, point }: KeyParts): SourceEdit => ({
  action: 'remove',
  path: pointParts(keyframe).length > 1 ? point.path : keyframe.path,
});

function pointOf({ effect, locator, file }: NewParticleKey, old?: KeyParts): Json {
  if (!old) return { effect, locator, script: '', file };
  const values = Object.entries(old.point.json).filter(([field]) => !KEYFRAME_FIELDS.includes(field));
  return { ...Object.fromEntries(values), locator } as Json;
}

/** Nothing if the bone is not where it was. */
function locatorEdits(model: JsonObject, key: NewParticleKey, seed: string): SourceEdit[] | undefined {
  if (!key.newLocator) return [];
  const { bone, position } = key.newLocator;
  const group = groupParts(model)[bone.index];
  if (!group || readText(group.holderOf('name').json.name) !== bone.name) return undefined;
  const uuid = uuidFrom(`locator ${seed}`);
  const locator = { name: key.locator, position: [...position], rotation: [0, 0, 0], uuid, type: 'locator' };
  return [appendTo(model, model.elements ? 'elements' : 'cubes', locator), appendIn(group.node, 'children', uuid)];
}

function keyEdit(model: JsonObject, key: NewParticleKey, seed: string, old?: KeyParts): SourceEdit | string {
  const { time, effect, locator } = key;
  const [point, uuid, color] = [pointOf(key, old), uuidFrom(seed), plainNumber(old?.keyframe.json.color) ?? -1];
  const keyframe = { channel: 'particle', data_points: [point], uuid, time, color, interpolation: 'linear' };
  const effects = { name: 'Effects', type: 'effect', keyframes: [keyframe] };

  const animations = animationParts(model);
  const animation = key.animation && animations[key.animation.index];
  if (animation ? readText(animation.json.name) !== key.animation!.name : key.animation || animations.length > 0)
    return 'Its animations have changed. Choose one again.';
  const length = animation ? readSeconds(animation.json.length) : NEW_IDLE_SECONDS;
  if (!(time >= 0) || time > length) return `The time must be from 0 to ${length} s.`;
  if (!animation) {
    const idle = { uuid: uuidFrom(uuid), name: 'idle', loop: 'loop', length, animators: { effects } };
    return appendTo(model, 'animations', idle);
  }

  const track = trackParts(animation).find(({ isEffects }) => isEffects);
  if (!track) {
    const field = !animation.json.animators && animation.json.bones ? 'bones' : 'animators';
    return isObject(animation.json[field])
      ? { action: 'set', path: [...animation.path, field, 'effects'], value: effects }
      : { action: 'set', path: [...animation.path, field], value: { effects } };
  }
  const atOnce = particleKeysAt(time, track);
  if (atOnce.flatMap(pointParts).some(({ json }) => json.effect === effect && readText(json.locator) === locator))
    return `It plays ${quote(effect)} there already.`;
  // Blockbench keeps one key for each moment, with a data point for each effect.
  const shared = atOnce.find(({ json }) => Array.isArray(json.data_points));
  if (shared) return appendIn(shared, 'data_points', point);

  const tracks = { json: animation.json[track.path.at(-2)!] as JsonObject, path: track.path.slice(0, -1) };
  return isObject(tracks.json[track.uuid])
    ? appendIn(track, 'keyframes', keyframe)
    : appendIn(tracks, track.uuid, keyframe);
}

function appendIn({ json, path }: JsonPart, list: string, value: Json): SourceEdit {
  const edit = appendTo(json, list, value);
  return { ...edit, path: [...path, ...edit.path] };
}
