import type { JsonObject } from '../../files/json';
import { faultyExpressions } from '../../server/effects/server-refusal';
import { matchAxes, type Playing } from './axes';
import { keepLoopsInStep } from './loops';
import { followParametric } from './parametric';
import type { Sketch } from './sketch';
import { startInOrder } from './start';

export interface EffectUse extends Playing {
  /** The key's script, if it goes into the effect. */
  script: string;
}

/** An effect that the server plays as Blockbench plays the author's. */
export function imitation(authored: Sketch, use: EffectUse): JsonObject {
  // A step gives false when it cannot be taken.
  const steps: ((sketch: Sketch) => unknown)[] = [
    (sketch) => matchAxes(sketch, use),
    (sketch) => followParametric(sketch, use),
    (sketch) => startInOrder(sketch, use.script),
    keepLoopsInStep,
  ];
  // One expression that the server cannot parse would cost the whole effect, so a step that brings one in is not taken.
  return steps.reduce((sketch, step) => {
    const changed = sketch.clone();
    return step(changed) === false || faultyExpressions(changed.onServer()).length > 0 ? sketch : changed;
  }, authored).json;
}
