import { remembered } from '../base/remember';
import { type Animation, CHANNELS, durationInTicks, type Key, type Track } from '../model/animation';
import type { Model } from '../model/model';
import { isHitboxName } from '../model/names';

export const INTERPOLATIONS = new Set(['linear', 'catmullrom', 'bezier', 'step']);

export const isWellFormed = (key: Key): boolean => Number.isFinite(key.time) && INTERPOLATIONS.has(key.interpolation);

/** Of keys at the very same time, the last. */
export function unshadowed(keys: readonly Key[]): Key[] {
  return keys.filter((key, index) => keys[index + 1]?.time !== key.time);
}

export const hasKeys = ({ keys }: Track): boolean =>
  keys.rotation.length + keys.position.length + keys.scale.length > 0;
export const isMalformed = remembered(
  (track: Track) => track.lostTo !== undefined || CHANNELS.some((channel) => !track.keys[channel].every(isWellFormed)),
);

/** The animations that have frames. One of no length is a deliberate still pose, and never a problem. */
export const movingAnimations = (model: Model): Animation[] =>
  model.animations.filter((animation) => durationInTicks(animation) > 0);

/** The tracks that the server looks at: those of bones and null objects, less the hitbox's. */
export function importedTracks(animation: Animation): Track[] {
  return animation.tracks.filter((track) => track.target !== 'other' && !isHitboxName(track.name));
}

/** The server finds a bone by its exact name. Of equal names, the last. */
export const boneIndexByName = (model: Model): Map<string, number> =>
  new Map(model.bones.map((bone, index) => [bone.name, index]));

/** Of animations with one name, the server keeps the last. */
export function lastOfEachName<T>(items: readonly T[], nameOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [nameOf(item), item])).values()];
}
