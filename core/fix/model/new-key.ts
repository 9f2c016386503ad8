// A particle key added to a model, as Blockbench would save it.
import type { Json } from '../../data/sjson/tree';
import type { ProjectFiles } from '../../files/host';
import { type JsonObject, isObject } from '../../files/json';
import { plainNumber, readText } from '../../files/json-values';
import { readModelJson } from '../../model/read/document';
import { readSeconds } from '../../model/read/keys';
import { quote } from '../../problems/wording';
import { editedBytes } from '../edit-file';
import type { PlannedFixes } from '../plan';
import type { SourceEdit } from '../remedy';
import { NEW_IDLE_SECONDS, type NewParticleKey } from '../summaries';
import {
  animationParts,
  appendTo,
  channelOfKey,
  groupParts,
  type JsonPart,
  pointParts,
  trackParts,
  uuidFrom,
} from './parts';

/** Every other byte of the model stays. If it cannot have the key, it is among `skipped`. */
export function planParticleKey(key: NewParticleKey, files: ProjectFiles): PlannedFixes {
  const file = key.model;
  const before = files.read(file)?.bytes;
  const after = before ? withKey(before, key) : 'It is no longer there.';
  return typeof after === 'string'
    ? { files: [], skipped: [{ file, reason: after }], noEqual: [] }
    : { files: [{ file, before: before!, after, changes: [], fixed: [] }], skipped: [], noEqual: [] };
}

/** A string says why not. */
function withKey(bytes: Uint8Array, key: NewParticleKey): Uint8Array | string {
  const model = readModelJson(bytes, []);
  const [edit, more] = [keyEdit(model, key), locatorEdits(model, key)];
  if (typeof edit === 'string') return edit;
  if (!more) return 'Its bones have changed. Choose a locator again.';
  return editedBytes(key.model, bytes, [edit, ...more]) ?? 'It is not plain UTF-8 JSON. Save it again from Blockbench.';
}

/** Nothing if the bone is not where it was. */
function locatorEdits(model: JsonObject, key: NewParticleKey): SourceEdit[] | undefined {
  if (!key.newLocator) return [];
  const { bone, position } = key.newLocator;
  const group = groupParts(model)[bone.index];
  if (!group || readText(group.holderOf('name').json.name) !== bone.name) return undefined;
  const uuid = uuidFrom(`locator ${JSON.stringify(key)}`);
  const locator = { name: key.locator, position: [...position], rotation: [0, 0, 0], uuid, type: 'locator' };
  return [appendTo(model, model.elements ? 'elements' : 'cubes', locator), appendIn(group.node, 'children', uuid)];
}

function keyEdit(model: JsonObject, key: NewParticleKey): SourceEdit | string {
  const { time, effect, locator, file } = key;
  const point = { effect, locator, script: '', file };
  const uuid = uuidFrom(JSON.stringify(key));
  const keyframe = { channel: 'particle', data_points: [point], uuid, time, color: -1, interpolation: 'linear' };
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
  const atOnce = track.keys.filter((one) => channelOfKey(one) === 'particle' && plainNumber(one.json.time) === time);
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
