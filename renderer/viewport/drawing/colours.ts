import { Color, SRGBColorSpace } from 'three';
import { theme } from '../../ui/theme.svelte';
import type { Tone } from '../../ui/tone';
import type { Tint } from './bone-table';

/** A colour of the theme, for a shader. Reactive. */
export function tintOf(tone: Tone | 'text', amount = 1): Tint {
  const { r, g, b } = new Color(theme.colour(`--${tone}`)).getRGB({ r: 0, g: 0, b: 0 }, SRGBColorSpace);
  return [r, g, b, amount];
}
