// What a model plays, on the stage and in a picture.
import { type Animation, durationInTicks } from '#core/model/animation';
import { stripTicks } from '#core/views/faces/strip';
import { servedAnimation } from '#core/views/playback/animations';
import type { PlayRequest } from '#core/views/playback/playback';
import type { Preview } from '#core/views/preview';
import { meshOf } from '../viewport/meshes';

/** A file's first animation may well be its death. */
const LIKELIEST = [/(^|[^a-z])idle$/i, /(^|[^a-z])idle/i, /(^|[^a-z])walk/i];

/** The animation that stands for a model until another is chosen. */
export function firstShown(animations: readonly Animation[]): Animation | undefined {
  const moving = animations.filter((animation) => durationInTicks(animation) > 0);
  return LIKELIEST.flatMap((pattern) => moving.filter(({ name }) => pattern.test(name)))[0] ?? moving[0];
}

export function playRequestFor(preview: Preview, { index }: Animation, looping: boolean, base?: string): PlayRequest {
  const served = servedAnimation(preview, index);
  return { kind: 'animation', index, looping, ticks: served && durationInTicks(served), base };
}

/** Flipbooks play on a model that is otherwise still. */
export function flipbookTicks(preview: Preview): number {
  return Math.max(0, ...meshOf('java', preview)!.textures.map(({ strip }) => (strip ? stripTicks(strip) : 0)));
}
