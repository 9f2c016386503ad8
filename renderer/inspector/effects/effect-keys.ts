import { round } from '#core/base/math/scalar';
import { freeName } from '#core/create/names';
import { folded, folderOf, nameOf } from '#core/files/paths';
import type { NewParticleKey } from '#core/fix/summaries';
import type { Animation, ParticleKey } from '#core/model/animation';
import { boundsOf, centreOf, spanOf } from '#core/model/geometry';
import type { Model } from '#core/model/model';
import { clean, isShownName, nameDispenser } from '#core/model/names';
import { locatorsOf, namedKeys } from '#core/server/effects/keys';
import { effectName, effectPaths } from '#core/server/effects/search';
import type { Preview } from '#core/views/preview';

type Keyed = Pick<Preview, 'source' | 'effects'>;

export interface PlacedKey {
  animation: Animation;
  key: ParticleKey;
}

/** The keys that start the effect in this file. */
export function keysPlaying(file: string, { source, effects }: Keyed): PlacedKey[] {
  const names = new Set(effects.effects.filter((effect) => effect.file === file).map(({ name }) => name));
  return source.animations.flatMap((animation) =>
    animation.particleKeys.filter(({ effect }) => names.has(effect)).map((key) => ({ animation, key })),
  );
}

/** Whether a key asks for this file, even while it is too broken to play. */
export const isKeyedIn = (file: string, { source }: Keyed): boolean =>
  source.animations
    .flatMap(namedKeys)
    .some((key) => effectPaths(source.file, key).some((path) => folded(path) === folded(file)));

export interface KeyPlace extends Pick<NewParticleKey, 'locator' | 'newLocator'> {
  label: string;
}

export const AT_ORIGIN: KeyPlace = { label: 'None: the model’s origin', locator: '' };

/** Where an effect can play: on each locator, at the origin, or on a locator that is made for it. */
export function keyPlaces(model: Model): KeyPlace[] {
  const locators = [...locatorsOf(model).keys()];
  const onBones = model.bones.flatMap(({ name, cubes, exported }, index): KeyPlace | [] => {
    if (index === 0 || cubes.length === 0 || !exported || !isShownName(name)) return [];
    const box = boundsOf(cubes.map(spanOf));
    const [x, , z] = centreOf(box);
    return {
      label: `New, on top of ${name}`,
      locator: nameDispenser(locators.map(clean))(`${clean(name)}_top`),
      newLocator: { bone: { name, index }, position: [round(x, 3), box.to[1], round(z, 3)] },
    };
  });
  return [...locators.map((locator) => ({ label: locator, locator })), AT_ORIGIN, ...onBones];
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
