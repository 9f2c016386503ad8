import { groupBy } from '../base/group';
import type { ValuePath } from '../data/sjson/tree';
import { type JsonObject, isObject, parseJsonOfAnyDepth } from '../files/json';
import { readList, readObject, readText } from '../files/json-values';
import { textOf } from '../files/text';
import { AUTHORED_FIELD } from '../model/animation';

/** How some of a model's particle keys name their effect. */
export interface EffectKey {
  effect: string;
  file: string;
  /** Where those keys' data points stand in the model's JSON. */
  paths: ValuePath[];
}

/** By model. Nothing stands for a model that cannot be read. */
export type KnownKeys = Map<string, EffectKey[] | undefined>;

const PARTICLE_CHANNEL = /"channel"\s*:\s*"particle"/i;

/** Far quicker than importing the model, and it works for one that the importer refuses. */
export function effectKeysOf(bytes: Uint8Array | undefined): EffectKey[] | undefined {
  const text = bytes && textOf(bytes);
  if (text === undefined || text.startsWith('<lz>')) return undefined;
  if (!PARTICLE_CHANNEL.test(text)) return [];
  const parsed = parseJsonOfAnyDepth(text);
  if (parsed.fault) return undefined;

  const points = [...particlePoints(readObject(parsed.value))]
    .flatMap(withAuthoredPoint)
    .map(([path, point]) => ({ path, effect: readText(point.effect), file: readText(point.file) }))
    .filter(({ effect }) => effect.trim() !== '');
  const alike = groupBy(points, ({ effect, file }) => JSON.stringify([effect, file]));
  return [...alike.values()].map((same) => ({
    effect: same[0]!.effect,
    file: same[0]!.file,
    paths: same.map(({ path }) => path),
  }));
}

type PlacedPoint = [ValuePath, JsonObject];

/** A baked key names two files: Java's copy, and the author's. */
function withAuthoredPoint([path, point]: PlacedPoint): PlacedPoint[] {
  const authored = point[AUTHORED_FIELD];
  const second: PlacedPoint[] = isObject(authored) ? [[[...path, AUTHORED_FIELD], { ...point, ...authored }]] : [];
  return [[path, point], ...second];
}

function* particlePoints(model: JsonObject): Generator<[ValuePath, JsonObject]> {
  for (const [path, animation] of objectsIn(model.animations, ['animations'])) {
    const field = animation.animators ? 'animators' : 'bones';
    for (const [uuid, animator] of Object.entries(readObject(animation[field]))) {
      // The oldest files have a bare list of keys, with no data points.
      const at = [...path, field, uuid];
      const keys = isObject(animator) ? objectsIn(animator.keyframes, [...at, 'keyframes']) : objectsIn(animator, at);
      for (const [keyPath, key] of keys) {
        if (readText(key.channel).toLowerCase() !== 'particle') continue;
        if (key.data_points) yield* objectsIn(key.data_points, [...keyPath, 'data_points']);
        else yield [keyPath, key];
      }
    }
  }
}

function* objectsIn(list: unknown, path: ValuePath): Generator<[ValuePath, JsonObject]> {
  for (const [index, item] of readList(list).entries()) if (isObject(item)) yield [[...path, index], item];
}
