import { round } from '../../base/math/scalar';
import type { Codecs } from '../../files/host';
import { blankImage } from '../../files/image';
import { paddedUvScale, padPng } from '../../files/png/pad';
import { pngSize } from '../../files/png/size';
import type { UvRect } from '../../model/model';
import { spriteCount, spriteSheetOf } from '../../particles/effect/sprites';
import { effectsOnJava, type ImportedEffect, readImported } from '../../server/effects/imported';
import { tintedItem, type WrittenModels } from '../java/write-bones';
import { jsonBytes, packFiles, resourcePath } from '../layout';
import { javaOnlyPath, spriteId, spriteTextureId } from './paths';

/** An item for each picture that a Java particle can show. */
export function writeSprites(modelId: string, effects: readonly ImportedEffect[], codecs: Codecs): WrittenModels {
  const files = packFiles();
  const textureIds: string[] = [];
  for (const effect of effectsOnJava(effects)) {
    const texture = spriteTextureId(modelId, effect);
    textureIds.push(texture);
    const png = effect.texture?.bytes ?? whiteSquare(codecs);
    const { width, height } = pngSize(png)!;
    const scale = paddedUvScale(width, height);
    files[resourcePath('textures', texture)] = padPng(png, codecs);
    files[javaOnlyPath(modelId, effect)] = jsonBytes({});

    const sheet = spriteSheetOf(readImported(effect, 'server'), effect.texture !== undefined);
    for (let sprite = 0; sprite < spriteCount(sheet); sprite++) {
      const id = spriteId(modelId, effect, sprite);
      files[resourcePath('items', id)] = jsonBytes(tintedItem(id));
      files[resourcePath('models', id)] = jsonBytes(spriteModel(texture, sheet.rectOf(sprite), scale));
    }
  }
  return { files, textureIds };
}

function spriteModel(texture: string, rect: UvRect, scale: readonly number[]): object {
  const [u1, v1, u2, v2] = rect.map((fraction, i) => round(16 * fraction * scale[i % 2]!, 5));
  const faces = {
    south: { uv: [u1, v1, u2, v2], texture: '#0', tintindex: 0 },
    north: { uv: [u2, v1, u1, v2], texture: '#0', tintindex: 0 },
  };
  return {
    textures: { 0: texture, particle: texture },
    elements: [{ from: [0, 0, 8], to: [16, 16, 8], shade: false, faces }],
  };
}

function whiteSquare(codecs: Codecs): Uint8Array {
  const image = blankImage(16, 16);
  image.pixels.fill(255);
  return codecs.encodePng(image);
}
