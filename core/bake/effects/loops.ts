// The server sleeps for a step between loops even when the file asks for no pause, so its loops fall ever further behind.
import { round } from '../../base/math/scalar';
import { TICKS_PER_SECOND } from '../../model/animation';
import { namesRead } from '../../molang/inspect';
import { withNamesReplaced } from '../../molang/rewrite';
import { SLACK, STEP_SECONDS } from '../../particles/engine/rules';
import type { Sketch } from './sketch';

const [AGE, LIFETIME] = ['variable.emitter_age', 'variable.emitter_lifetime'];

export function keepLoopsInStep(sketch: Sketch): void {
  const { effect, expressions } = sketch.onServer();
  const { lifetime, rate } = effect.emitter;
  if (lifetime.kind !== 'looping') return;
  if (!lifetime.active.isConstant || !lifetime.sleep.isConstant || lifetime.sleep.evaluate() > SLACK) return;
  const seconds = lifetime.active.evaluate();
  const steps = Math.max(1, Math.ceil((seconds - SLACK) * TICKS_PER_SECOND));
  const replacements = new Map([[LIFETIME, `(${seconds})`]]);
  const rollsEachLoop = expressions.some(({ source }) =>
    namesRead(source).some((name) => name.startsWith('variable.emitter_random_')),
  );

  if (rate.kind === 'steady' && rate.most.isConstant && !rollsEachLoop) {
    // One loop without end, whose age starts again as the author's does.
    replacements.set(AGE, `(math.mod(math.round(${AGE} * ${TICKS_PER_SECOND}), ${steps}) * ${STEP_SECONDS})`);
    sketch.set('emitter_lifetime_looping', undefined);
    sketch.set('emitter_lifetime_expression', { activation_expression: 1, expiration_expression: 0 });
  } else if (rate.kind === 'instant' && steps > 1) {
    // The sleep takes the place of the last step, in which a burst emits nothing.
    sketch.assign('emitter_lifetime_looping', {
      active_time: round((steps - 1) * STEP_SECONDS),
      sleep_time: STEP_SECONDS,
    });
  } else return;
  sketch.rewriteExpressions((source) => withNamesReplaced(source, replacements));
}
