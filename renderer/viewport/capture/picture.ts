import type { Surface } from '../surface';
import { Sheet } from './sheet';

/** A PNG of the panes at a time on the clock. */
export function pictureOf(surface: Surface, time: number): Promise<Blob> {
  const sheet = new Sheet(surface);
  sheet.draw(time);
  surface.invalidate();
  return pngOf(sheet.canvas);
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('There is no picture to save.')))),
  );
}
