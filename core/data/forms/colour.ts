import { clamp, round } from '../../base/math/scalar';

/** Each channel is from 0 to 1. */
export type Channels = readonly number[];

const hexByte = (fraction: number): string =>
  Math.round(255 * clamp(fraction, 0, 1))
    .toString(16)
    .padStart(2, '0');

export const hexOf = (channels: Channels): string => `#${channels.map(hexByte).join('')}`;

/** The channels of `#rrggbb` or `#aarrggbb` in the order written, or nothing for other text. */
export function channelsOf(hex: string): Channels | undefined {
  if (!/^#(?:[0-9a-f]{2}){3,4}$/i.test(hex)) return undefined;
  return hex.match(/\w\w/g)!.map((byte) => round(parseInt(byte, 16) / 255));
}
