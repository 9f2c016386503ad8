import type { Codecs } from '../../files/host';
import { resized } from '../../files/image';
import type { JsonObject } from '../../files/json';
import { plainNumber, readKeyword, readList, readNumber, readObject, readText } from '../../files/json-values';
import { LIMITS } from '../../files/limits';
import { pngSize } from '../../files/png/size';
import { quote } from '../../problems/wording';
import { checkLimit } from '../check-limit';
import type { Texture, TextureImage } from '../model';
import { packNamesOf } from '../names';
import { readFlipbook, readFrameTime } from './flipbook';
import type { ReadContext } from './reading';

const DEFAULT_UV_SIZE = 16;
const BLOCK_FORMATS = ['java_block', 'bedrock_block'];

export function readTextures(document: JsonObject, reading: ReadContext, codecs: Codecs): Texture[] {
  const list = readList(document.textures).map(readObject);
  checkLimit(list.length, LIMITS.textures, 'textures');
  const resolution = readObject(document.resolution);
  const packNames = packNamesOf(list.map((json) => readText(json.name)));
  let pixels = 0;

  return list.map((json, index) => {
    const name = readText(json.name);
    const size = (own: unknown, project: unknown): number => {
      const what = (): string => `the UV size of texture ${quote(name)}`;
      const sizes = [reading.uvSizePerTexture ? own : undefined, project].map((value) => readNumber(value, 0, what));
      return sizes.find((value) => value > 0) ?? DEFAULT_UV_SIZE;
    };
    const texture: Texture = {
      name,
      id: readText(json.id, `${index}`),
      packName: packNames[index]!,
      uvWidth: size(json.uv_width, resolution.width),
      uvHeight: size(json.uv_height, resolution.height),
      ...readDrawing(json, reading),
      onServer: sizeOnServer(json),
    };

    const source = readText(json.source);
    const png = codecs.decodeBase64(source.slice(source.indexOf(',') + 1));
    const imageSize = pngSize(png);
    if (!imageSize) return texture;
    checkLimit(Math.max(imageSize.width, imageSize.height), LIMITS.imageSide, 'pixels along a texture’s side');
    checkLimit((pixels += imageSize.width * imageSize.height), LIMITS.imagePixels, 'pixels in its textures');
    if (!codecs.isWholePng(png)) return texture;

    const image = { png, ...imageSize };
    const frameCount = Math.ceil(texture.uvWidth / texture.uvHeight / (image.width / image.height) - 0.05);
    if (frameCount <= 1 || frameCount > image.height) return { ...texture, image };
    return {
      ...texture,
      image: withWholeFrames(image, frameCount, codecs),
      flipbook: readFlipbook(json, frameCount, reading),
      onServer: { ...texture.onServer, frameTicks: readFrameTime(json) },
    };
  });
}

function readDrawing(json: JsonObject, reading: ReadContext): Pick<Texture, 'renderMode' | 'oneSided'> {
  const mode = readKeyword(json.render_mode);
  const sides = readKeyword(json.render_sides);
  return {
    ...((mode === 'emissive' || mode === 'additive') && { renderMode: mode }),
    ...((sides === 'front' || (sides !== 'double' && BLOCK_FORMATS.includes(reading.format))) && { oneSided: true }),
  };
}

function sizeOnServer(json: JsonObject): Texture['onServer'] {
  if (json.height === undefined) return { rejected: false };
  const [height, uvWidth, uvHeight] = [json.height, json.uv_width, json.uv_height].map(plainNumber);
  if (height === undefined || uvWidth === undefined || uvHeight === undefined) return { rejected: true };
  return { rejected: false, declared: { height, uvWidth, uvHeight } };
}

/** Java refuses a strip that its frames do not divide, so rows are repeated until they do. */
function withWholeFrames(image: TextureImage, frameCount: number, codecs: Codecs): TextureImage {
  if (image.height % frameCount === 0) return image;
  const exact = [2, 3, 4, 5, 6, 7, 8]
    .map((repeat) => image.height * repeat)
    .find((rows) => rows % frameCount === 0 && rows <= LIMITS.imageSide && rows * image.width <= LIMITS.imagePixels);
  const height = exact ?? image.height - (image.height % frameCount);
  return {
    png: codecs.encodePng(resized(codecs.decodePng(image.png), image.width, height)),
    width: image.width,
    height,
  };
}
