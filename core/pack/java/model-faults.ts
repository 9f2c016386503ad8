// Why a Java client refuses an item model. One fault is enough, and the whole file is lost.
import { isObject, type JsonObject } from '../../files/json';
import { plainNumber, readList, readObject, readText } from '../../files/json-values';
import { FULL_LIGHT, SIDES } from '../../model/model';
import { quote } from '../../problems/wording';
import { isAllowed, isInRange } from './elements';
import { followTexture, spriteOf } from './texture-slots';
import { type JavaVersion, readsTextureObjects } from './versions';

export interface ModelFault {
  reason: string;
  /** The way to the value, such as `elements[2].from`. */
  path: string;
  /** Set when it is certain that no client loads the model, which is then left out of the pack. */
  everyClient?: true;
}

const AXIS_NAMES = ['x', 'y', 'z'];
const GUI_LIGHTS = ['front', 'side'];
const RESOURCE_ID = /^([a-z0-9_.-]*:)?[a-z0-9_./-]+$/;

/** The faults for which any client from `version` on refuses it. */
export function modelFaults(json: JsonObject, version: JavaVersion): ModelFault[] {
  const { parent, textures = {}, elements = [], display = {}, gui_light = 'side' } = json;
  return [
    ...(parent === undefined ? [] : idFaults(parent, 'parent')),
    ...unless(isObject(textures), 'textures', 'its textures are not listed by name'),
    ...unless(Array.isArray(elements), 'elements', 'its cubes are not a list'),
    ...unless(isObject(display), 'display', 'its display settings are not listed by place'),
    ...readList(elements).flatMap((element, i) => elementFaults(readObject(element), `elements[${i}]`, version)),
    ...textureFaults(readObject(textures), version),
    ...atlasFaults(json),
    ...Object.entries(readObject(display)).flatMap(([place, value]) => transformFaults(value, `display.${place}`)),
    ...unknownWord(gui_light, GUI_LIGHTS, '"front" or "side"', 'gui_light'),
  ];
}

function unless(isSound: boolean, path: string, reason: string): ModelFault[] {
  return isSound ? [] : [{ path, reason, everyClient: true }];
}

function unknownWord(value: unknown, known: readonly string[], what: string, path: string): ModelFault[] {
  if (known.includes(readText(value))) return [];
  return [{ path, reason: value === undefined ? `${what} is missing` : `${quote(readText(value))} is not ${what}` }];
}

const isNumber = (value: unknown): value is number => typeof value === 'number' && plainNumber(value) !== undefined;

const areNumbers = (value: unknown, count: number): value is number[] =>
  Array.isArray(value) && value.length === count && value.every(isNumber);

function idFaults(id: unknown, path: string): ModelFault[] {
  const isSound = typeof id === 'string' && RESOURCE_ID.test(id);
  return unless(isSound, path, `${quote(readText(id))} is not an id of a-z, 0-9, "_", "-", "." and "/"`);
}

function textureFaults(textures: JsonObject, version: JavaVersion): ModelFault[] {
  return Object.entries(textures).flatMap(([key, value]) => {
    const path = `textures.${key}`;
    const faults = spriteOf(value).startsWith('#') ? [] : idFaults(spriteOf(value), path);
    if (!isObject(value) || readsTextureObjects(version)) return faults;
    return [...faults, { path, reason: `a texture with options is too new for ${version.name}` }];
  });
}

