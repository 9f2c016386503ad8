// What shapes the motion in Blockbench, and the server never reads.
import { AXES, isZero } from '../base/math/vector';
import { hasOwnPace } from '../blockbench/pace';
import type { Animation, Key } from '../model/animation';
import type { Model } from '../model/model';
import type { FaultId } from '../problems/catalogue';
import { type Place, type Problem, problem } from '../problems/problem';
import { listed, naming, quote } from '../problems/wording';
import { ignoresBlendWeight } from '../server/key-faults';
import type { Release } from '../server/release';
import { boneIndexByName, hasKeys, importedTracks, movingAnimations } from '../server/tracks';
import { placesInChannels, samePoint } from './channels';
import { ifAny, named, type PreparedModel } from './check';

interface Modifier {
  fault: FaultId<'keyframe-data-ignored'>;
  place: Place;
}

export function ignoredKeyData({ model, release }: PreparedModel): Problem[] {
  const bones = boneIndexByName(model);
  const modifiers = movingAnimations(model).flatMap((animation) => modifiersOf(animation, model, release, bones));
  const report = (fault: Modifier['fault'], places: Place[]): Problem[] =>
    ifAny(places, () =>
      problem('keyframe-data-ignored', model.file, {
        fault,
        message: `The server ${fault === 'blend-weight' && release.states.layered ? 'follows Blockbench only for plain weights from 0 up, not for' : 'ignores'} ${listed(places.map(({ detail }) => detail!))}, so players see other motion in ${named('animation', places)}.`,
        fix: 'Bake, or make the motion from plain keys.',
      }),
    );
  return [
    ...report('post-value', release.curves === 'eased' ? postValues(model) : []),
    ...[...new Set(modifiers.map(({ fault }) => fault))].flatMap((fault) =>
      report(
        fault,
        modifiers.flatMap((modifier) => (modifier.fault === fault ? modifier.place : [])),
      ),
    ),
  ];
}

function postValues(model: Model): Place[] {
  return placesInChannels(model, (keys, report, _, { length }) => {
    for (const key of keys) {
      if (key.post && key.time < length && !samePoint(key.pre, key.post)) report(key, 'a post value');
    }
  });
}

/** The settings of an animation and its tracks that change its motion in Blockbench. */
function modifiersOf(
  animation: Animation,
  model: Model,
  release: Release,
  boneIndices: ReadonlyMap<string, number>,
): Modifier[] {
  const { name, blendWeight } = animation;
  const tracks = importedTracks(animation);
  const keyed = new Set(tracks.filter(({ keys }) => keys.rotation.length > 0).map((track) => track.name));
  const inheritsTurn = (bone: number): boolean => {
    const parent = model.bones[bone]!.parent;
    const above = model.bones[parent];
    return above !== undefined && (!isZero(above.rotation) || keyed.has(above.name) || inheritsTurn(parent));
  };

  const found: Modifier[] = [];
  for (const { name: bone, globalRotation, quaternionInterpolation, keys } of tracks) {
    if (globalRotation && inheritsTurn(boneIndices.get(bone) ?? 0)) {
      found.push({ fault: 'global-rotation', place: { animation: name, bone, detail: 'global rotation' } });
    }
    if (quaternionInterpolation && slerpDiffers(keys.rotation)) {
      found.push({ fault: 'quaternion', place: { animation: name, bone, detail: 'quaternion interpolation' } });
    }
  }
  if (ignoresBlendWeight(animation, release) && tracks.some(hasKeys)) {
    found.push({ fault: 'blend-weight', place: { animation: name, detail: `the blend weight ${quote(blendWeight)}` } });
  }
  return found;
}

/** A steady turn of less than half a circle about one axis is the same either way. */
function slerpDiffers(keys: readonly Key[]): boolean {
  return keys.slice(1).some((to, index) => {
    const from = keys[index]!;
    const turns = AXES.map((axis) => Math.abs(Number(to.pre[axis]) - Number(from.pre[axis]))).filter((by) => by !== 0);
    return turns.length > 1 || turns.some((by) => !(by < 180));
  });
}

/** Blockbench needs a plugin to play it, and so baking does not. */
export function ignoredEasings({ model }: PreparedModel): Problem[] {
  const places = placesInChannels(model, (keys, report) =>
    keys.forEach((key, index) => {
      if (key.easing && index > 0 && !samePoint(key.pre, keys[index - 1]!.pre)) report(key, key.easing);
    }),
  );
  const easings = places.map(({ detail }) => detail!);
  return ifAny(places, () =>
    problem('keyframe-data-ignored', model.file, {
      fault: 'easing',
      message: `The server ignores a plugin’s ${naming('easing', easings)}, so players see ${named('animation', places)} move at a steady pace between those keys.`,
      fix: 'Shape the motion with more keys, or with Bézier keys and then bake. Baking alone does not apply a plugin’s easing.',
      baking: undefined,
    }),
  );
}

/** It changes the pace and not the pose at any time, so neither drift nor baking sees it. */
export function ignoredTimeUpdates({ model }: PreparedModel): Problem[] {
  const places = movingAnimations(model)
    .filter((animation) => hasOwnPace(model, animation))
    .map(({ name, timeUpdate }): Place => ({ animation: name, detail: timeUpdate }));
  return ifAny(places, () =>
    problem('keyframe-data-ignored', model.file, {
      fault: 'time-update',
      message: `The server ignores Anim Time Update, so players see ${named('animation', places)} at the pace of the timeline, not as fast or slow as Blockbench plays it.`,
      fix: 'Clear Anim Time Update in the animation’s properties, and move the keys to the times that you want. Baking does not do this.',
      baking: undefined,
    }),
  );
}
