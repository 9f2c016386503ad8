import type { Triple } from '../animation/values';
import { WorkBudget } from '../animation/work';
import { KeyCurve } from '../blockbench/curve';
import { PreviewMolang } from '../blockbench/molang';
import { type Animation, durationInTicks, keySigns, TICKS_PER_SECOND } from '../model/animation';
import type { Model } from '../model/model';
import { molangInKey } from '../server/key-text';
import { type ChannelSampler, sampleAnimations } from '../server/sample';
import { type Sampling, sharedFrames } from '../server/sampling';
import { unshadowed } from '../server/tracks';

const QUERIES = ['query.anim_time', 'query.life_time', 'query.delta_time'];

/** What `server.curves = "blockbench"` asks for: the editor's curves, and its Molang without the placeholders. */
export const BLOCKBENCH_SAMPLING: Sampling = {
  curves: 'blockbench',
  sample(model) {
    const budget = new WorkBudget('it is left out of the pack');
    return sampleAnimations(model, (animation) => blockbenchSampler(model, animation, budget));
  },
  readKeyText: (text) => (text === '' ? { kind: 'number', value: 0 } : molangInKey(text, 'blockbench', QUERIES)),
  liveQueries: [],
  framesOfEntity: sharedFrames,
};

function blockbenchSampler(model: Model, animation: Animation, budget: WorkBudget): ChannelSampler {
  const molang = new PreviewMolang({ placeholders: '' });
  return (track, channel) => {
    const options = { signs: keySigns(model, channel), loops: animation.loop === 'loop' };
    const curve = new KeyCurve(unshadowed(track.keys[channel]), options, molang);
    const frames = new Float64Array(durationInTicks(animation) * 3);
    const value: Triple = [0, 0, 0];
    for (let tick = 0; tick * 3 < frames.length; tick++) {
      molang.setTime(tick / TICKS_PER_SECOND);
      curve.sample(tick / TICKS_PER_SECOND, value);
      budget.spend(molang.work, animation.name);
      frames.set(value, tick * 3);
    }
    return frames;
  };
}
