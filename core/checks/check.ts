import type { AnimationFrames } from '../animation/frames';
import { remembered } from '../base/remember';
import { drawnFaces, shownCubes } from '../model/faces';
import type { Bone, Cube, Model } from '../model/model';
import { isShownName } from '../model/names';
import { type BoneElement, boneElements } from '../pack/java/elements';
import { javaVersion } from '../pack/java/versions';
import type { Place, Problem } from '../problems/problem';
import { naming, plural, quote } from '../problems/wording';
import { releaseOf } from '../releases/releases';
import type { Release } from '../server/release';
import type { ModelSettings } from '../settings/settings';

/** A model, with what both the writers and the checks need worked out. */
export interface PreparedModel {
  model: Model;
  settings: ModelSettings;
  release: Release;
  /** In the order of the model's animations. */
  sampled: readonly AnimationFrames[];
  /** Indexed like the model's bones. */
  elements: readonly BoneElement[][];
}

export function prepareModel(model: Model, settings: ModelSettings): PreparedModel {
  const { rotation } = javaVersion(settings.minecraft);
  const elements = model.bones.map((bone) => boneElements(bone, rotation));
  const release = releaseOf(settings);
  return { model, settings, release, sampled: release.sample(model), elements };
}

export type Check = (prepared: PreparedModel) => Problem[];

/** One problem for all the places, or none if there are none. */
export function ifAny(places: Place[], make: (first: Place) => Problem): Problem[] {
  return places[0] ? [{ ...make(places[0]), places }] : [];
}

export const cubePlace = (bone: Bone, cube: Cube): Place => ({ bone: bone.name, cube: cube.name, cubeUuid: cube.uuid });

/** Many checks walk these. */
const cubesOnShow = remembered(({ bones }: Model) =>
  bones.flatMap((bone) => shownCubes(bone).map((cube) => ({ bone, cube }))),
);

/** What `find` says of each cube that players are meant to see. */
export function placesInCubes(model: Model, find: (cube: Cube) => Place[]): Place[] {
  const places: Place[] = [];
  cubesOnShow(model).forEach(({ bone, cube }) => {
    const found = find(cube);
    if (found.length > 0) places.push(...found.map((place) => Object.assign(cubePlace(bone, cube), place)));
  });
  return places;
}

/** Whether an exported cube of a bone has a face for players to see. */
export const isDrawn = ({ textures }: Model, bone: Bone, cube: Cube): boolean =>
  isShownName(bone.name) && drawnFaces(cube, textures).length > 0;

/** The bones, cubes, textures or animations among some places, by name: `cubes "ear" and "tail"`. */
export function named(what: 'bone' | 'cube' | 'texture' | 'animation', places: readonly Place[]): string {
  const names = places.map((place) => place[what]).filter((name) => name !== undefined);
  // Few authors name their cubes.
  const cubes = what === 'cube' ? new Set(places.map(({ cubeUuid }) => cubeUuid)).size : 0;
  const alike = cubes > 1 && names.every((name) => name === names[0]);
  return alike ? `${plural(cubes, 'cube')} named ${quote(names[0]!)}` : naming(what, names);
}

/** The items that share their key with another. */
export function clashing<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(keyOf(item), (counts.get(keyOf(item)) ?? 0) + 1);
  return items.filter((item) => counts.get(keyOf(item))! > 1);
}
