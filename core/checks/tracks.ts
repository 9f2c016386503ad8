// Tracks that the server drops, whole or in part.
import { type Animation, CHANNELS, durationInTicks } from '../model/animation';
import { isHitboxName } from '../model/names';
import { type Place, type Problem, problem } from '../problems/problem';
import { listed, naming, plural, quote } from '../problems/wording';
import {
  boneIndexByName,
  hasKeys,
  importedTracks,
  isMalformed,
  isWellFormed,
  movingAnimations,
} from '../server/tracks';
import { ifAny, named, type PreparedModel } from './check';

export function malformedTimelines({ model }: PreparedModel): Problem[] {
  return model.animations.flatMap((animation) => {
    const places = faultsOf(animation).map((place) => ({ animation: animation.name, ...place }));
    // Baking reads an unknown interpolation as linear, as Blockbench does. It cannot guess a time.
    const isBakeable = animation.lostTo !== undefined || places.every(({ time }) => time !== undefined);
    const stillBones = places.some(({ bone }) => bone) ? named('bone', places) : 'the model';
    return ifAny(places, (first) =>
      problem('timeline-malformed', model.file, {
        message: `Animation ${quote(animation.name)} has ${listed(places.map(({ detail }) => detail!))}. The server abandons ${Number.isFinite(animation.length) ? 'that track' : 'it'}, so players see ${stillBones} stay still.`,
        fix: Number.isFinite(animation.length)
          ? 'Give each key a time, all three values, and a linear, smooth, Bézier or step interpolation.'
          : `Set the animation’s ${animation.lostTo ? 'loop mode' : 'length'} in Blockbench.`,
        ...(!isBakeable && { baking: undefined }),
        serverLog: `Malformed animation timeline for model ${model.id} … ${first.bone ?? animation.name}`,
      }),
    );
  });
}

function faultsOf(animation: Animation): Place[] {
  if (animation.lostTo) return [{ detail: 'an unknown loop mode' }];
  if (!Number.isFinite(animation.length)) return [{ detail: 'a length that is not a number' }];
  if (durationInTicks(animation) === 0) return [];
  return importedTracks(animation)
    .filter(isMalformed)
    .flatMap(({ name: bone, keys, lostTo = [] }) => [
      ...lostTo.flatMap(({ kind, place }) =>
        kind === 'incomplete-key' ? { ...place, detail: 'a key without x, y or z' } : [],
      ),
      ...CHANNELS.flatMap((channel) =>
        keys[channel]
          .filter((key) => !isWellFormed(key))
          .map(({ time, interpolation }) =>
            Number.isFinite(time)
              ? { bone, channel, time, detail: `the unknown interpolation ${quote(interpolation)}` }
              : { bone, channel, detail: 'a key whose time is not a number' },
          ),
      ),
    ]);
}

export function tracksWithoutBones({ model }: PreparedModel): Problem[] {
  const byName = boneIndexByName(model);
  const byUuid = new Map(model.bones.map(({ uuid, name }) => [uuid, name]));
  const byLowerCase = new Map(model.bones.map(({ name }) => [name.toLowerCase(), name]));
  const lost = movingAnimations(model).flatMap((animation) =>
    importedTracks(animation)
      .filter((track) => track.target === 'bone' && hasKeys(track) && !byName.has(track.name))
      .map(({ name, uuid }) => ({
        animation: animation.name,
        bone: name,
        meant: byUuid.get(uuid) ?? byLowerCase.get(name.toLowerCase()),
      })),
  );
  const places = lost.map(({ meant, ...place }) =>
    meant === undefined ? place : { ...place, detail: `now named ${quote(meant)}` },
  );
  const renamed = lost.flatMap(({ bone, meant }) =>
    meant === undefined ? [] : `${quote(bone)} is now ${quote(meant)}`,
  );
  return ifAny(places, (first) =>
    problem('track-bone-missing', model.file, {
      message: `The server finds no ${named('bone', places)} for ${named('animation', places)}, so players do not see that motion.`,
      fix:
        renamed.length > 0
          ? `It looks as if ${listed(renamed)}. Select each animation in Blockbench and save again, so that its tracks take the new names, or bake.`
          : 'Delete the track in Blockbench, or give a group that name.',
      serverLog: `Failed to get bone ${first.bone} from model ${model.id}!`,
    }),
  );
}

export function unknownChannels({ model }: PreparedModel): Problem[] {
  const places = movingAnimations(model).flatMap(({ name, strayKeys }) =>
    strayKeys.filter(({ bone = '' }) => !isHitboxName(bone)).map((key) => ({ animation: name, ...key })),
  );
  const channels = places.map(({ channel }) => channel);
  const dropped = movingAnimations(model)
    .flatMap(importedTracks)
    .flatMap(({ lostTo = [] }) => lostTo.flatMap(({ kind, place }) => (kind === 'unknown-channel' ? place! : [])));
  return ifAny(places, () =>
    problem('keyframe-channel-unknown', model.file, {
      message: `Nothing plays the ${naming('channel', channels)}, so players see nothing of ${plural(places.length, 'key')} in ${named('animation', places)}.`,
      fix: 'A bone has rotation, position and scale, and the effects track has particle, sound and timeline. Correct the name, or delete the keys if a plugin made them.',
      ...(dropped[0] && {
        severity: 'error',
        message: `The server drops a bone’s whole track for a key on the ${naming('channel', channels)}, so players see ${named('bone', dropped)} stay still in ${named('animation', dropped)}.`,
        serverLog: `Malformed animation timeline for model ${model.id} … ${dropped[0].bone}`,
        baking: 'available',
      }),
    }),
  );
}

export function ignoredEffectKeys({ model }: PreparedModel): Problem[] {
  const places = movingAnimations(model).flatMap(({ name, otherEffectKeys }) =>
    otherEffectKeys.map(({ channel, time, text }) => ({ animation: name, channel, time, detail: quote(text) })),
  );
  const kinds = listed(places.map(({ channel }) => channel));
  return ifAny(places, () =>
    problem('effect-track-ignored', model.file, {
      message: `The server does not import ${plural(places.length, `${kinds} key`)} of ${named('animation', places)}, so nothing happens there for players.`,
      fix: 'Play sounds and run logic from a Lua script or a plugin.',
    }),
  );
}
