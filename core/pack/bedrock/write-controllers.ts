import type { AnimationFrames } from '../../animation/frames';
import { TICKS_PER_SECOND } from '../../model/animation';
import type { Model } from '../../model/model';
import { releaseOf } from '../../releases/releases';
import type { ModelSettings } from '../../settings/settings';
import { type Flag, propertyQuery } from './flags';
import { IS_LEANING, IS_UPRIGHT, type Lean } from './lean';
import { animationShortName, controllerId } from './names';

/** Authors hide a bone with a scale of 0, or of a little more. */
const HIDING_SCALE = 0.1;

/**
 * A controller for each flag, which plays its animation while its bit is set, and one for the lean.
 *
 * Whatever a client first sees playing fades in from the rest pose, which would show a hidden bone at full size. So an
 * animation that starts by hiding one waits in `start`, which has no fade, until it or any other has been asked for.
 */
export function controllersJson(
  model: Model,
  sampled: readonly AnimationFrames[],
  flags: readonly Flag[],
  lean: Lean | undefined,
  settings: ModelSettings,
): object {
  const { bedrock } = releaseOf(settings);
  const byName = new Map(sampled.map((frames) => [frames.animation.name, frames]));
  const properties = new Set(flags.flatMap(({ bits }) => bits.map(({ property }) => property)));
  const anyPlays = [...properties].map((property) => `${propertyQuery(property)} != 0`).join(' || ');
  const controllers = flags.map(({ name, bits }): [string, object] => {
    const values = bits.map(({ property, value }) => `math.mod(math.floor(${propertyQuery(property)} / ${value}), 2)`);
    const on = values.map((bit) => `${bit} == 1`).join(' || ');
    const off = values.map((bit) => `${bit} == 0`).join(' && ');
    const fadeIn = bedrock.fadeSeconds(name, 'stop', settings.server);
    const states = statesJson(name, on, off, fadeIn, bedrock.fadeSeconds(name, 'play', settings.server));
    const waits = hidesBoneAtFirst(byName.get(name), fadeIn);
    const start = waits ? { transitions: [{ play: on }, { stop: anyPlays }] } : undefined;
    return [controllerId(model.id, name), { initial_state: start ? 'start' : 'stop', states: { start, ...states } }];
  });
  if (lean) {
    const states = statesJson(lean.name, IS_LEANING, IS_UPRIGHT);
    controllers.push([controllerId(model.id, lean.name), { initial_state: 'stop', states }]);
  }
  return { format_version: '1.10.0', animation_controllers: Object.fromEntries(controllers) };
}

function statesJson(name: string, on: string, off: string, fadeIn = 0, fadeOut = 0): object {
  return {
    stop: { blend_transition: fadeIn || undefined, transitions: [{ play: on }] },
    play: {
      animations: [animationShortName(name)],
      blend_transition: fadeOut || undefined,
      transitions: [{ stop: off }],
    },
  };
}

function hidesBoneAtFirst(frames: AnimationFrames | undefined, fadeSeconds: number): boolean {
  const fadeValues = 3 * Math.round(fadeSeconds * TICKS_PER_SECOND);
  return [...(frames?.bones.values() ?? [])].some(({ scale }) =>
    scale?.subarray(0, fadeValues).some((factor) => Math.abs(factor) <= HIDING_SCALE),
  );
}
