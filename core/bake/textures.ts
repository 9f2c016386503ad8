// The server reads a texture right only if its UV size is its size in pixels, and its frames are square and in order.
import { greatestCommonDivisor } from '../base/math/scalar';
import type { Codecs } from '../files/host';
import { blankImage, resized, rowsOf } from '../files/image';
import { LIMITS } from '../files/limits';
import { drawnFaces, frameSize, uvIn } from '../model/faces';
import { stepsOf } from '../model/flipbook';
import { type Cube, type Face, SIDES, type Texture } from '../model/model';
import { nameDispenser } from '../model/names';

/** A smaller texture would lower the mipmap levels of the whole block atlas. */
const BLANK_SIDE = 16;
const LARGEST_SQUARE_FRAME = 512;

export class BakedTextures {
  /** In the source's order, which display models rely on. A transparent one follows if any face needs it. */
  readonly textures: Texture[];
  private blank?: Face;

  constructor(
    private readonly source: readonly Texture[],
    private readonly codecs: Codecs,
  ) {
    // An unreadable texture keeps its place: the server would shift the sizes of those after it.
    const kept = source.some(({ image }) => image) ? source : [];
    this.textures = kept.map((texture) =>
      texture.image ? inPixels(squared(texture, codecs)) : this.transparent(texture.packName, texture.id),
    );
  }

  /** The cube with its UVs in the new units, and a transparent face wherever it had none: the server breaks on a gap. */
  repaint(cube: Cube): Cube {
    const faces: Cube['faces'] = {};
    for (const { side, uv, texture, rotation } of drawnFaces(cube, this.source)) {
      const { uvWidth, uvHeight } = this.textures[texture]!;
      faces[side] = { uv: uvIn(uvWidth, uvHeight, uv, this.source[texture]!), texture, rotation };
    }
    for (const side of SIDES) faces[side] ??= this.blankFace();
    return { ...cube, faces };
  }

  private blankFace(): Face {
    if (!this.blank) {
      const name = nameDispenser(this.textures.map(({ packName }) => packName))('blank');
      this.blank = { uv: [4, 4, 12, 12], texture: this.textures.push(this.transparent(name)) - 1, rotation: 0 };
    }
    return this.blank;
  }

  private transparent(name: string, id = name): Texture {
    const image = {
      png: this.codecs.encodePng(blankImage(BLANK_SIDE, BLANK_SIDE)),
      width: BLANK_SIDE,
      height: BLANK_SIDE,
    };
    const onServer = { rejected: false };
    return { name, id, packName: name, image, uvWidth: BLANK_SIDE, uvHeight: BLANK_SIDE, onServer };
  }
}

function inPixels(texture: Texture): Texture {
  const [uvWidth, uvHeight] = frameSize(texture);
  return { ...texture, uvWidth, uvHeight };
}

/** A flipbook with its texels repeated until its frames are square, and with those frames in the order of play. */
function squared(texture: Texture, codecs: Codecs): Texture {
  const { flipbook } = texture;
  const [width, height] = frameSize(texture);
  if (!flipbook || (width === height && !flipbook.order)) return texture;

  const order = stepsOf(flipbook).map(({ frame }) => frame);
  const side = (width * height) / greatestCommonDivisor(width, height);
  if (side > Math.max(LARGEST_SQUARE_FRAME, width, height) || side * order.length > LIMITS.imageSide) return texture;

  const source = codecs.decodePng(texture.image!.png);
  const strip = blankImage(side, side * order.length);
  order.forEach((frame, place) => {
    strip.pixels.set(resized(rowsOf(source, frame * height, height), side, side).pixels, place * side * side * 4);
  });
  const image = { png: codecs.encodePng(strip), width: strip.width, height: strip.height };
  return { ...texture, image, flipbook: { ...flipbook, frameCount: order.length, order: undefined } };
}
