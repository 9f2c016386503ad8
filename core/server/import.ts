// From a file as it was read to the model that a release makes of it.
import { groupBy } from '../base/group';
import { nameOf } from '../files/paths';
import type { Animation } from '../model/animation';
import type { Flaw } from '../model/flaws';
import type { Model } from '../model/model';
import { packNamesOf } from '../model/names';
import type { ReadModel } from '../model/read';
import { type Problem, problem } from '../problems/problem';
import { listed } from '../problems/wording';
import { locatorsOf } from './effects/keys';
import type { Release } from './release';

export interface ImportedModel {
  /** All that the file holds, with its textures named as in this release's pack. */
  whole: Model;
  /** What the server holds of it. If the server refuses the file, what it would hold. */
  held: Model;
  problems: Problem[];
}

export function importModel({ model, flaws, problems }: ReadModel, release: Release): ImportedModel {
  const packNames = packNamesOf(release.textureFileNames(model.textures.map(({ name }) => name)));
  const whole = { ...model, textures: model.textures.map((texture, i) => ({ ...texture, packName: packNames[i]! })) };
  const fatal = flaws.filter(({ kind }) => release.flawCosts[kind] === 'model');
  return {
    whole,
    held: heldBy(release, whole, flaws),
    problems: fatal.length > 0 ? [serverRejects(model.file, fatal, release), ...problems] : problems,
  };
}

/** What the server holds of a model with these flaws. */
export function heldBy(release: Release, model: Model, flaws: readonly Flaw[] = []): Model {
  const byAnimation = groupBy(flaws, ({ animation }) => animation);
  const animations = model.animations.map((each) => withLosses(each, byAnimation.get(each.index), release));
  return { ...model, animations: release.findsLocatorsInAnyCase ? withLocatorsFound(animations, model) : animations };
}

function withLosses(animation: Animation, flaws: Flaw[] | undefined, { flawCosts }: Release): Animation {
  if (!flaws) return animation;
  const costing = (cost: string): Flaw[] => flaws.filter(({ kind }) => flawCosts[kind] === cost);
  const lostTo = costing('animation');
  if (lostTo.length > 0) return { ...animation, length: NaN, lostTo };
  const byTrack = groupBy(costing('track'), ({ track }) => track);
  const tracks = animation.tracks.map((track) =>
    byTrack.has(track.uuid) ? { ...track, lostTo: byTrack.get(track.uuid) } : track,
  );
  return { ...animation, tracks };
}

/** Each key takes its locator's own spelling, which is the one that the Bedrock client needs. */
function withLocatorsFound(animations: Animation[], model: Model): Animation[] {
  const names = locatorsOf(model);
  const byLowerCase = new Map([...names.keys()].reverse().map((name) => [name.toLowerCase(), name]));
  const found = (name: string): string => (names.has(name) ? name : (byLowerCase.get(name.toLowerCase()) ?? name));
  return animations.map((animation) => ({
    ...animation,
    particleKeys: animation.particleKeys.map((key) => ({ ...key, locator: found(key.locator) })),
  }));
}

export const parseFailureLog = (fileName: string): string =>
  `Failed to parse model ${fileName}! Warn the developer about this`;

function serverRejects(file: string, flaws: Flaw[], release: Release): Problem {
  const isJson = flaws.every(({ kind }) => kind !== 'compressed' && kind !== 'loose-json');
  const reasons = listed(flaws.map(({ reason }) => reason));
  return problem('server-rejects-file', file, {
    message: `The server refuses the whole file, because ${reasons}. The model cannot be spawned on either edition.`,
    fix: 'Open it in Blockbench, correct what is named, and save it as a plain .bbmodel. Baking also writes a file that the server reads.',
    serverLog: isJson ? parseFailureLog(nameOf(file)) : release.notJsonLog(nameOf(file)),
    places: flaws.map(({ reason, place }) => ({ ...place, detail: reason })),
  });
}
