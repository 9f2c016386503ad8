// A display model without elements takes its UVs from its parent, so they cannot follow a padded texture.
import { remembered } from '../../base/remember';
import { resized } from '../../files/image';
import { paddedSide } from '../../files/png/pad';
import { frameSize } from '../../model/faces';
import type { Model, Texture } from '../../model/model';
import { nameDispenser } from '../../model/names';
import type { Paint } from '../../model/paint';

const MOST_EXACT_PIXELS = 1024 * 1024;

/** Gives each texture, or a copy that is stretched to need no padding: by a whole factor, unless that is very large. */
export function stretcher({ textures }: Model, paint: Paint): (texture: Texture) => Texture {
  const uniqueName = nameDispenser(textures.map(({ packName }) => packName));
  return remembered((texture: Texture): Texture => {
    const frame = frameSize(texture);
    if (frame.every(needsNoPadding)) return texture;
    const frames = texture.flipbook?.frameCount ?? 1;
    // One factor for both sides, since the game makes a flat item from square texels.
    const factor = [2, 4, 8, 16].find((times) => frame.every((side) => needsNoPadding(side * times)))!;
    const isSmall = frame[0] * frame[1] * frames * factor ** 2 <= MOST_EXACT_PIXELS;
    const sideOf = (side: number): number => (isSmall ? side * factor : paddedSide(side));
    const [width, height] = [sideOf(frame[0]), sideOf(frame[1]) * frames];
    const png = paint.codecs.encodePng(resized(paint.imageOf(texture), width, height));
    const packName = uniqueName(`${texture.packName}_item`);
    return { ...texture, name: packName, packName, image: { png, width, height }, onServer: { rejected: false } };
  });
}

const needsNoPadding = (side: number): boolean => side === paddedSide(side);
