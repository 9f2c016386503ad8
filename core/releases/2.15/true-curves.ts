// The server follows Blockbench's curves. It samples a channel of numbers once, and one with Molang in every tick.
import { type AnimationFrames, type LiveChannel, writeFrame } from '../../animation/frames';
import type { Triple } from '../../animation/values';
import { WorkBudget } from '../../animation/work';
import { type Animation, CHANNELS, durationInTicks, keySigns, TICKS_PER_SECOND } from '../../model/animation';
import type { Model } from '../../model/model';
import { sampleAnimations } from '../../server/sample';
import type { Sampling } from '../../server/sampling';
import { unshadowed } from '../../server/tracks';
import { KeyMolang } from './key-molang';
import { KEY_QUERIES, readKeyText } from './key-text';
import { LiveFrames } from './live-frames';

export const TRUE_SAMPLING: Sampling = {
  curves: 'blockbench',
  sample,
  readKeyText,
  liveQueries: Object.values(KEY_QUERIES),
  keyCompiler: () => new KeyMolang(),
  framesOfEntity: (sampled, trace, seed) => new LiveFrames(sampled, trace, seed),
};

function sample(model: Model): AnimationFrames[] {
  const molang = new KeyMolang();
  const live = new Map<Float64Array, LiveChannel>();
  const sampled = sampleAnimations(model, (animation) => (track, channel) => {
    const keyed = { channel, keys: unshadowed(track.keys[channel]), signs: keySigns(model, channel) };
    const frames = new Float64Array(durationInTicks(animation) * 3);
    if (molang.runsIn(keyed.keys)) live.set(frames, keyed);
    else fill(frames, keyed, animation, molang);
    return frames;
  });
  if (live.size === 0) return sampled;

  const budget = new WorkBudget('it is left out of the pack');
  for (const each of sampled) {
    const all = [...each.bones.values()].flatMap((bone) => CHANNELS.map((channel) => bone[channel]));
    const own = [...all, ...each.goals.values()].filter(
      (frames): frames is Float64Array => !!frames && live.has(frames),
    );
    if (own.length === 0) continue;
    each.live = new Map(own.map((frames) => [frames, live.get(frames)!]));
    playAlone(each, molang, budget);
  }
  return sampled;
}

const value: Triple = [0, 0, 0];

function fill(frames: Float64Array, keyed: LiveChannel, animation: Animation, molang: KeyMolang): void {
  const curve = molang.curveOf(keyed, animation);
  // From a tick after the last key, the value stands.
  const settled = Math.max(0, keyed.keys.at(-1)!.time * TICKS_PER_SECOND + 2);
  for (let tick = 0; tick * 3 < frames.length; tick++) {
    if (tick <= settled) curve.sample(tick / TICKS_PER_SECOND, value);
    writeFrame(frames, tick, value);
  }
}

function playAlone({ animation, duration, live }: AnimationFrames, molang: KeyMolang, budget: WorkBudget): void {
  const channels = [...live!].map(([frames, keyed]) => ({ frames, curve: molang.curveOf(keyed, animation) }));
  molang.forget();
  for (let tick = 0; tick < duration; tick++) {
    molang.beginTick(tick);
    molang.play(channels, tick);
    budget.spend(molang.work, animation.name);
  }
}
