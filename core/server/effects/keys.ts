import { compareText } from '../../base/compare-text';
import { clamp } from '../../base/math/scalar';
import { type Animation, durationInTicks, type ParticleKey, TICKS_PER_SECOND } from '../../model/animation';
import type { Locator, Model } from '../../model/model';
import type { ModelEffects } from './imported';

/** A particle key that will play. */
export interface TimedKey extends Pick<ParticleKey, 'effect' | 'script' | 'bindsToActor' | 'forJava'> {
  tick: number;
  /** '' for the model's origin. */
  locator: string;
}

export const namedKeys = ({ particleKeys }: Animation): ParticleKey[] =>
  particleKeys.filter(({ effect }) => effect.trim() !== '');

function tickOf({ time }: Pick<ParticleKey, 'time'>, animation: Animation): number {
  return clamp(Math.floor(TICKS_PER_SECOND * time) || 0, 0, Math.max(0, durationInTicks(animation) - 1));
}

/** Bedrock refuses a program that lacks its last `;`. */
function asProgram(script: string): string {
  const trimmed = script.trimEnd();
  return trimmed === '' || trimmed.endsWith(';') ? trimmed : `${trimmed};`;
}

/** Of equal names, the first counts. No key can follow a locator without a name. */
export function locatorsOf({ bones }: Pick<Model, 'bones'>): Map<string, Locator & { bone: number }> {
  const byName = new Map<string, Locator & { bone: number }>();
  bones.forEach(({ locators }, bone) => {
    for (const locator of locators) {
      if (locator.name !== '' && !byName.has(locator.name)) byName.set(locator.name, { ...locator, bone });
    }
  });
  return byName;
}

/** One that a model has, as against one that was read from a pack. */
export type ModelKey = TimedKey & Pick<ParticleKey, 'time'>;

/** For each animation that has any, the keys whose effect was found, in order of time. */
export function timelinesOf(
  model: Pick<Model, 'bones' | 'animations'>,
  { effects }: ModelEffects,
): Map<Animation, ModelKey[]> {
  if (effects.length === 0) return new Map();
  const found = new Set(effects.map(({ name }) => name));
  const locators = locatorsOf(model);
  // Baking can add a tick, which must not change the order of the keys at the end.
  const unclamped = ({ time }: ModelKey): number => Math.max(0, Math.floor(TICKS_PER_SECOND * time) || 0);
  const timelines = model.animations.map((animation) => {
    const keys = animation.particleKeys
      .filter(({ effect }) => found.has(effect))
      .map((key) => ({
        ...key,
        tick: tickOf(key, animation),
        script: asProgram(key.script.trim()),
        locator: locators.has(key.locator) ? key.locator : '',
      }));
    return [animation, keys.sort((a, b) => unclamped(a) - unclamped(b))] as const;
  });
  return new Map(timelines.filter(([, keys]) => keys.length > 0));
}

/** The keys as the server plays them for Java players. Its emitters always follow the model. */
export function timelinesOnJava(
  model: Pick<Model, 'bones' | 'animations'>,
  effects: ModelEffects,
): Map<Animation, TimedKey[]> {
  const asOnJava = ({ forJava, ...key }: TimedKey): TimedKey => ({ ...key, ...forJava, bindsToActor: true });
  return new Map([...timelinesOf(model, effects)].map(([animation, keys]) => [animation, keys.map(asOnJava)]));
}

/** What an item loops in the hand: `held`, or else the first by name, of those whose keys play. */
export function heldAnimation(model: Model, effects: ModelEffects): Animation | undefined {
  const timelines = timelinesOf(model, effects);
  const byName = new Map(model.animations.map((animation) => [animation.name, animation]));
  const emitting = [...byName.values()].filter((animation) => timelines.has(animation));
  return emitting.find(({ name }) => name === 'held') ?? emitting.sort((a, b) => compareText(a.name, b.name))[0];
}
