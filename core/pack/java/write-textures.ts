import type { Image } from '../../files/host';
import { paddedSide, padImage, padPng } from '../../files/png/pad';
import { frameSize } from '../../model/faces';
import { stepsOf } from '../../model/flipbook';
import type { Flipbook, Model, Texture } from '../../model/model';
import type { Paint } from '../../model/paint';
import { jsonBytes, type PackFiles, packFiles, resourceId, resourcePath } from '../layout';
import { glowImage, glowNames, solidImage } from './glow';
import { falselyAnimated } from './server-metadata';

export const textureId = (model: Model, { packName }: Pick<Texture, 'packName'>): string =>
  resourceId(`entity/${model.id}/${packName}`);

/** Every image is padded, so UVs take `paddedUvScale` of its frame's size. */
export function writeTextures(model: Model, paint: Paint): PackFiles {
  const glows = glowNames(model);
  const sprites = model.textures.flatMap((texture) => {
    const { image, packName, flipbook } = texture;
    if (!image) return [];
    const glow = glows.get(texture);
    if (!glow)
      return {
        texture,
        name: packName,
        png: padPng(image.png, paint.codecs, flipbook?.frameCount, () => paint.imageOf(texture)),
      };
    const as = (change: (image: Image) => Image): Uint8Array =>
      paint.codecs.encodePng(padImage(change(paint.imageOf(texture)), flipbook?.frameCount));
    return [
      { texture, name: packName, png: as(solidImage) },
      { texture, name: glow, png: as(glowImage) },
    ];
  });

  const files = packFiles();
  const pathOf = (packName: string): string => resourcePath('textures', textureId(model, { packName }));
  const stills = new Set(sprites.flatMap(({ texture, name }) => (texture.flipbook ? [] : `${name}.png`)));
  for (const file of falselyAnimated(model.textures, stills)) {
    files[`${pathOf(file.replace(/\.png$/, ''))}.mcmeta`] = jsonBytes({});
  }
  for (const { texture, name, png } of sprites) {
    files[pathOf(name)] = png;
    if (texture.flipbook) files[`${pathOf(name)}.mcmeta`] = jsonBytes(metadataJson(texture, texture.flipbook));
  }
  return files;
}

function metadataJson(texture: Texture, flipbook: Flipbook): object {
  const { frameTicks, order, stepTicks, interpolates } = flipbook;
  const [width, height] = frameSize(texture).map(paddedSide);
  const frames = stepsOf(flipbook).map(({ frame, ticks }) =>
    ticks === frameTicks ? frame : { index: frame, time: ticks },
  );
  return {
    animation: {
      frametime: frameTicks,
      ...(width !== height && { width, height }),
      ...((order ?? stepTicks) && { frames }),
      ...(interpolates && { interpolate: true }),
    },
  };
}
