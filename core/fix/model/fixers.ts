import type { Code } from '../../problems/catalogue';
import type { Host } from '../../files/host';
import type { JsonObject } from '../../files/json';
import type { ReadModel } from '../../model/read';
import { readModelJson } from '../../model/read/document';
import type { Problem } from '../../problems/problem';
import type { Model } from '../../model/model';
import type { Release } from '../../server/release';
import { exactText } from '../edit-file';
import { type Remedy, offering } from '../remedy';
import * as animations from './animations';
import * as bones from './bones';
import { writeDisplay } from './display';
import { clampUvs, fillBlankFaces } from './faces';
import { mendFatalFlaws, mendTimeline, writeFormatVersion } from './flaws';
import { convertNames } from './foreign';
import { dropShadowedKeys, fillBlankScales, respellNumbers } from './keys';
import type { FixSubject, ModelFixer } from './subject';
import { reattachTracks, respellChannels, respellLocators } from './tracks';

/** The fixes that need only the model. */
const FIXERS: Partial<Record<Code, ModelFixer>> = {
  'server-rejects-file': mendFatalFlaws,
  'format-version-missing': writeFormatVersion,
  'foreign-convention': convertNames,
  'bone-name-clash': bones.numberLaterBones,
  'ungrouped-cubes': bones.groupLooseCubes,
  'cube-unlisted': bones.groupUnlistedCubes,
  'group-rotation-unseen': bones.clearUnseenRotations,
  'hitbox-invalid': bones.liftHitbox,
  'head-rotation-ignored': bones.dropGaze,
  'uv-out-of-bounds': clampUvs,
  'face-untextured': (found, subject) => (found.fault === 'blank' ? fillBlankFaces(found, subject) : []),
  'loop-mode-differs': animations.matchLoopModes,
  'state-name-case': animations.lowerStateNames,
  'animation-name-clash': animations.numberEarlierAnimations,
  'no-start-state': animations.chooseIdle,
  'walk-without-idle': animations.addIdle,
  'final-pose-unreached': animations.addLastTick,
  'animation-delay-ignored': animations.clearDelays,
  'timeline-malformed': mendTimeline,
  'track-bone-missing': reattachTracks,
  'keyframe-channel-unknown': respellChannels,
  'keyframe-shadowed': dropShadowedKeys,
  'keyframe-not-a-number': respellNumbers,
  'keyframe-read-differently': fillBlankScales,
  'particle-locator-missing': respellLocators,
  'held-display-missing': writeDisplay,
  'item-looks-plain': writeDisplay,
  'display-model-stale': writeDisplay,
};

export function fixSubject(
  bytes: Uint8Array,
  model: Model,
  flaws: ReadModel['flaws'],
  release: Release,
  host: Host,
): FixSubject {
  let json: JsonObject | undefined;
  return { model, flaws, release, host, json: () => (json ??= readModelJson(bytes, [])) };
}

export const remediesInModel = (found: Problem, subject: FixSubject): Remedy[] =>
  found.file === subject.model.file ? (FIXERS[found.code]?.(found, subject) ?? []) : [];

/** Marks the problems that have a fix. What baking has solved needs none. */
export function withModelOffers(problems: Problem[], bytes: Uint8Array, subject: FixSubject): Problem[] {
  if (subject.flaws.some(({ kind }) => kind === 'compressed')) return problems;
  const offered = problems.map((found) =>
    found.baking === 'solved' ? found : offering(found, remediesInModel(found, subject)),
  );
  // Most models have some choice, and decoding them all again would slow a build. A plan names such a file instead.
  return offered.some(({ fixable }) => fixable) && exactText(bytes) === undefined ? problems : offered;
}
