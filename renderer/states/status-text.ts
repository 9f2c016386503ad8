// What each edition shows in one tick of a scenario, in a few words.
import { type Animation, durationInTicks, TICKS_PER_SECOND } from '#core/model/animation';
import { releaseOf } from '#core/releases/releases';
import type { Playing, Trace } from '#core/server/trace';
import type { ModelSettings } from '#core/settings/settings';

export function onJava(trace: Trace, tick: number): string {
  const { base, action, removed, scale } = trace.at(tick);
  if (removed) return 'removed';
  if (scale < 1) return 'shrinking away';
  return [base, action].flatMap((playing) => (playing ? frameOf(playing) : [])).join(' + ') || 'no state';
}

function frameOf({ animation, frame, advanced }: Playing): string {
  if (durationInTicks(animation) === 0) return `${animation.name}, still`;
  return `${animation.name}, ${advanced ? `frame ${frame}` : 'on its last frame'}`;
}

/** Bedrock is told only which animations to play, and follows the loop mode that was set in Blockbench. */
export function onBedrock(trace: Trace, tick: number, settings: ModelSettings): string {
  const { base, action, flags, removed } = trace.at(tick);
  if (removed) return 'removed';
  const played = [base, action].flatMap((playing) =>
    playing && flags.includes(playing.animation.name) ? playing.animation : [],
  );
  return played.map((animation) => onClient(trace, tick, animation, settings)).join(' + ') || 'stopped, at rest';
}

function onClient(trace: Trace, tick: number, animation: Animation, settings: ModelSettings): string {
  const duration = Math.max(1, durationInTicks(animation));
  let played = 0;
  while (played < tick && trace.at(tick - played - 1).flags.includes(animation.name)) played++;
  const fadeSeconds = releaseOf(settings).bedrock.fadeSeconds(animation.name, 'stop', settings.server);
  if (played < fadeSeconds * TICKS_PER_SECOND) return `${animation.name}, fading in`;
  if (animation.loop === 'loop' || played < duration) return `${animation.name}, frame ${played % duration}`;
  return `${animation.name}, ${animation.loop === 'hold' ? 'on its last frame' : 'over, at rest'}`;
}
