import type { Vec3 } from '../../base/math/vector';
import { faultyExpressions } from '../../server/effects/server-refusal';
import type { NearEqual } from '../../settings/settings';
import { matchAxes, type Playing } from './axes';
import { keepLoopsInStep } from './loops';
import { boxForEntity, shrinkForFade } from './near-equals';
import { followParametric } from './parametric';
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
  const nearEquals = use.nearEquals.filter((kind) =>
    take((changed) => ({ shrink: shrinkForFade, box: boxForEntity })[kind](changed, use.effect, use.body)),
  );
  take((changed) => followParametric(changed, use));
  take((changed) => startInOrder(changed, use.script));
  take(keepLoopsInStep);
  return { text: JSON.stringify(sketch.json), nearEquals };
}
