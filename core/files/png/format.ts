// What reading and writing a PNG share.

export const PNG_SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
export const COLOUR_TYPE = { grey: 0, rgb: 2, palette: 3, greyAlpha: 4, rgba: 6 } as const;
export const FILTER = { none: 0, left: 1, above: 2, average: 3, paeth: 4 } as const;

/** Whichever neighbour lies nearest to `left + above - corner`. */
export function paeth(left: number, above: number, corner: number): number {
  const offLeft = Math.abs(above - corner);
  const offAbove = Math.abs(left - corner);
  const offCorner = Math.abs(left + above - 2 * corner);
  return offLeft <= offAbove && offLeft <= offCorner ? left : offAbove <= offCorner ? above : corner;
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
