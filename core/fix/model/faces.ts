// Fixes to cubes' faces.
import { clamp } from '../../base/math/scalar';
import type { JsonObject } from '../../files/json';
import { readObject } from '../../files/json-values';
import type { Cube, Face, Model, Side } from '../../model/model';
import type { Problem } from '../../problems/problem';
import { quote } from '../../problems/wording';
import { forAll } from '../remedy';
import { type JsonPart, elementParts, setField, setNumbers } from './parts';
import type { ModelFixer } from './subject';

interface PlacedFace {
  cube: Cube;
  side: Side;
  face: Face;
}

function facesAt({ places }: Problem, model: Model): PlacedFace[] {
  const cubes = new Map(model.bones.flatMap((bone) => bone.cubes).map((cube) => [cube.uuid, cube]));
  return places.flatMap(({ cubeUuid = '', face: side }) => {
    const cube = cubes.get(cubeUuid);
    const face = cube?.faces[side as Side];
    return cube && face ? { cube, side: side as Side, face } : [];
  });
}

export function facePart(model: JsonObject, cubeUuid: string, side: string): JsonPart {
  const { json, path } = elementParts(model).get(cubeUuid)!;
  return { json: readObject(readObject(json.faces)[side]), path: [...path, 'faces', side] };
}

const faceName = ({ cube, side }: PlacedFace): string => `the ${side} face of ${quote(cube.name)}`;

/** The pack clamps already, so players see no change. Box UV has no single face to move. */
export const clampUvs: ModelFixer = (found, { model }) => {
  const faces = facesAt(found, model).flatMap((placed) => {
    const { uvWidth, uvHeight } = model.textures[placed.face.texture!]!;
    const uv = placed.face.uv.map((value, i) => clamp(value, 0, i % 2 ? uvHeight : uvWidth));
    return placed.cube.boxUv ? [] : { ...placed, uv };
  });
  // A face that is wholly outside suggests a wrong UV size, and clamping would lose where it was.
  const losesFace = faces.some(({ face, uv }) =>
    [0, 1].some((i) => uv[i] === uv[i + 2] && face.uv[i] !== face.uv[i + 2]),
  );
  return forAll(
    faces,
    (each, json) => setNumbers(facePart(json, each.cube.uuid, each.side), 'uv', each.uv, `UV of ${faceName(each)}`),
    losesFace ? 'Clamp the UVs, also those that are wholly outside' : undefined,
  );
};

export const fillBlankFaces: ModelFixer = (found, { model }) => {
  const blank = facesAt(found, model);
  const setting = (choice: string, textureOf: (cube: Cube) => number | null): ReturnType<ModelFixer> =>
    forAll(
      blank,
      (each, json) =>
        setField(
          facePart(json, each.cube.uuid, each.side),
          'texture',
          textureOf(each.cube),
          `Texture of ${faceName(each)}`,
        ),
      choice,
    );
  const usedOn = ({ faces }: Cube): number =>
    Object.values(faces).find(({ texture }) => texture !== undefined)!.texture!;
  return [...setting('Give each face its cube’s texture', usedOn), ...setting('Remove these faces', () => null)];
};
