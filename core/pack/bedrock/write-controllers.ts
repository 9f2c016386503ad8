import type { AnimationFrames } from '../../animation/frames';
import { TICKS_PER_SECOND } from '../../model/animation';
import type { Model } from '../../model/model';
import { releaseOf } from '../../releases/releases';
import type { ModelSettings } from '../../settings/settings';
import { animationShortName, controllerId, switchedBits } from './names';

/** Authors hide a bone with a scale of 0, or of a little more. */
const HIDING_SCALE = 0.1;

/**
 * A controller for each animation, which plays it while its bit of an entity property is set.
 *
 * Whatever a client first sees playing fades in from the rest pose, which would show a hidden bone at full size. So an
 * animation that starts by hiding one waits in `start`, which has no fade, until it or any other has been asked for.
 */
export function controllersJson(model: Model, sampled: readonly AnimationFrames[], settings: ModelSettings): object {
  const release = releaseOf(settings);
  const bits = switchedBits(model, release);
  const byName = new Map(sampled.map((frames) => [frames.animation.name, frames]));
  const properties = new Set(bits.map(([, { property }]) => property));
  const anyPlays = [...properties].map((property) => `query.property('${property}') != 0`).join(' || ');
  const controllers = bits.map(([name, { property, value }]) => {
    const bit = `math.mod(math.floor(query.property('${property}') / ${value}), 2)`;
    const play = { play: `${bit} == 1` };
    const fadeIn = release.bedrock.fadeSeconds(name, 'stop', settings.server);
    const fadeOut = release.bedrock.fadeSeconds(name, 'play', settings.server);
    const start = hidesBoneAtFirst(byName.get(name), fadeIn) ? { transitions: [play, { stop: anyPlays }] } : undefined;
    const states = {
      start,
      stop: { blend_transition: fadeIn, transitions: [play] },
      play: {
        animations: [animationShortName(name)],
        blend_transition: fadeOut,
        transitions: [{ stop: `${bit} == 0` }],
      },
    };
    return [controllerId(model.id, name), { initial_state: start ? 'start' : 'stop', states }];
  });
  return { format_version: '1.10.0', animation_controllers: Object.fromEntries(controllers) };
}

function hidesBoneAtFirst(frames: AnimationFrames | undefined, fadeSeconds: number): boolean {
  const fadeValues = 3 * fadeSeconds * TICKS_PER_SECOND;
  return [...(frames?.bones.values() ?? [])].some(({ scale }) =>
    scale?.subarray(0, fadeValues).some((factor) => Math.abs(factor) <= HIDING_SCALE),
  );
}
