// Molang that reads the game is left in its keys where both editions run it as Blockbench would.
// Molang that reads only the animation's own time is baked: the frames are the same, and the server has less to do.
import { multiplied, ONE, scaled } from '../base/math/vector';
import { findBlockbenchChains } from '../blockbench/ik';
import { PreviewMolang } from '../blockbench/molang';
import { tracksByBone } from '../blockbench/tracks';
import { plainNumber } from '../files/json-values';
import {
  type Animation,
  type Channel,
  CHANNELS,
  durationInTicks,
  type Key,
  type KeyPoint,
  keySigns,
  type KeyValue,
  restValue,
  type Track,
} from '../model/animation';
import type { Model } from '../model/model';
import { atOrAbove } from '../model/tree';
import { molangFault, namesAssigned, namesRead, usesRandom } from '../molang/inspect';
import { fullName, hasNamespace } from '../molang/syntax';
import { isWellFormed } from '../server/tracks';
import type { BakingRules } from './rules';
import { molangNumber, scaledKeys } from './scaled-keys';

export const ANIMATION_TIME = 'query.anim_time';
export const LIFE_TIME = 'query.life_time';

const DOTTED_NAME = /\b[a-z_]\w*(\.[a-z_]\w*)+/gi;
/** A placeholder that has one value at all of these seconds is taken for a constant. */
const PROBES = [0, 0.37, 1.9, 13.1];

export interface KeptLive {
  bone: number;
  channel: Channel;
  authored: readonly Key[];
  /** In Blockbench's axes, with the blend weight and the placeholders worked in. */
  keys: Key[];
}

export function keptLive(model: Model, animation: Animation, rules: BakingRules): KeptLive[] {
  const weight = animation.blendWeight === '' ? 1 : plainNumber(animation.blendWeight);
  if (rules.liveQueries.length === 0 || weight === undefined || textsOf(animation.tracks).length === 0) return [];
  const tracks = tracksByBone(model, animation);
  const solvedFrom = bonesSolvedFrom(model, tracks);
  const rewrite = rewriter(model, animation, rules);
  const readsGame = (text: string): boolean =>
    namesRead(text).some((name) => name !== ANIMATION_TIME && rules.liveQueries.includes(name));

  return [...tracks].flatMap(([bone, track]) =>
    CHANNELS.flatMap((channel): KeptLive[] => {
      const authored = track.keys[channel];
      if (solvedFrom[bone] || (channel === 'rotation' && track.quaternionInterpolation)) return [];
      if (!playsAlike(authored, rules)) return [];
      const rewritten = mapTexts(authored, rewrite);
      const texts = textsIn(rewritten);
      if (!texts.some(readsGame) || !texts.every((text) => runsAlike(text, rules))) return [];
      const factors = multiplied(keySigns(model, channel), scaled(ONE, Math.max(0, weight)));
      return [{ bone, channel, authored, keys: scaledKeys(rewritten, factors, restValue(channel)) }];
    }),
  );
}

/** The model without the placeholders that move its live keys in Blockbench alone: drift is measured standing still. */
export function withoutTravel(model: Model, rules: BakingRules): Model {
  if (model.placeholders === '') return model;
  const isTravel = (name: string): boolean =>
    rules.liveQueries.includes(name) && name !== ANIMATION_TIME && name !== LIFE_TIME;
  const stopped = (text: string): string => text.replace(DOTTED_NAME, (at) => (isTravel(fullName(at)) ? '0' : at));
  const animations = model.animations.map((animation) => {
    const live = new Set(keptLive(model, animation, rules).map(({ authored }) => authored));
    const tracks = animation.tracks.map((track) => {
      const keys = { ...track.keys };
      for (const channel of CHANNELS) if (live.has(keys[channel])) keys[channel] = mapTexts(keys[channel], stopped);
      return { ...track, keys };
    });
    return { ...animation, tracks };
  });
  return { ...model, animations };
}

/** A loop of no length runs on for ever in Blockbench. The server's animation time would stand still, but not its age. */
export const runsByAge = (animation: Animation): boolean =>
  animation.loop === 'loop' && durationInTicks(animation) === 0;

/** IK and global rotation are baked from the pose of these bones, which must therefore be known. */
function bonesSolvedFrom(model: Model, tracks: ReadonlyMap<number, Track>): boolean[] {
  const marks = model.bones.map((_, bone) => tracks.get(bone)?.globalRotation ?? false);
  for (const { controller, target } of findBlockbenchChains(model)) marks[controller.bone] = marks[target.bone] = true;
  return atOrAbove(model, marks);
}

/** Blockbench and the server part over keys at one time, and over a smooth curve that leaves a key with two points. */
function playsAlike(keys: readonly Key[], { liveCurves }: BakingRules): boolean {
  if (!keys.every((key, i) => isWellFormed(key) && key.time !== keys[i + 1]?.time)) return false;
  const jumps = keys.some(({ post }) => post);
  if (liveCurves) return !jumps || keys.every(({ interpolation }) => interpolation !== 'catmullrom');
  return !jumps && (keys.length === 1 || keys.every(({ interpolation }) => interpolation === 'linear'));
}

/** Random numbers differ between the editions, and so do variables, which Bedrock steps in every frame. */
function runsAlike(text: string, { liveQueries }: BakingRules): boolean {
  if (molangFault(text, 'server') || usesRandom(text)) return false;
  if (text.includes(';') !== /\breturn\b/i.test(text)) return false;
  const assigned = namesAssigned(text);
  return (
    assigned.every((name) => name.startsWith('temp.')) &&
    namesRead(text).every((name) => liveQueries.includes(name) || assigned.includes(name))
  );
}

/** Puts Blockbench's value in place of each name that the server lacks, where that value never changes. */
function rewriter(model: Model, animation: Animation, { liveQueries }: BakingRules): (text: string) => KeyValue {
  const molang = new PreviewMolang(model);
  const scripts = animation.otherEffectKeys.filter(({ channel }) => channel === 'timeline').map(({ text }) => text);
  const assigned = new Set([...scripts, ...new Set(textsOf(animation.tracks))].flatMap(namesAssigned));
  const replace = (written: string): string => {
    const name = fullName(written);
    if (name === ANIMATION_TIME && runsByAge(animation)) return LIFE_TIME;
    if (!hasNamespace(name) || liveQueries.includes(name) || assigned.has(name)) return written;
    const values = PROBES.map((seconds) => (molang.setTime(seconds), molang.compile(name).evaluate()));
    return new Set(values).size === 1 ? molangNumber(values[0]!) : written;
  };
  return (text) => {
    // In Blockbench a blank is 0, on scale too.
    if (text === '') return 0;
    return text.replace(DOTTED_NAME, replace);
  };
}

const textsOf = (tracks: readonly Track[]): string[] =>
  tracks.flatMap(({ keys }) => CHANNELS.flatMap((channel) => textsIn(keys[channel])));

export function textsIn(keys: readonly Key[]): string[] {
  const texts: string[] = [];
  for (const { pre, post } of keys) {
    for (const value of post ? [...pre, ...post] : pre) if (typeof value === 'string' && value) texts.push(value);
  }
  return texts;
}

function mapTexts(keys: readonly Key[], change: (text: string) => KeyValue): Key[] {
  const on = (value: KeyValue): KeyValue => (typeof value === 'string' ? change(value) : value);
  const point = ([x, y, z]: KeyPoint): KeyPoint => [on(x), on(y), on(z)];
  return keys.map((key) => ({ ...key, pre: point(key.pre), post: key.post && point(key.post) }));
}
