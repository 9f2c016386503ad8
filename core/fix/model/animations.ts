// Fixes to animations' names and properties.
import { round } from '../../base/math/scalar';
import type { JsonObject } from '../../files/json';
import { type Animation, TICKS_PER_SECOND, durationInTicks } from '../../model/animation';
import type { Model } from '../../model/model';
import { nameDispenser } from '../../model/names';
import type { Problem } from '../../problems/problem';
import { quote } from '../../problems/wording';
import { lastOfEachName, movingAnimations } from '../../server/tracks';
import { type SourceChange, type Remedy, forAll } from '../remedy';
import { animationParts, appendTo, setField, uuidFrom } from './parts';
import type { ModelFixer } from './subject';

/** Every animation of a name that the problem's places give. */
export function animationsAt({ places }: Problem, model: Model): Animation[] {
  const names = new Set(places.map(({ animation }) => animation));
  return model.animations.filter(({ name }) => names.has(name));
}

const playedAt = (found: Problem, model: Model): Animation[] =>
  lastOfEachName(animationsAt(found, model), ({ name }) => name);

export const renameAnimation = (json: JsonObject, { index }: Animation, name: string): SourceChange =>
  setField(animationParts(json)[index]!, 'name', name, 'Name of an animation');

export const setLoopMode = (json: JsonObject, { index, name }: Animation, mode: string): SourceChange =>
  setField(animationParts(json)[index]!, 'loop', mode, `Loop mode of ${quote(name)}`);

export const matchLoopModes: ModelFixer = (found, { model, release }) =>
  forAll(playedAt(found, model), (animation, json) =>
    setLoopMode(json, animation, release.states.loops.get(animation.name) ? 'loop' : 'hold'),
  );

export const lowerStateNames: ModelFixer = (found, { model }) => {
  const onePerState = lastOfEachName(playedAt(found, model), ({ name }) => name.toLowerCase());
  return forAll(onePerState, (animation, json) => renameAnimation(json, animation, animation.name.toLowerCase()));
};

/** The last keeps its name, so players see what they saw. Names that differ in case may each be in a script. */
export const numberEarlierAnimations: ModelFixer = (found, { model }) => {
  const clashing = animationsAt(found, model);
  const isSame = found.fault === 'same';
  // A name in lower case may be a state, so it is the one to keep.
  const ranked = clashing.toSorted(
    (a, b) => Number(a.name === a.name.toLowerCase()) - Number(b.name === b.name.toLowerCase()),
  );
  const kept = new Set(lastOfEachName(ranked, ({ name }) => (isSame ? name : name.toLowerCase())));
  const freeName = nameDispenser(model.animations.map(({ name }) => name.toLowerCase()));
  const renames = clashing
    .filter((animation) => !kept.has(animation))
    .map((animation) => ({ animation, number: freeName(animation.name.toLowerCase()).replace(/^.*_/s, '_') }));
  return forAll(
    renames,
    ({ animation, number }, json) => renameAnimation(json, animation, animation.name + number),
    isSame ? undefined : 'Number all but one of each name',
  );
};

export const renamingTo = (name: string, candidates: readonly Animation[]): Remedy[] =>
  candidates.map((animation) => ({
    choice: `Rename ${quote(animation.name)} to ${quote(name)}`,
    changes: (json) => [renameAnimation(json, animation, name)],
  }));

export const chooseIdle: ModelFixer = (_, { model }) =>
  renamingTo(
    'idle',
    movingAnimations(model).filter(({ name }) => /idle|stand/i.test(name)),
  );

export const addIdle: ModelFixer = (found, subject) => {
  const idle = { uuid: uuidFrom(`idle ${subject.model.id}`), name: 'idle', loop: 'loop', length: 1, animators: {} };
  const add = (json: JsonObject): SourceChange[] => [
    { what: 'A new, empty animation', after: '"idle"', edits: [appendTo(json, 'animations', idle)] },
  ];
  return [{ choice: 'Add an empty "idle"', changes: add }, ...chooseIdle(found, subject)];
};

export const addLastTick: ModelFixer = (found, { model }) =>
  forAll(
    playedAt(found, model),
    (animation, json) => {
      const length = round((durationInTicks(animation) + 1) / TICKS_PER_SECOND, 2);
      return setField(animationParts(json)[animation.index]!, 'length', length, `Length of ${quote(animation.name)}`);
    },
    'Make each animation one tick longer',
  );

export const clearDelays: ModelFixer = (found, { model }) =>
  forAll(
    animationsAt(found, model),
    ({ index, name, delays }, json) =>
      delays.map((field) => setField(animationParts(json)[index]!, field, '', `${field} of ${quote(name)}`)),
    'Clear the delays',
  );
