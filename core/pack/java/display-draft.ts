// The display model that a model's own file calls for. No setting bears on it, so it suits every profile and release.
import { round } from '../../base/math/scalar';
import { ZERO } from '../../base/math/vector';
import type { Codecs } from '../../files/host';
import type { JsonObject } from '../../files/json';
import { readFlag, readKeyword } from '../../files/json-values';
import { nameOf, withoutExtension } from '../../files/paths';
import { FileRefused } from '../../files/refusal';
import { asAuthored } from '../../model/as-authored';
import { withBacks } from '../../model/backs';
import { drawnFaces, uvIn } from '../../model/faces';
import type { Cube, Model, Texture, UnsupportedElement } from '../../model/model';
import { clean } from '../../model/names';
import { Paint } from '../../model/paint';
import { locatorsOf } from '../../server/effects/keys';
import { TO_ITEM } from '../particles/write-bundle-effects';
import { type DisplayObstacle, MALFORMED_TRANSFORMS, noCubes, tooLarge } from './display-obstacles';
import { type ItemCube, itemCubes, placedInItem } from './item-cubes';
import { type ItemTransforms, readItemTransforms, roomToEnlarge, transformsJson } from './item-transforms';
import { lightJson, rotationJson } from './write-bones';

export interface DisplayDraft {
  json: JsonObject;
  cubes: ItemCube[];
  /** What Blockbench draws and no item can hold. */
  notCubes: UnsupportedElement[];
  /** How many times smaller the cubes are written, and the display scales larger. */
  shrink: number;
}

const DRAWN_TYPES = ['mesh', 'texture_mesh', 'billboard', 'spline'];
const SHRINKS = [1.25, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 12, 16];
/** Any other parent is a file that the pack does not hold. */
const GAME_PARENT = /^(minecraft:)?(block|item)\/[a-z0-9_]+$/;

/** `document` is the JSON of the model's file. */
export function draftDisplay(source: Model, document: JsonObject, codecs: Codecs): DisplayDraft | DisplayObstacle {
  const model = withBacks(asAuthored(source), new Paint(source.textures, codecs));
  const cubes = itemCubes(model);
  const notCubes = model.unsupportedElements.filter(({ type, isShown }) => isShown && DRAWN_TYPES.includes(type));
  const transforms = transformsIn(document);
  if (cubes.length === 0) return noCubes(notCubes);
  if (!transforms) return MALFORMED_TRANSFORMS;

  // A Java block model spans 0 to 16 already.
  const shift = model.format === 'java_block' ? ZERO : TO_ITEM;
  const isPinned = followsLocators(model);
  const room = isPinned ? 1 : roomToEnlarge(transforms);
  const shrink = [1, ...SHRINKS.filter((times) => times < room), ...(room > 1 && room <= 16 ? [room] : [])].find(
    (times) => cubes.every((cube) => placedInItem(cube, shift, times)),
  );
  if (shrink === undefined) {
    const outside = cubes.filter((cube) => !placedInItem(cube, shift, 1));
    return tooLarge(outside, isPinned);
  }

  const placed = cubes.map((cube) => placedInItem(cube, shift, shrink)!);
  const parent = readKeyword(document.parent);
  const json = {
    parent: GAME_PARENT.test(parent) ? parent : undefined,
    textures: texturesJson(placed, model.textures),
    gui_light: readFlag(document.front_gui_light) ? 'front' : undefined,
    elements: placed.map((cube) => elementJson(cube, model.textures)),
    display: transformsJson(transforms, shrink),
  };
  return { json, cubes, notCubes, shrink };
}

function transformsIn(document: JsonObject): ItemTransforms | undefined {
  try {
    return readItemTransforms(document);
  } catch (error) {
    if (error instanceof FileRefused) return undefined;
    throw error;
  }
}

/** The server takes a locator from the model as it is, so it would miss cubes that were made smaller. */
function followsLocators(model: Model): boolean {
  const names = new Set([...locatorsOf(model).keys()].map((name) => name.toLowerCase()));
  return model.animations.some(({ particleKeys }) =>
    particleKeys.some(({ locator }) => names.has(locator.toLowerCase())),
  );
}

/** The server goes by the keys, which are positions. The names are for people, and hold neither a folder nor an id. */
function texturesJson(cubes: Cube[], textures: Texture[]): JsonObject {
  const used = new Set(cubes.flatMap((cube) => drawnFaces(cube, textures).map(({ texture }) => texture)));
  const slots = textures.flatMap(({ name }, index) =>
    used.has(index) ? [[index, clean(withoutExtension(nameOf(name.replaceAll('\\', '/')))) || 'texture']] : [],
  );
  return { ...Object.fromEntries(slots), particle: slots[0]![1] };
}

function elementJson(cube: Cube, textures: Texture[]): JsonObject {
  const faces = drawnFaces(cube, textures).map(({ side, uv, texture, rotation }) => [
    side,
    {
      uv: uvIn(16, 16, uv, textures[texture]!).map((value) => round(value, 5)),
      rotation: rotation || undefined,
      texture: `#${texture}`,
    },
  ]);
  const { from, to } = cube;
  return { from, to, rotation: rotationJson(cube), ...lightJson(cube), faces: Object.fromEntries(faces) };
}
