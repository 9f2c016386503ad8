// What each edition shows in one tick of a scenario, in a few words.
import { type Animation, durationInTicks } from '#core/model/animation';
import type { Playing, Trace } from '#core/server/trace';
import { fadesInOnBedrock } from '#core/views/playback/bedrock';
import type { Preview } from '#core/views/preview';

/** `next` is what the base will give way to. */
export function onJava(trace: Trace, tick: number, next?: string): string {
  const { base, action, fade, removed, scale } = trace.at(tick);
  if (removed) return 'removed';
  if (scale < 1) return 'shrinking away';
  const under = base && (fade ? `${base.animation.name}, ${Math.round(100 * fade.weight)}% faded in` : frameOf(base));
  const layers = [under && (next ? `${under}, then ${next}` : under), action && frameOf(action)];
  return layers.filter(Boolean).join(' + ') || 'no state';
}

function frameOf({ animation, frame, advanced }: Playing): string {
  if (durationInTicks(animation) === 0) return `${animation.name}, still`;
  return `${animation.name}, ${advanced ? `frame ${frame}` : 'on its last frame'}`;
}

/** Bedrock is told only which animations to play, and follows the loop mode that was set in Blockbench. */
export function onBedrock(trace: Trace, tick: number, preview: Preview): string {
  const { base, action, flags, removed } = trace.at(tick);
  if (removed) return 'removed';
  const played = [base, action].flatMap((playing) =>
    playing && flags.includes(playing.animation.name) ? playing.animation : [],
  );
  return played.map((animation) => onClient(trace, tick, animation, preview)).join(' + ') || 'stopped, at rest';
}

function onClient(trace: Trace, tick: number, animation: Animation, preview: Preview): string {
  if (fadesInOnBedrock(preview, trace, animation.name, tick)) return `${animation.name}, fading in`;
  const duration = Math.max(1, durationInTicks(animation));
  let played = 0;
  while (played < tick && trace.at(tick - played - 1).flags.includes(animation.name)) played++;
  if (animation.loop === 'loop' || played < duration) return `${animation.name}, frame ${played % duration}`;
  return `${animation.name}, ${animation.loop === 'hold' ? 'on its last frame' : 'over, at rest'}`;
}
