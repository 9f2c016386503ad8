// The presets' textures. Grey, so that the effect's tint colours them, and never translucent, which Java would lose.
import type { Image } from '../files/host';
import { blankImage } from '../files/image';

/** Square. A space is clear. */
export type SpriteArt = readonly string[];

const SHADES: Record<string, number> = { '#': 255, '+': 215, '-': 170 };

export function paintSprite(rows: SpriteArt): Image {
  const image = blankImage(rows.length, rows.length);
  for (const [index, mark] of [...rows.join('')].entries()) {
    const shade = SHADES[mark];
    if (shade !== undefined) image.pixels.set([shade, shade, shade, 255], index * 4);
  }
  return image;
}

// prettier-ignore
export const SPRITES = {
  cloud: [
    '   ##   ',
    ' ######+',
    '#######+',
    '######++',
    '+####++-',
    '++#+++--',
    ' ++++-- ',
    '  ----  ',
  ],
  tongue: [
    '    -   ',
    '   -+   ',
    '  -++-  ',
    '  +##+  ',
    ' -+##+- ',
    ' +####+ ',
    ' -####- ',
    '  -++-  ',
  ],
  cross: [
    '   --   ',
    '   ++   ',
    '   ##   ',
    '-+####+-',
    '-+####+-',
    '   ##   ',
    '   ++   ',
    '   --   ',
  ],
  orb: [
    '        ',
    '  -++-  ',
    ' -+##+- ',
    ' +####+ ',
    ' +####+ ',
    ' -+##+- ',
    '  -++-  ',
    '        ',
  ],
  diamond: [
    '   ++   ',
    '  +##+  ',
    ' +#--#+ ',
    '+#-  -#+',
    '+#-  -#+',
    ' +#--#+ ',
    '  +##+  ',
    '   ++   ',
  ],
} satisfies Record<string, SpriteArt>;
