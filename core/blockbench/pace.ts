import { type Animation, durationInTicks, TICKS_PER_SECOND } from '../model/animation';
import type { Model } from '../model/model';
import { MOLANG_LIMITS } from '../molang/syntax';
import { PreviewMolang } from './molang';

const TICK_SECONDS = 1 / TICKS_PER_SECOND;
const MOST_SAMPLES = 100;

/** Whether its time update makes Blockbench play an animation faster or slower than the clock. */
export function hasOwnPace(model: Pick<Model, 'placeholders'>, animation: Animation): boolean {
  if (animation.timeUpdate === '') return false;
  const molang = new PreviewMolang(model);
  const nextTime = molang.compile(animation.timeUpdate);
  const duration = durationInTicks(animation);
  let work = 0;
  for (let tick = 0; tick < duration && work < MOLANG_LIMITS.work; tick += Math.ceil(duration / MOST_SAMPLES)) {
    const seconds = tick * TICK_SECONDS;
    molang.setTime(seconds, seconds + TICK_SECONDS);
    const step = nextTime.evaluate() - seconds;
    work += molang.work;
    // Blockbench goes by the clock when the result does not advance.
    if (step > 0 && Math.abs(step - TICK_SECONDS) > 1e-6) return true;
  }
  return false;
}
