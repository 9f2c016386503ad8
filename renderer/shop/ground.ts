import { formatOf, type Shot } from './choices';

/** A colour from 0 to 255, or none. `cut-out` is clear for a format in which a pixel is either there or not. */
export type Ground = readonly [red: number, green: number, blue: number] | 'clear' | 'cut-out';

export function groundOf(shot: Pick<Shot, 'motion' | 'film' | 'clear' | 'colour'>): Ground {
  const format = formatOf(shot);
  if (shot.clear && format !== 'mp4') return format === 'gif' ? 'cut-out' : 'clear';
  const rgb = parseInt(shot.colour.slice(1), 16);
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

/** Puts what `readPainted` gave on a ground, the top row first and with colours that are not multiplied by alpha. */
export function layOnGround(painted: Uint8Array, ground: Ground, out: Omit<ImageData, 'colorSpace'>): void {
  const { data, width, height } = out;
  const least = ground === 'cut-out' ? 128 : 1;
  for (let row = 0, to = 0; row < height; row++) {
    for (let from = (height - 1 - row) * width * 4, left = width; left > 0; left--, from += 4, to += 4) {
      const red = painted[from]!;
      const green = painted[from + 1]!;
      const blue = painted[from + 2]!;
      const alpha = painted[from + 3]!;
      if (typeof ground === 'string') {
        // Added light has colour and no alpha. It gets the least alpha that can carry it, so it darkens nothing much.
        const cover = Math.max(alpha, red, green, blue);
        const gain = cover < least ? 0 : 255 / cover;
        data[to] = red * gain;
        data[to + 1] = green * gain;
        data[to + 2] = blue * gain;
        data[to + 3] = ground === 'clear' ? cover : gain * 255;
      } else {
        const through = 1 - alpha / 255;
        data[to] = red + ground[0] * through;
        data[to + 1] = green + ground[1] * through;
        data[to + 2] = blue + ground[2] * through;
        data[to + 3] = 255;
      }
    }
  }
}
