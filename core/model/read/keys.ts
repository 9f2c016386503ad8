// Single keys of an animation.
import { isObject, type JsonObject } from '../../files/json';
import {
  plainNumber,
  readFlag,
  readKeyword,
  readList,
  readObjects,
  readText,
  readVector,
} from '../../files/json-values';
import { NEAR_EQUALS } from '../../settings/settings';
import {
  AUTHORED_FIELD,
  type BezierHandles,
  type Channel,
  type JavaKey,
  type Key,
  type KeyPoint,
  type KeyValue,
  type ParticleKey,
  restValue,
  type StrayKey,
} from '../animation';

/** Not finite if it is there and is no number. */
export const readSeconds = (value: unknown): number =>
  value === undefined ? 0 : typeof value === 'number' ? value : (plainNumber(value) ?? NaN);

export function readKey(json: JsonObject, channel: Channel): Key {
  // The oldest files have x, y and z on the key itself.
  const points = readObjects(json.data_points);
  const key: Key = {
    time: readSeconds(json.time),
    interpolation: readKeyword(json.interpolation, 'linear'),
    pre: readPoint(points[0] ?? json, channel),
  };
  if (points.length > 1) key.post = readPoint(points[1]!, channel);
  if (key.interpolation === 'bezier') key.bezier = readHandles(json);
  const easing = readText(json.easing);
  if (easing && easing.toLowerCase() !== 'linear') key.easing = easing;
  return key;
}

export const isMissing = (value: unknown): boolean => value === undefined || value === null;

export function hasEveryAxis({ data_points: points }: JsonObject): boolean {
  const first: unknown = Array.isArray(points) && points[0];
  return isObject(first) && !isMissing(first.x) && !isMissing(first.y) && !isMissing(first.z);
}

function readPoint(point: JsonObject, channel: Channel): KeyPoint {
  return [readValue(point.x, channel), readValue(point.y, channel), readValue(point.z, channel)];
}

function readValue(value: unknown, channel: Channel): KeyValue {
  return isMissing(value) ? restValue(channel) : (plainNumber(value) ?? readText(value).trim());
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

export function readParticleKey(point: JsonObject, time: number): ParticleKey {
  const key = { time, ...readEffectNames(point), bindsToActor: readFlag(point.bind_to_actor, true) };
  const authored = point[AUTHORED_FIELD];
  if (!isObject(authored)) return key;
  const nearEquals = NEAR_EQUALS.filter((kind) => readList(point.near_equals).includes(kind));
  return { ...key, ...readEffectNames({ ...point, ...authored }), forJava: { ...readEffectNames(point), nearEquals } };
}

const readEffectNames = (point: JsonObject): JavaKey => ({
  effect: readText(point.effect),
  locator: readText(point.locator),
  file: readText(point.file),
  script: readText(point.script),
});

export const readStrayKey = (json: JsonObject): StrayKey => ({
  channel: readText(json.channel),
  time: plainNumber(json.time) ?? 0,
});
