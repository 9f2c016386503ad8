// From drift to the key: the bones, channels and keys that bring it.
import { keysAround, timesOf } from '../animation/keys-around';
import { round } from '../base/math/scalar';
import { add, length } from '../base/math/vector';
import { tracksByBone } from '../blockbench/tracks';
import { type Animation, type Channel, type Key, TICKS_PER_SECOND } from '../model/animation';
import type { Code } from '../problems/catalogue';
import { releaseOf } from '../releases/releases';
import { findServerChains } from '../server/posing/ik-chains';
import { servedAnimation } from '../views/playback/animations';
import type { Playback, View } from '../views/playback/playback';
import { valuesOf } from '../views/playback/source-values';
import { framesOf } from '../views/playback/traces';
import type { Preview } from '../views/preview';
import { NOTICEABLE, type Peak } from './causes';
import type { Culprit } from './drift';
import type { DriftGauge } from './gauge';
import { channelCauses } from './import-causes';
import { chainTo, type PoseStep, stepFinder } from './steps';

/** What brings part of one bone's drift in one tick. Without `keys`, they are those round that tick. */
interface Share {
  code: Code;
  bone: number;
  channel?: Channel;
  keys?: readonly Key[];
  pixels: number;
}

interface Measured {
  animation: Animation;
  views: Record<View, Playback>;
  peaks: readonly Peak[];
  causes: readonly Code[];
}

/**
 * Shares out each drifting bone's drift, in the tick in which it is farthest out, among it and the bones above it.
 * Each channel is named once for each cause, where it does the most harm.
 */
export function culpritFinder(preview: Preview, gauge: DriftGauge): (measured: Measured) => Culprit[] {
  const { source, sourceBones, settings } = preview;
  const stepsTo = settings.bake ? undefined : stepFinder(source, releaseOf(settings), gauge);
  const { chains } = findServerChains(source);

  return ({ animation, views, peaks, causes }) => {
    // No key is to blame where another animation plays.
    if (causes.length === 0 || causes.includes('animation-name-clash')) return [];
    const tracks = tracksByBone(source, animation);
    const keysOf = (bone: number, channel: Channel | undefined, time: number): Key[] =>
      keysAround((channel && tracks.get(bone)?.keys[channel]) ?? [], time);
    const frames = framesOf(preview).get(servedAnimation(preview, animation.index)!)!;
    const causesOn = stepsTo && channelCauses(preview, frames);
    const turnedByIk = new Set(
      chains.flatMap(({ controller, bones }) => (frames.goals.has(controller.node.name) ? bones : [])),
    );

    /** Where several bones' turns or scales do harm together, each bears it by how large its own is. */
    function shared(code: Code, last: number, channel: 'rotation' | 'scale', view: Playback, pixels: number): Share[] {
      const chain = chainTo(source, last);
      const sizes = chain.map((bone) => {
        const value = valuesOf(view, bone)[channel];
        if (channel === 'rotation') return length(add(source.bones[bone]!.rotation, value));
        return Math.max(...value.map(Math.abs)) - Math.min(...value);
      });
      const total = sizes.reduce((sum, size) => sum + size, 0);
      if (total < 1e-3) return [];
      return chain.map((bone, i) => ({ code, bone, channel, pixels: (pixels * sizes[i]!) / total }));
    }

    function sharesOfStep({ bone, difference, pixels }: PoseStep, edition: Playback, time: number): Share[] {
      if (difference === 'root') return [{ code: 'ungrouped-cubes', bone, pixels }];
      if (difference === 'multiplied') return [{ code: 'rest-rotation-multiplied', bone, channel: 'rotation', pixels }];
      if (difference === 'gaze') return shared('head-rotation-ignored', bone, 'rotation', edition, pixels);
      if (difference === 'drawn') {
        const scales = shared('scale-distorts', bone, 'scale', edition, pixels);
        return scales.length > 0 ? scales : shared('bone-flips', bone, 'rotation', edition, pixels);
      }
      const near = keysOf(bone, difference, time);
      if (difference === 'rotation' && edition.view === 'java' && turnedByIk.has(bone))
        return [{ code: 'ik-java-only', bone, channel: difference, keys: [], pixels }];
      const found = causesOn!(bone, difference);
      const cause = found.find(({ keys }) => keys?.some((key) => near.includes(key)) ?? true) ?? found[0];
      if (!cause) return [];
      // A curve is shaped by both its ends. Otherwise a faulty key can reach past its neighbours, as in a spline.
      const faulty = cause.code === 'curve-approximated' ? undefined : cause.keys;
      const atFault = faulty?.filter((key) => near.includes(key));
      const keys = faulty && (atFault!.length > 0 ? atFault : keysAround(faulty, time));
      return [{ code: cause.code, bone, channel: difference, keys, pixels }];
    }

    function sharesOf({ bone, pixels }: Peak, edition: Playback, time: number): Share[] {
      if (stepsTo) {
        const steps = stepsTo(bone, views.blockbench, edition).filter((step) => step.pixels >= NOTICEABLE);
        return steps.flatMap((step) => sharesOfStep(step, edition, time));
      }
      // What baking leaves is shear, which uneven scales make.
      const scales = shared('bake-drift-remains', sourceBones[bone]!, 'scale', views.blockbench, pixels);
      return scales.length > 0 ? scales : [{ code: 'bake-drift-remains', bone: sourceBones[bone]!, pixels }];
    }

    const worst = new Map<string, Culprit>();
    let shownTick: number | undefined;
    for (const peak of peaks.toSorted((a, b) => a.tick - b.tick)) {
      // The editions part only where one of them parts from Blockbench.
      if (peak.pair === 'editions' || peak.pixels < NOTICEABLE) continue;
      if (peak.tick !== shownTick) for (const view of Object.values(views)) view.seek((shownTick = peak.tick));
      const time = peak.tick / TICKS_PER_SECOND;
      for (const { code, bone, channel, keys, pixels } of sharesOf(peak, views[peak.pair], time)) {
        const id = `${code} ${bone} ${channel}`;
        if (pixels < NOTICEABLE || !causes.includes(code) || round(pixels, 3) <= (worst.get(id)?.pixels ?? 0)) continue;
        worst.set(id, {
          code,
          animation: animation.name,
          bone: source.bones[bone]!.name,
          channel,
          keys: timesOf(keys ?? keysOf(bone, channel, time)),
          time,
          moves: source.bones[sourceBones[peak.bone]!]!.name,
          pixels: round(pixels, 3),
        });
      }
    }
    return [...worst.values()].sort((a, b) => b.pixels - a.pixels);
  };
}
