// Fixes to the values and times of keys.
import { groupBy } from '../../base/group';
import type { JsonObject } from '../../files/json';
import { plainNumber, readKeyword, readText } from '../../files/json-values';
import { type Animation, CHANNELS, type Channel } from '../../model/animation';
import type { Model } from '../../model/model';
import { readSeconds } from '../../model/read/keys';
import type { Problem } from '../../problems/problem';
import { quote } from '../../problems/wording';
import { type SourceChange, type Remedy, forAll } from '../remedy';
import { animationsAt } from './animations';
import { type JsonPart, animationParts, channelOfKey, pointParts, removePart, setField, trackParts } from './parts';
import type { ModelFixer } from './subject';

export const KEY_AXES = ['x', 'y', 'z'];

export interface ChannelPart {
  channel: Channel;
  keys: JsonPart[];
  /** Such as `the rotation key of "tail" at 0.5 s in "walk"`. */
  label(key: JsonPart): string;
}

export function channelParts(json: JsonObject, { index, name }: Animation): ChannelPart[] {
  return trackParts(animationParts(json)[index]!).flatMap((track) =>
    (track.isEffects ? [] : CHANNELS).map((channel) => ({
      channel,
      keys: track.keys.filter((key) => channelOfKey(key) === channel),
      label: (key: JsonPart) =>
        `the ${channel} key of ${quote(readText(track.json.name, track.uuid))} at ${readSeconds(key.json.time)} s in ${quote(name)}`,
    })),
  );
}

function inChannels(
  found: Problem,
  model: Model,
  change: (part: ChannelPart) => SourceChange[],
  choice?: string,
): Remedy[] {
  return forAll(animationsAt(found, model), (animation, json) => channelParts(json, animation).flatMap(change), choice);
}

/** Blockbench plays the first of a pair. Its smooth curves lean on the second too, so there the author decides. */
export const dropShadowedKeys: ModelFixer = (found, { model }) => {
  const keeping = (kept: 0 | -1, choice?: string): Remedy[] =>
    inChannels(
      found,
      model,
      ({ keys, label }) =>
        [...groupBy(keys, ({ json }) => readSeconds(json.time))].flatMap(([time, alike]) =>
          alike
            .filter((key) => Number.isFinite(time) && key !== alike.at(kept))
            .map((key) => removePart(key, `A double of ${label(key)}`, valuesOf(key))),
        ),
      choice,
    );
  const isSmooth = animationsAt(found, model).some(({ tracks }) =>
    tracks.some(({ keys }) =>
      Object.values(keys).some(
        (list) =>
          list.some(({ interpolation }) => interpolation === 'catmullrom') &&
          list.some(({ time }, index) => time === list[index + 1]?.time),
      ),
    ),
  );
  if (!isSmooth) return keeping(0);
  return [...keeping(0, 'Keep the key that Blockbench plays'), ...keeping(-1, 'Keep the key that players see')];
};

const valuesOf = (key: JsonPart): string => KEY_AXES.map((axis) => readText(pointParts(key)[0]?.json[axis])).join(', ');

/** Gives each value of these channels' keys the one that `mended` has for it, if any. */
const mendingValues =
  (mended: (text: string, channel: Channel) => string | undefined) =>
  ({ channel, keys, label }: ChannelPart): SourceChange[] =>
    keys.flatMap((key) =>
      pointParts(key).flatMap((point) =>
        KEY_AXES.flatMap((axis) => {
          const text = point.json[axis];
          const value = typeof text === 'string' ? mended(text.trim(), channel) : undefined;
          return value === undefined ? [] : setField(point, axis, value, `${axis.toUpperCase()} of ${label(key)}`);
        }),
      ),
    );

/** A decimal comma, a typographer's minus or a degree sign. "1,000" could be either of two numbers. */
function numberMeant(text: string): string | undefined {
  if (/[1-9]\d*,\d{3}$/.test(text)) return undefined;
  const number = text.replace(',', '.').replace(/^[−–]/, '-').replace(/\s*°$/, '');
  return number !== text && plainNumber(number) !== undefined ? number : undefined;
}

export const respellNumbers: ModelFixer = (found, { model }) => {
  if (found.fault !== 'typo') return [];
  const values = animationsAt(found, model)
    .flatMap(({ tracks }) => tracks.flatMap(({ keys }) => Object.values(keys).flat()))
    .flatMap(({ pre, post = [] }) => [...pre, ...post]);
  const canMend = values.some((value) => typeof value === 'string' && numberMeant(value) !== undefined);
  return canMend ? inChannels(found, model, mendingValues(numberMeant)) : [];
};

export const fillBlankScales: ModelFixer = (found, { model }) => {
  const writing = (value: string, choice: string): Remedy[] =>
    inChannels(
      found,
      model,
      mendingValues((text, channel) => (channel === 'scale' && !text ? value : undefined)),
      choice,
    );
  if (found.fault !== 'blank-scale') return [];
  return [...writing('0', 'Write 0, as Blockbench shows it'), ...writing('1', 'Write 1, as players see it')];
};

export const interpolationOf = ({ json }: JsonPart): string => readKeyword(json.interpolation, 'linear');
