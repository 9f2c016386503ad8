import type { JsonObject } from '../files/json';
import { SIDES } from '../model/model';
import { plainNumber, readList, readObject, readText } from '../model/read/values';
import { quote } from '../problems/wording';
import { isAllowed, isInRange } from './elements';
import type { JavaVersion } from './versions';

export interface DisplayFault {
  reason: string;
  /** The way to the value, such as `elements[2].from`. */
  path: string;
  /** Set when it is certain that no client loads the model, which is then left out of the pack. */
  everyClient?: true;
}

const AXIS_NAMES = ['x', 'y', 'z'];
const GUI_LIGHTS = ['front', 'side'];

/** Why a client would refuse an item model. */
export function displayFaults(json: JsonObject, version: JavaVersion): DisplayFault[] {
  const textures = readObject(json.textures);
  const ids = Object.values(textures);
  const itemTextures = ids.filter((id) => /^([^:]*:)?item\//.test(readText(id))).length;
  // A face without a texture takes the game's placeholder, which is in the block atlas.
  const mixesAtlases = (name: string): boolean => itemTextures > 0 && !Object.hasOwn(textures, name.replace('#', ''));

  const faults = readList(json.elements)
    .map(readObject)
    .flatMap((element, index) => {
      const path = `elements[${index}]`;
      return [
        ...cornerFaults(element.from, `${path}.from`),
        ...cornerFaults(element.to, `${path}.to`),
        ...(element.rotation ? rotationFaults(readObject(element.rotation), `${path}.rotation`, version) : []),
        ...Object.entries(readObject(element.faces)).flatMap(([side, face]) => [
          ...unknownWord(side, SIDES, 'a side', `${path}.faces`),
          ...faceFaults(readObject(face), `${path}.faces.${side}`, mixesAtlases),
        ]),
      ];
    });
  if (itemTextures > 0 && itemTextures < ids.length) {
    faults.push({ path: 'textures', reason: 'it mixes item textures with others, which clients from 1.21.11 refuse' });
  }
  return [...faults, ...unknownWord(json.gui_light ?? 'side', GUI_LIGHTS, '"front" or "side"', 'gui_light')];
}

function unknownWord(value: unknown, known: readonly string[], what: string, path: string): DisplayFault[] {
  return known.includes(readText(value)) ? [] : [{ path, reason: `${quote(readText(value))} is not ${what}` }];
}

function cornerFaults(value: unknown, path: string): DisplayFault[] {
  const point = readList(value).map((coordinate) => plainNumber(coordinate) ?? NaN);
  if (point.length !== 3 || point.some(Number.isNaN)) {
    return [{ path, reason: 'a cube’s corner is not three numbers', everyClient: true }];
  }
  return point.every(isInRange) ? [] : [{ path, reason: 'a cube leaves −16…32', everyClient: true }];
}

function rotationFaults({ axis, angle }: JsonObject, path: string, version: JavaVersion): DisplayFault[] {
  const allowed = axis === undefined ? version.rotation === 'any' : isAllowed([Number(angle), 0, 0], version.rotation);
  if (!allowed) return [{ path, reason: `a cube’s rotation is too new for ${version.name}` }];
  return axis === undefined ? [] : unknownWord(axis, AXIS_NAMES, 'an axis', `${path}.axis`);
}

function faceFaults(
  { uv, texture }: JsonObject,
  path: string,
  mixesAtlases: (name: string) => boolean,
): DisplayFault[] {
  const faults: DisplayFault[] = [];
  const corners = readList(uv).map((value) => plainNumber(value) ?? NaN);
  if (uv !== undefined && (corners.length !== 4 || corners.some(Number.isNaN))) {
    faults.push({ path: `${path}.uv`, reason: 'a UV is not four numbers' });
  } else if (corners.some((value) => value < 0 || value > 16)) {
    faults.push({ path: `${path}.uv`, reason: 'a UV leaves 0…16, which clients from 26.1 refuse' });
  }
  if (typeof texture !== 'string') {
    faults.push({ path: `${path}.texture`, reason: 'a face names no texture' });
  } else if (mixesAtlases(texture)) {
    const reason = 'a face has no texture beside item textures, which clients from 1.21.11 refuse';
    faults.push({ path: `${path}.texture`, reason });
  }
  return faults;
}
