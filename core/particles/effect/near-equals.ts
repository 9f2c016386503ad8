import type { NearEqual } from '../../settings/settings';
import type { Effect } from './effect';

/** Only the materials that blend show an alpha between none and all. */
function fades({ material, appearance }: Effect): boolean {
  const alphas = appearance.tint.stops.map(({ colour: [, , , alpha] }) => alpha);
  const varies = alphas.some((alpha) => !alpha.isConstant || alpha.evaluate() !== alphas[0]!.evaluate());
  return varies && (material === 'blend' || material === 'add');
}

/** Whether an effect, as Bedrock reads it, has what each stands in for. */
export const CALLS_FOR: Record<NearEqual, (effect: Effect) => boolean> = {
  shrink: fades,
  box: ({ emitter }) => emitter.shape.kind === 'entity_aabb',
};
