import { freeName } from '#core/create/names';
import { folded, folderOf, nameOf } from '#core/files/paths';
import type { Animation, ParticleKey } from '#core/model/animation';
import { effectName, effectPaths } from '#core/server/effects/search';
import type { Preview } from '#core/views/preview';

type Keyed = Pick<Preview, 'source' | 'effects'>;

/** The keys that start the effect in this file. */
export function keysPlaying(file: string, { source, effects }: Keyed): { animation: Animation; key: ParticleKey }[] {
  const names = new Set(effects.effects.filter((effect) => effect.file === file).map(({ name }) => name));
  return source.animations.flatMap((animation) =>
    animation.particleKeys.filter(({ effect }) => names.has(effect)).map((key) => ({ animation, key })),
  );
}

/** What a key must say to lead to this file. Nothing if the server would not look there, or would find another first. */
export function keyNaming(
  file: string,
  preview: Keyed,
  effectFiles: readonly string[],
): Pick<ParticleKey, 'effect' | 'file'> | undefined {
  const model = preview.source.file;
  const paths = effectPaths(model, { effect: '', file: nameOf(file) }).map(folded);
  const earlier = paths.slice(0, Math.max(0, paths.indexOf(folded(file))));
  if (!paths.includes(folded(file)) || effectFiles.some((other) => earlier.includes(folded(other)))) return undefined;
  const isTaken = (wanted: string): boolean => preview.effects.effects.some(({ name }) => name === wanted);
  return {
    effect: keysPlaying(file, preview)[0]?.key.effect ?? freeName(effectName(file), isTaken),
    file: file.slice(folderOf(model).length).replace(/^\//, ''),
  };
}
