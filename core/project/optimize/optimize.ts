// Makes a model's files smaller, and leaves its picture as it is.
import type { Conversion } from '../../convert/conversion';
import type { Codecs } from '../../files/host';
import { type PackFiles, resourcePath } from '../../pack/layout';
import { trimBedrock } from './bedrock';
import { type ImageReader, imageReader } from './images';
import { trimJava } from './java';

export function optimize(conversion: Conversion, codecs: Codecs): Conversion {
  const { id, summary } = conversion;
  if (!summary) return conversion;
  const readImage = imageReader(codecs);
  const files = recompress(trimFiles(id, conversion.files, readImage), readImage, codecs);
  const wasDropped = (path: string): boolean => path in conversion.files && !(path in files);
  const atlasTextures = summary.atlasTextures.filter((texture) => !wasDropped(resourcePath('textures', texture)));
  return { ...conversion, files, summary: { ...summary, atlasTextures } };
}

/** All of `optimize` that changes what a client reads. Previews stop here, since the rest only packs the same pixels. */
export function trimFiles(id: string, files: PackFiles, readImage: ImageReader): PackFiles {
  return trimBedrock(id, trimJava(id, files, readImage), readImage);
}

function recompress(files: PackFiles, readImage: ImageReader, codecs: Codecs): PackFiles {
  const pngs = new Set(Object.keys(files).flatMap((path) => (path.endsWith('.png') ? [files[path]!] : [])));
  const smaller = new Map<Uint8Array, Uint8Array>();
  for (const png of pngs) {
    const image = readImage(png);
    const candidate = image && codecs.encodeSmallestPng(image);
    if (candidate && candidate.length < png.length) smaller.set(png, candidate);
  }
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, smaller.get(bytes) ?? bytes]));
}
