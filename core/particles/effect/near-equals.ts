import type { NearEqual } from '../../settings/settings';
import type { Effect } from './effect';

/** Only the materials that blend show an alpha between none and all. */
function fades({ material, appearance }: Effect): boolean {
  const alphas = appearance.tint.stops.map(({ colour: [, , , alpha] }) => alpha);
  const varies = alphas.some((alpha) => !alpha.isConstant || alpha.evaluate() !== alphas[0]!.evaluate());
  return varies && (material === 'blend' || material === 'add');
}

/** Such an effect stands on the model's origin, whatever its key's locator. */
export const fillsEntity = ({ emitter }: Effect): boolean => emitter.shape.kind === 'entity_aabb';

/** Whether an effect, as Bedrock reads it, has what each stands in for. */
export const CALLS_FOR: Record<NearEqual, (effect: Effect) => boolean> = {
  shrink: fades,
  box: fillsEntity,
};
