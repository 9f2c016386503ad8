import { clamp } from '../../base/math/scalar';
import { ONE, perAxis, type Vec3 } from '../../base/math/vector';
import { isObject, type JsonObject } from '../../files/json';
import { plainNumber, readFlag, readList, readNumber, readObject, readText, readVector } from '../../files/json-values';
import { quote } from '../../problems/wording';
import { type Cube, FULL_LIGHT, type Side, SIDES, type UvRect } from '../model';
import { hasGap, isOlderThan, noteGaps, type ReadContext } from './reading';

export function readCube(element: JsonObject, reading: ReadContext): Cube {
  const name = readText(element.name, 'cube');
  const what = (): string => `cube ${quote(name)}`;
  const cube: Cube = {
    name,
    uuid: readText(element.uuid),
    from: readVector(element.from, what),
    to: readVector(element.to, what),
    origin: readVector(element.origin, what),
    rotation: readVector(element.rotation, what),
    inflate: readNumber(element.inflate, 0, what),
    stretch: readVector(element.stretch, what, ONE),
    rescale: reading.format === 'java_block' && readFlag(element.rescale),
    visible: readFlag(element.visibility, true),
    exported: readFlag(element.export, true),
    boxUv: readFlag(element.box_uv, reading.boxUv),
    faces: {},
  };
  const place = { cube: name, cubeUuid: cube.uuid };
  noteGaps(reading, [element.from, element.to, element.origin, element.rotation], what, place);

  const lightEmission = clamp(Math.round(plainNumber(element.light_emission) ?? 0), 0, FULL_LIGHT);
  if (lightEmission > 0) cube.lightEmission = lightEmission;
  // Old files with box UV say that a cube is mirrored by turning `shade` off. Saved again, they keep both.
  const shade = readFlag(element.shade, true);
  const mirrored = readFlag(element.mirror_uv) || (reading.boxUv && isOlderThan(reading, 4, 5) && !shade);
  if (!shade && !(cube.boxUv && mirrored)) cube.unshaded = true;

  const unfolded = cube.boxUv && unfoldBox(cube, readVector(element.uv_offset, what), mirrored);
  const faces = readObject(element.faces);
  for (const side of SIDES) {
    // Box UV needs no stored faces, and old files have none.
    const face = unfolded && element.faces === undefined ? {} : faces[side];
    if (!isObject(face) || face.texture === null) continue;
    if (typeof face.texture === 'string' || typeof face.texture === 'boolean') {
      reading.flaws.push({
        kind: 'face-texture',
        reason: 'a face’s texture is not a number',
        place: { ...place, face: side },
      });
    }
    const texture = textureIndex(face.texture, reading);
    if (texture !== undefined && hasGap(face.uv, 4)) noteGaps(reading, [face.uv], what, { ...place, face: side }, 4);
    const quarterTurns = unfolded ? 0 : Math.round(readNumber(face.rotation, 0, what) / 90);
    const rotation = (quarterTurns & 3) * 90;
    const uv = unfolded ? unfolded[side] : readUv(face.uv, what);
    cube.faces[side] = texture === undefined ? { uv, rotation } : { uv, rotation, texture };
  }
  return cube;
}

function readUv(value: unknown, what: () => string): UvRect {
  const list = readList(value);
  return [
    readNumber(list[0], 0, what),
    readNumber(list[1], 0, what),
    readNumber(list[2], 0, what),
    readNumber(list[3], 0, what),
  ];
}

export function textureIndex(value: unknown, { textureUuids, singleTexture }: ReadContext): number | undefined {
  const index = singleTexture ? 0 : (plainNumber(value) ?? (value ? textureUuids.indexOf(readText(value)) : -1));
  return index in textureUuids ? index : undefined;
}

/** Box UV: the six faces laid out from one offset, in whole pixels. */
function unfoldBox({ from, to }: Cube, [u, v]: Vec3, mirrored: boolean): Record<Side, UvRect> {
  const [width, height, depth] = perAxis((axis) => Math.floor(to[axis] - from[axis] + 1e-7));
  const rect = (left: number, top: number, across: number, down: number): UvRect =>
    mirrored
      ? [u + left + across, v + top, u + left, v + top + down]
      : [u + left, v + top, u + left + across, v + top + down];
  const first = rect(0, depth, depth, height);
  const third = rect(depth + width, depth, depth, height);
  return {
    east: mirrored ? third : first,
    north: rect(depth, depth, width, height),
    west: mirrored ? first : third,
    south: rect(2 * depth + width, depth, width, height),
    up: rect(depth + width, depth, -width, -depth),
    down: rect(depth + 2 * width, 0, -width, depth),
  };
}
