// Finds the particle keys whose effect Java sends another way. The model stands still, so its bones have no part in it.
import { IDENTITY, identity, translationOf } from '../../base/math/affine';
import { cross, length, multiplied, perAxis, scaled, type Vec3 } from '../../base/math/vector';
import { type Animation, TICKS_PER_SECOND } from '../../model/animation';
import type { Model } from '../../model/model';
import { fillsEntity } from '../../particles/effect/near-equals';
import { BEDROCK_RULES, serverRules, signsOf } from '../../particles/engine/rules';
import type { PlayedEffect } from '../../particles/engine/running-effect';
import type { Cue } from '../../particles/engine/world';
import { effectsOnJava, type ModelEffects, readImported } from '../../server/effects/imported';
import {
  heldAnimation,
  locatorsOf,
  type ModelKey,
  type TimedKey,
  timelinesOf,
  timelinesOnJava,
} from '../../server/effects/keys';
import { lastOfEachName } from '../../server/tracks';
import type { ServerSettings } from '../../settings/settings';
import { sourceEffects } from '../../views/particles/effects';
import { bodyOf, KeyBindings } from '../../views/particles/key-bindings';
import { driftLevel } from '../drift';
import { gapsBetween } from './gap';
import { type Firing, type TracedSetup, Tracer, workOf } from './tracer';

export interface StrayEffectKey {
  animation: Animation;
  key: ModelKey;
  /** Whether the two editions' signs differ for its space and its locator. */
  signsDiffer: boolean;
}

const TRIAL_TICKS = 10 * TICKS_PER_SECOND;
const FIRED_ONCE: Firing = { tick: 0, duration: TRIAL_TICKS, then: 'hold' };
/** It runs in every conversion, so this is about a tenth of a second for a model. Most effects need far less. */
const WORK = { perKey: 8_000_000, perModel: 32_000_000 };
/** The sine of the angle between two planes that look alike. */
const SAME_TILT = 0.02;

/** `model` is the one that the server gets. */
export function strayEffectKeys(model: Model, effects: ModelEffects, server: ServerSettings): StrayEffectKey[] {
  const plays = playsOf(model, effects);
  const unlike = [...new Map(plays.map((play) => [play.way, play])).values()];
  if (unlike.length === 0) return [];

  const seats = new Map(
    [...locatorsOf(model)].map(([name, { position }]) => [name, { bone: 0, toBone: translationOf(position) }]),
  );
  const standing = (keys: TimedKey[]): Pick<TracedSetup, 'bindings' | 'body'> => {
    const bindings = new KeyBindings(new Map([['all', keys]]), seats);
    bindings.place(IDENTITY, [identity()]);
    return { bindings, body: bodyOf(model) };
  };
  const java: TracedSetup = {
    rules: serverRules(server),
    effects: effectsOnJava(effects.effects).map((each) => ({ name: each.name, reading: readImported(each, 'server') })),
    ...standing(unlike.map(({ onJava }) => onJava)),
  };
  const blockbench: TracedSetup = {
    rules: BEDROCK_RULES,
    effects: sourceEffects(effects.effects).map(inEmptySpace),
    ...standing(unlike.map(({ key }) => key)),
  };

  const [onJava, inBlockbench] = [new Tracer(java, 1), new Tracer(blockbench, 1)];
  const effort = { ticks: TRIAL_TICKS, work: Math.min(WORK.perKey, WORK.perModel / unlike.length), precision: 0.05 };
  const straying = new Map<string, boolean>();
  unlike.forEach(({ way }, index) => {
    if (workOf([onJava, inBlockbench]) > 1.25 * WORK.perModel) return;
    const [given, wanted] = [onJava.cues[index]!, inBlockbench.cues[index]!];
    const pair = [
      { tracer: onJava, cue: given },
      { tracer: inBlockbench, cue: wanted },
    ] as const;
    const gaps = gapsBetween([pair], FIRED_ONCE, effort)[0]!.filter((gap) => !Number.isNaN(gap));
    if (gaps.length === 0) return;
    const [a, b] = [axesOf(java, given), axesOf(blockbench, wanted)];
    const isTilted = a.normal && b.normal && length(cross(a.normal, b.normal)) > SAME_TILT;
    if (isTilted || gaps.some((gap) => driftLevel(gap) !== 'same')) straying.set(way, a.signs !== b.signs);
  });
  return plays.flatMap(({ animation, key, way }) =>
    straying.has(way) ? { animation, key, signsDiffer: straying.get(way)! } : [],
  );
}

/** A key as each view has it. Those with one `way` differ only in when they fire. */
interface Play extends Pick<StrayEffectKey, 'animation' | 'key'> {
  onJava: TimedKey;
  way: string;
}

function playsOf(model: Model, effects: ModelEffects): Play[] {
  const played = { ...model, animations: lastOfEachName(model.animations, ({ name }) => name) };
  const held = effects.itemId === undefined ? undefined : heldAnimation(model, effects);
  const javaKeys = timelinesOnJava(played, effects);
  return [...timelinesOf(played, effects)].flatMap(([animation, keys]) =>
    keys.map((key, index) => {
      const served = javaKeys.get(animation)![index]!;
      // The server runs no script for a held item.
      const onJava = animation === held ? { ...served, script: '' } : served;
      const way = JSON.stringify([key, onJava].map(({ effect, locator, script }) => [effect, locator, script]));
      return { animation, key, onJava, way };
    }),
  );
}

/** Java's particles meet neither the ground nor a plane. That is a problem of its own. */
function inEmptySpace(played: PlayedEffect): PlayedEffect {
  const { particle } = played.reading.effect;
  Object.assign(particle, { collision: undefined, killPlane: undefined, expiresInAir: false, expiresInGround: false });
  return played;
}

/** A disc's middle stays put when it is mirrored, but its tilt does not, so a disc gives the way that it faces. */
function axesOf({ rules, effects }: TracedSetup, cue: Cue): { signs: string; normal?: Vec3 } {
  const { effect } = effects.find(({ name }) => name === cue.effect)!.reading;
  const { space, shape } = effect.emitter;
  const signs = signsOf(rules.runner, space, cue.anchor.isLocator && !fillsEntity(effect));
  const hasRadius = !shape.radius.isConstant || shape.radius.evaluate() !== 0;
  const isDisc = shape.kind === 'disc' && hasRadius && shape.normal.every(({ isConstant }) => isConstant);
  const normal = isDisc
    ? multiplied(
        perAxis((axis) => shape.normal[axis].evaluate()),
        signs.offset,
      )
    : undefined;
  return { signs: JSON.stringify(signs), normal: normal && scaled(normal, 1 / length(normal)) };
}
