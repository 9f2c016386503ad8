// Fixes to the names by which tracks and keys find bones, channels, locators and effects.
import { groupBy } from '../../base/group';
import type { JsonObject } from '../../files/json';
import { readKeyword, readText } from '../../files/json-values';
import { type Animation, CHANNELS, type Track } from '../../model/animation';
import { plural, quote } from '../../problems/wording';
import { locatorsOf } from '../../server/effects/keys';
import { boneIndexByName, hasKeys, importedTracks } from '../../server/tracks';
import { respellings } from '../near-miss';
import { type SourceChange, forAll } from '../remedy';
import { animationsAt } from './animations';
import {
  type JsonPart,
  type TrackPart,
  animationParts,
  channelOfKey,
  pointParts,
  removePart,
  setField,
  trackParts,
} from './parts';
import type { ModelFixer } from './subject';

interface LostTrack {
  animation: Animation;
  track: Track;
}

const trackPart = (json: JsonObject, { animation, track }: LostTrack): TrackPart =>
  trackParts(animationParts(json)[animation.index]!).find(({ uuid }) => uuid === track.uuid)!;

const renameTrack = (json: JsonObject, lost: LostTrack, name: string): SourceChange =>
  setField(trackPart(json, lost), 'name', name, `Bone of a track in ${quote(lost.animation.name)}`);

export const reattachTracks: ModelFixer = (found, { model }) => {
  const byName = boneIndexByName(model);
  const bones = model.bones.slice(1);
  const byUuid = new Map(bones.map(({ uuid, name }) => [uuid, name]));
  const lost = animationsAt(found, model).flatMap((animation) =>
    importedTracks(animation)
      .filter((track) => track.target === 'bone' && hasKeys(track) && !byName.has(track.name))
      .map((track) => ({ animation, track })),
  );
  const renamed = lost.filter(({ track }) => byUuid.has(track.uuid));
  if (renamed[0]) return forAll(renamed, (each, json) => renameTrack(json, each, byUuid.get(each.track.uuid)!));

  const misspellings = [...groupBy(lost, ({ track }) => track.name)].slice(0, 20).map(([written, alike]) => {
    // A bone has one track in an animation.
    const tracks = alike.flatMap(({ animation }) => animation.tracks);
    const busy = new Set(tracks.flatMap(({ uuid, name }) => [uuid, name]));
    const known = bones.filter(({ uuid, name }) => !busy.has(uuid) && !busy.has(name)).map(({ name }) => name);
    return {
      written,
      known,
      respell: (name: string, json: JsonObject) => alike.map((each) => renameTrack(json, each, name)),
    };
  });
  const remove = (each: LostTrack, json: JsonObject): SourceChange =>
    removePart(trackPart(json, each), `A track in ${quote(each.animation.name)}`, quote(each.track.name));
  const removable = lost.filter(({ track }) => track.name !== track.uuid);
  return [...forAll(removable, remove, `Delete ${plural(removable.length, 'track')}`), ...respellings(misspellings)];
};

const EFFECT_CHANNELS = ['particle', 'sound', 'timeline'];

export const respellChannels: ModelFixer = ({ places }) => {
  const strays = [...groupBy(places, ({ bone, channel }) => `${bone === undefined} ${channel}`).values()].map(
    ([place]) => {
      const [written, isEffects] = [place!.channel!, place!.bone === undefined];
      const keysIn = (json: JsonObject): JsonPart[] =>
        animationParts(json)
          .flatMap(trackParts)
          .flatMap((track) => (track.isEffects === isEffects ? track.keys : []))
          .filter((key) => channelOfKey(key) === readKeyword(written));
      const respell = (channel: string, json: JsonObject): SourceChange[] =>
        keysIn(json).map((key) => setField(key, 'channel', channel, 'Channel of a key'));
      return { written, known: isEffects ? EFFECT_CHANNELS : CHANNELS, respell, keysIn };
    },
  );
  const removal = forAll(
    strays,
    ({ keysIn, written }, json) => keysIn(json).map((key) => removePart(key, 'A key', `on ${quote(written)}`)),
    'Delete these keys',
  );
  return [...removal, ...respellings(strays)];
};

/** Changes a field of every particle key that has this in it. */
export function respellParticleKeys(
  json: JsonObject,
  field: 'locator' | 'effect',
  written: string,
  meant: string,
): SourceChange[] {
  return particlePoints(json)
    .filter((point) => readText(point.json[field]) === written)
    .map((point) => setField(point, field, meant, `The ${field} of a key in ${quote(point.animation)}`));
}

export function particlePoints(json: JsonObject): (JsonPart & { animation: string })[] {
  return animationParts(json).flatMap((animation) =>
    trackParts(animation)
      .flatMap(({ isEffects, keys }) => (isEffects ? keys.filter((key) => channelOfKey(key) === 'particle') : []))
      .flatMap(pointParts)
      .map((point) => ({ ...point, animation: readText(animation.json.name) })),
  );
}

export const respellLocators: ModelFixer = ({ places }, { model }) => {
  const known = [...locatorsOf(model).keys()];
  const lost = [...new Set(places.map(({ detail }) => detail!))];
  const respell = (written: string) => (meant: string, json: JsonObject) =>
    respellParticleKeys(json, 'locator', written, meant);
  return [
    ...forAll(lost, (written, json) => respell(written)('', json), 'Play at the model’s origin'),
    ...respellings(lost.map((written) => ({ written, known, respell: respell(written) }))),
  ];
};
