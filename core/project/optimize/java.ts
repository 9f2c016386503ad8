import { round } from '../../base/math/scalar';
import type { Image } from '../../files/host';
import { folderOf } from '../../files/paths';
import { textOf } from '../../files/text';
import { spriteOf as idIn } from '../../pack/java/texture-slots';
import { ASSETS, type PackFiles, jsonBytes, resourcePath } from '../../pack/layout';
import { type ImageReader, hasArea, isClear } from './images';

/** Rounding may move a UV by this much of a texel. */
const UV_TOLERANCE = 0.002;

interface BoneModel {
  textures: Record<string, string>;
  elements: { from: number[]; to: number[]; faces: Record<string, Face> }[];
}

interface Face {
  uv: number[];
  texture: string;
}

interface Sprite {
  image: Image;
  /** The image's own, unless it is a flipbook. */
  frame: [width: number, height: number];
}

/** A model's bones without the faces that never show, and without the textures that nothing uses then. */
export function trimJava(id: string, files: PackFiles, readImage: ImageReader): PackFiles {
  const sprites = new Map<string, Sprite | undefined>();
  const spriteOf = (texture: string): Sprite | undefined =>
    (sprites.has(texture) ? sprites : sprites.set(texture, readSprite(texture, files, readImage))).get(texture);

  const trimmed = Object.entries(files).map(([path, bytes]): [string, Uint8Array] => {
    const isBone = folderOf(path) === `${ASSETS}models/${id}` && path !== `${ASSETS}models/display/${id}.json`;
    return [path, isBone ? jsonBytes(trimBone(JSON.parse(textOf(bytes)) as BoneModel, spriteOf)) : bytes];
  });

  const used = new Set(
    trimmed.flatMap(([path, bytes]) => (path.startsWith(`${ASSETS}models/`) ? texturesOf(bytes) : [])),
  );
  // An empty .mcmeta stays, since it is there to replace the server's.
  const isUnused = (path: string): boolean =>
    path.startsWith(`${ASSETS}textures/entity/${id}/`) &&
    !used.has(path.replace(/\.mcmeta$/, '')) &&
    (path.endsWith('.png') || animationIn(files[path]) !== undefined);
  return Object.fromEntries(trimmed.filter(([path]) => !isUnused(path)));
}

function trimBone(model: BoneModel, spriteOf: (texture: string) => Sprite | undefined): BoneModel {
  const textures: Record<string, string> = {};
  const elements = model.elements.flatMap((element) => {
    const size = element.to.map((end, axis) => end - element.from[axis]!);
    const faces = Object.entries(element.faces).flatMap(([side, face]): [string, Face][] => {
      const key = face.texture.slice(1);
      const sprite = spriteOf(model.textures[key]!);
      if (!hasArea(side, size) || (sprite && isAlwaysClear(sprite, face.uv))) return [];
      textures[key] = model.textures[key]!;
      return [[side, sprite ? { ...face, uv: face.uv.map((at, i) => shortest(at, sprite.frame[i % 2]!)) } : face]];
    });
    return faces.length > 0 ? [{ ...element, faces: Object.fromEntries(faces) }] : [];
  });
  const particle = Object.values(textures)[0] ?? model.textures.particle;
  return { ...model, textures: particle ? { ...textures, particle } : textures, elements };
}

function animationIn(mcmeta: Uint8Array | undefined): { width?: number; height?: number } | undefined {
  return mcmeta && (JSON.parse(textOf(mcmeta)) as { animation?: object }).animation;
}

function readSprite(texture: string, files: PackFiles, readImage: ImageReader): Sprite | undefined {
  const path = resourcePath('textures', texture);
  const image = readImage(files[path]);
  const animation = animationIn(files[`${path}.mcmeta`]);
  if (!image || !animation) return image && { image, frame: [image.width, image.height] };
  const side = Math.min(image.width, image.height);
  return { image, frame: [animation.width ?? side, animation.height ?? side] };
}

function isAlwaysClear({ image, frame }: Sprite, uv: number[]): boolean {
  for (let top = 0; top < image.height; top += frame[1]) {
    for (let left = 0; left < image.width; left += frame[0]) {
      const corners = uv.map((at, i) => (at * frame[i % 2]!) / 16 + (i % 2 ? top : left));
      if (!isClear(image, corners)) return false;
    }
  }
  return true;
}

function shortest(uv: number, texels: number): number {
  const candidates = [0, 1, 2, 3, 4].map((places) => round(uv, places));
  return candidates.find((short) => (Math.abs(short - uv) * texels) / 16 <= UV_TOLERANCE) ?? uv;
}

function texturesOf(model: Uint8Array): string[] {
  const { textures = {} } = JSON.parse(textOf(model)) as { textures?: Record<string, unknown> };
  return Object.values(textures).map((texture) => resourcePath('textures', idIn(texture)));
}
