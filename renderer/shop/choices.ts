import * as v from 'valibot';
import { TICKS_PER_SECOND } from '#core/model/animation';
import { VIEWS } from '#core/views/playback/playback';
import { Preference, type Shelf } from '../ui/preference.svelte';
import { FRAMES_PER_SECOND } from '../viewport/capture/frame-times';

export const MOTION_NAMES = { still: 'Still', turntable: 'Turntable', animation: 'Animation' } as const;

/** A GIF counts in hundredths of a second, which a tick fits and a thirtieth does not. */
export const PICTURE_FORMATS = {
  png: { name: 'PNG', longestSide: 4096, framesPerSecond: 0 },
  mp4: { name: 'MP4', longestSide: 1920, framesPerSecond: FRAMES_PER_SECOND },
  gif: { name: 'GIF', longestSide: 1080, framesPerSecond: TICKS_PER_SECOND },
} as const;
export type PictureFormat = keyof typeof PICTURE_FORMATS;
const SHORTEST_SIDE = 64;

const Stored = v.object({
  view: v.picklist(VIEWS),
  motion: v.picklist(['still', 'turntable', 'animation']),
  /** For what moves. A still is a PNG. */
  film: v.picklist(['mp4', 'gif']),
  width: v.number(),
  height: v.number(),
  clear: v.boolean(),
  colour: v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i)),
  /** Whether to take all of a package's models: the project's, or with a `profile` that profile's. */
  all: v.boolean(),
  profile: v.nullable(v.string()),
});
export type ShopChoices = v.InferOutput<typeof Stored>;

const USUAL: ShopChoices = {
  view: 'java',
  motion: 'still',
  film: 'gif',
  width: 1080,
  height: 1080,
  clear: true,
  colour: '#2b2f3a',
  all: false,
  profile: null,
};

export const rememberedChoices = (shelf?: Shelf): Preference<ShopChoices> =>
  new Preference('shop.choices', Stored, USUAL, shelf);

/** All that decides a model's picture. */
export interface Shot extends Omit<ShopChoices, 'all' | 'profile'> {
  /** A name, or null for the rest pose. A model that lacks it plays the one that the stage would open with. */
  animation: string | null;
  /** How far through the animation a still is taken, from 0 to 1. */
  moment: number;
  /** From the model to the camera. */
  direction: readonly [number, number, number];
}

export const formatOf = ({ motion, film }: Pick<Shot, 'motion' | 'film'>): PictureFormat =>
  motion === 'still' ? 'png' : film;

/** Why a picture cannot have this size. */
export function sizeFault(shot: Pick<Shot, 'motion' | 'film' | 'width' | 'height'>): string | undefined {
  const format = formatOf(shot);
  const { name, longestSide } = PICTURE_FORMATS[format];
  const sides = [shot.width, shot.height];
  if (!sides.every((side) => Number.isInteger(side) && side >= SHORTEST_SIDE && side <= longestSide))
    return `For ${name}, give whole sides from ${SHORTEST_SIDE} to ${longestSide} pixels.`;
  return format === 'mp4' && sides.some((side) => side % 2 === 1) ? 'The sides of an MP4 must be even.' : undefined;
}
