import { nameOf } from '../../files/paths';
import type { UnsupportedElement } from '../../model/model';
import type { Place } from '../../problems/problem';
import { naming } from '../../problems/wording';
import { isAllowed } from './elements';
import type { ItemCube } from './item-cubes';
import type { JavaVersion } from './versions';

/** Why no sound display model can be written. */
export interface DisplayObstacle {
  /** A clause, such as `it has no exported cube with a texture`. */
  reason: string;
  fix: string;
  places: Place[];
}

/** The one thing that depends on the oldest client. */
export function turnsTooNew(cubes: ItemCube[], version: JavaVersion): DisplayObstacle | undefined {
  const turned = cubes.filter(({ ways }) => !isAllowed(ways[0]!.rotation, version.rotation));
  if (turned.length === 0) return undefined;
  const allowed = version.rotation === 'steps' ? 'one axis, in steps of 22.5°' : 'one axis';
  return {
    reason: `${version.name} lacks the rotation of ${namingCubes(turned)}`,
    fix: `Turn each cube, with its groups, about ${allowed}, or raise the minecraft setting to 1.21.11.`,
    places: turned.map(placeOfCube),
  };
}

export const noCubes = (notCubes: readonly UnsupportedElement[]): DisplayObstacle => ({
  reason: `the model has no exported cube with a texture${notCubes.length > 0 ? ', and an item holds only cubes' : ''}`,
  fix: 'Give it one, or export a Java Block/Item model beside it, with the same name.',
  places: notCubes.map(placeOfElement),
});

export const placeOfElement = ({ name, bone, type }: UnsupportedElement): Place => ({ bone, cube: name, detail: type });

export const NOT_THE_SOURCE: DisplayObstacle = {
  reason: 'an .fmmodel has lost its display settings',
  fix: 'Write it beside the .bbmodel, and bring both here.',
  places: [],
};

export const nameTaken = (path: string): DisplayObstacle => ({
  reason: `${nameOf(path)} is a particle effect`,
  fix: 'Rename the effect so that its name ends in .particle.json.',
  places: [{ path }],
});

export const MALFORMED_TRANSFORMS: DisplayObstacle = {
  reason: 'one of its display settings is not three numbers',
  fix: 'Set it again in Blockbench’s Display mode.',
  places: [{ path: 'display' }],
};

export function tooLarge(outside: ItemCube[], isPinned: boolean): DisplayObstacle {
  const why = isPinned ? 'its effects would miss smaller cubes' : 'no display scale can make up for smaller cubes';
  return {
    reason: `${namingCubes(outside)} would leave an item’s −16…32, and ${why}`,
    fix: isPinned
      ? 'Scale the model down with its locators, and raise its display scales to match.'
      : 'Make the model smaller, or move it nearer to the origin.',
    places: outside.map(placeOfCube),
  };
}

const namingCubes = (cubes: ItemCube[]): string =>
  naming(
    'cube',
    cubes.map(({ source }) => source.name),
  );

const placeOfCube = ({ bone, source }: ItemCube): Place => ({
  ...(bone.parent >= 0 && { bone: bone.name }),
  cube: source.name,
  cubeUuid: source.uuid,
});
