import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import { formatBytes } from '#core/problems/wording';
import { drawnFrames, type Film, type Onlooker } from '../viewport/capture/film';
import { PICTURE_FORMATS } from './choices';
import type { Ground } from './ground';

const MOST_BYTES = 100e6;
const SAMPLED_PIXELS = 2 ** 20;
/** The ground's place in the palette, where it keeps its exact colour. */
const GROUND = 0;

type Palette = ReturnType<typeof quantize>;

/** A GIF that repeats. The film is drawn twice, first to choose one palette for all of it, so that nothing flickers. */
export async function gifOf(film: Film, ground: Ground, { onprogress, signal }: Onlooker): Promise<Blob> {
  const { width, height } = film.canvas;
  const transparent = typeof ground === 'string';
  const groundColour = transparent ? ([0, 0, 0] as const) : ground;
  const groundPixel = transparent ? 0 : new Uint32Array(Uint8Array.of(...ground, 255).buffer)[0]!;

  const colours = await coloursOf(film, groundPixel, { signal, onprogress: (done) => onprogress(done / 2) });
  const palette = [groundColour, ...colours];
  const indexOf = colourFinder(palette, transparent ? GROUND + 1 : GROUND);
  const indices = new Uint8Array(width * height);
  const delay = 1000 / PICTURE_FORMATS.gif.framesPerSecond;
  const gif = GIFEncoder();
  for await (const frame of drawnFrames(film, { signal, onprogress: (done) => onprogress((1 + done) / 2) })) {
    const pixels = pixelsOf(film);
    for (let at = 0; at < pixels.length; at++) indices[at] = pixels[at] === groundPixel ? GROUND : indexOf(pixels[at]!);
    gif.writeFrame(indices, width, height, { palette: frame === 0 ? palette : undefined, delay, transparent });
    if (gif.bytesView().length > MOST_BYTES)
      throw new Error(`The GIF would pass ${formatBytes(MOST_BYTES)}. Choose a smaller size, or MP4.`);
  }
  gif.finish();
  return new Blob([gif.bytesView()], { type: 'image/gif' });
}

/** The 255 colours that best stand for all but the ground. */
async function coloursOf(film: Film, groundPixel: number, onlooker: Onlooker): Promise<Palette> {
  const perFrame = Math.ceil(SAMPLED_PIXELS / film.frames);
  const samples = new Uint32Array(perFrame * film.frames);
  let count = 0;
  for await (const frame of drawnFrames(film, onlooker)) {
    const shown = pixelsOf(film).filter((pixel) => pixel !== groundPixel);
    const step = Math.ceil(shown.length / perFrame);
    for (let at = frame % step; at < shown.length; at += step) samples[count++] = shown[at]!;
  }
  return quantize(new Uint8Array(samples.slice(0, Math.max(1, count)).buffer), 255);
}

/** The library's own lookup answers by the first similar colour that it met in that frame, which flickers. */
function colourFinder(palette: Palette, first: number): (pixel: number) => number {
  const usable = palette.slice(first);
  const known = new Int16Array(2 ** 18).fill(-1);
  return (pixel) => {
    // Six bits of each channel.
    const key = ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
    if (known[key] === -1) {
      const colour = [0, 6, 12].map((shift) => ((key >> shift) & 0x3f) * 4 + 1.5);
      known[key] = first + nearestColorIndex(usable, colour);
    }
    return known[key]!;
  };
}

const pixelsOf = ({ canvas }: Film): Uint32Array =>
  new Uint32Array(canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
