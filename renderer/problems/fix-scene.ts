import { durationInTicks } from '#core/model/animation';
import type { Code } from '#core/problems/catalogue';
import type { Problem } from '#core/problems/problem';
import type { PlayRequest, View } from '#core/views/playback/playback';
import type { Preview } from '#core/views/preview';
import { demonstrationOf } from '../states/demonstration';

/** An animation that is played alone hides these. They show on a mob, which plays its states by itself. */
const OF_STATES: readonly Code[] = ['loop-mode-differs', 'state-name-case', 'walk-without-idle', 'no-start-state'];
const TICKS_AFTER_THE_END = 20;

interface FixScene {
  view: View;
  playRequest: PlayRequest;
  /** The tick to open at: after `spawn`, which often begins with the model shrunk or under the ground. */
  start: number;
}

/** Where a problem shows: in which edition, and with what playing. It suits the model before and after its fix. */
export function sceneOf(problem: Problem | undefined, { source }: Preview): FixScene {
  const view = problem?.editions[0] ?? 'java';
  const name = problem?.places[0]?.animation;
  const animation = source.animations.findLast((one) => one.name === name);
  if (!problem || !animation) return { view, playRequest: { kind: 'rest' }, start: 0 };
  if (!OF_STATES.includes(problem.code))
    return { view, playRequest: { kind: 'animation', index: animation.index, looping: true }, start: 0 };

  const spawn = source.animations.findLast((one) => one.name === 'spawn');
  const start = spawn ? durationInTicks(spawn) : 0;
  const ticks = start + 2 * durationInTicks(animation) + TICKS_AFTER_THE_END;
  return {
    view: problem.code === 'loop-mode-differs' ? 'bedrock' : view,
    playRequest: { kind: 'scenario', scenario: { ...demonstrationOf(animation.name.toLowerCase()), ticks } },
    start,
  };
}
