import type { Vec3 } from '../../base/math/vector';
import { fillsEntity } from '../../particles/effect/near-equals';
import { faultyExpressions } from '../../server/effects/server-refusal';
import type { NearEqual } from '../../settings/settings';
import { matchAxes, type Playing } from './axes';
import { boxForEntity, emitFromMiddle } from './entity-box';
import { keepLoopsInStep } from './loops';
import { followParametric } from './parametric';
import { shrinkForFade } from './shrink';
import type { Sketch } from './sketch';
import { startInOrder } from './start';

export interface EffectUse extends Playing {
  /** The key's script, if it goes into the effect. */
  script: string;
  /** Those that the author chose, and that the effect calls for. */
  nearEquals: NearEqual[];
  /** The entity's size, in blocks. */
  body: Vec3;
}

const NEAR_EQUAL_STEPS: Record<NearEqual, (sketch: Sketch, use: EffectUse) => boolean> = {
  shrink: (sketch, { effect }) => shrinkForFade(sketch, effect),
  box: (sketch, { body }) => boxForEntity(sketch, body),
};

/** An effect that the server plays as Blockbench plays the author's, and the near equals that it has. */
export function imitation(authored: Sketch, use: EffectUse): { text: string; nearEquals: NearEqual[] } {
  let sketch = authored;
  /** A step gives false if it cannot be taken. One expression that the server refuses would cost the whole effect. */
  const take = (step: (changed: Sketch) => unknown): boolean => {
    const changed = sketch.clone();
    const isTaken = step(changed) !== false && faultyExpressions(changed.onServer()).length === 0;
    if (isTaken) sketch = changed;
    return isTaken;
  };

  take((changed) => matchAxes(changed, use));
  if (fillsEntity(use.effect)) take((changed) => emitFromMiddle(changed, use.body));
  const nearEquals = use.nearEquals.filter((kind) => take((changed) => NEAR_EQUAL_STEPS[kind](changed, use)));
  take((changed) => followParametric(changed, use));
  take((changed) => startInOrder(changed, use.script));
  take(keepLoopsInStep);
  return { text: JSON.stringify(sketch.json), nearEquals };
}