function atlasFaults({ textures, elements, parent }: JsonObject): ModelFault[] {
  const sprites = Object.values(readObject(textures)).map(spriteOf);
  const ids = sprites.filter((id) => !id.startsWith('#'));
  const items = ids.filter((id) => /^([^:]*:)?item\//.test(id)).length;
  if (items === 0) return [];
  // A face without a texture takes the game's placeholder, which is in the block atlas.
  const faces = readList(elements).flatMap((element) => Object.values(readObject(readObject(element).faces)));
  const hasBare = !parent && faces.some((face) => !followTexture(textures, readText(readObject(face).texture)));
  if (items === ids.length && !hasBare) return [];
  return [{ path: 'textures', reason: 'it mixes item textures with others, which clients from 1.21.11 refuse' }];
}

function transformFaults(transform: unknown, path: string): ModelFault[] {
  if (!isObject(transform)) return unless(false, path, 'a display setting has no rotation, translation or scale');
  return ['rotation', 'translation', 'scale'].flatMap((part) => {
    const isSound = transform[part] === undefined || areNumbers(transform[part], 3);
    return unless(isSound, `${path}.${part}`, `a display ${part} is not three numbers`);
  });
}

function elementFaults(element: JsonObject, path: string, version: JavaVersion): ModelFault[] {
  const { from, to, rotation, shade = true, light_emission: light = 0 } = element;
  const faces = Object.entries(readObject(element.faces));
  const isLight = isNumber(light) && light >= 0 && light <= FULL_LIGHT;
  return [
    ...cornerFaults(from, `${path}.from`),
    ...cornerFaults(to, `${path}.to`),
    ...(rotation === undefined ? [] : rotationFaults(readObject(rotation), `${path}.rotation`, version)),
    ...unless(typeof shade === 'boolean', `${path}.shade`, '"shade" is not true or false'),
    ...unless(isLight, `${path}.light_emission`, `"light_emission" is not from 0 to ${FULL_LIGHT}`),
    ...unless(faces.length > 0, `${path}.faces`, 'a cube has no faces'),
    ...faces.flatMap(([side, face]) => [
      ...unknownWord(side, SIDES, 'a side', `${path}.faces`),
      ...faceFaults(readObject(face), `${path}.faces.${side}`),
    ]),
  ];
}

function cornerFaults(point: unknown, path: string): ModelFault[] {
  if (!areNumbers(point, 3)) return unless(false, path, 'a cube’s corner is not three numbers');
  return unless(point.every(isInRange), path, 'a cube leaves −16…32');
}

function rotationFaults(rotation: JsonObject, path: string, version: JavaVersion): ModelFault[] {
  const { origin, axis, angle, x = 0, y = 0, z = 0 } = rotation;
  const byAxis = axis !== undefined || angle !== undefined;
  const hasAngles = byAxis ? isNumber(angle) : AXIS_NAMES.some((name) => name in rotation) && areNumbers([x, y, z], 3);
  const isKnown = byAxis ? isAllowed([Number(angle), 0, 0], version.rotation) : version.rotation === 'any';
  return [
    ...unless(areNumbers(origin, 3), `${path}.origin`, 'a rotation’s origin is not three numbers'),
    ...unless(hasAngles, path, 'a rotation’s angle is not a number'),
    ...(hasAngles && !isKnown ? [{ path, reason: `a cube’s rotation is too new for ${version.name}` }] : []),
    ...(byAxis ? unknownWord(axis, AXIS_NAMES, 'an axis', `${path}.axis`) : []),
  ];
}

function faceFaults({ uv, texture, rotation = 0, tintindex = 0 }: JsonObject, path: string): ModelFault[] {
  const faults = [
    ...unless(isNumber(rotation) && rotation % 90 === 0, `${path}.rotation`, 'a face is not turned by quarters'),
    ...unless(isNumber(tintindex), `${path}.tintindex`, '"tintindex" is not a number'),
  ];
  if (uv !== undefined && !areNumbers(uv, 4)) {
    faults.push({ path: `${path}.uv`, reason: 'a UV is not four numbers' });
  } else if (uv?.some((value) => value < 0 || value > 16)) {
    faults.push({ path: `${path}.uv`, reason: 'a UV leaves 0…16, which clients from 26.1 refuse' });
  }
  if (typeof texture !== 'string') faults.push({ path: `${path}.texture`, reason: 'a face names no texture' });
  return faults;
}
