import { AXES, type Axis, type Vec3 } from '#core/base/math/vector';
import { type Channel, CHANNELS, TICKS_PER_SECOND } from '#core/model/animation';
import type { Place } from '#core/problems/problem';
import { createPlayback } from '#core/views/playback/create';
import { type PlayRequest, type View, VIEWS } from '#core/views/playback/playback';
import { sourceValuesOf, valuesOf } from '#core/views/playback/source-values';
import type { Preview } from '#core/views/preview';

const MOST_SAMPLES = 400;
const SAMPLES_PER_TICK = 8;
/** How much of each channel's unit makes about as large a movement as a degree does. */
const LIKE_A_DEGREE: Record<Channel, number> = { rotation: 1, position: 0.2, scale: 0.02 };

/** One axis of one channel of a bone, through a play request. */
export interface PlottedCurve {
  channel: Channel;
  axis: Axis;
  /** Evenly spaced from tick 0. A view that lacks the bone has none. */
  values: Record<View, number[]>;
  least: number;
  most: number;
}

/** All nine of a bone's curves. */
export function curvesOf(
  preview: Preview,
  playRequest: PlayRequest,
  name: string,
  length: number,
): { curves: PlottedCurve[]; ticksApart: number } {
  const count = Math.min(MOST_SAMPLES, length * SAMPLES_PER_TICK);
  const ticksApart = length / count;
  const curves = CHANNELS.flatMap((channel) =>
    AXES.map((axis): PlottedCurve => {
      return { channel, axis, values: { blockbench: [], java: [], bedrock: [] }, least: Infinity, most: -Infinity };
    }),
  );

  for (const view of VIEWS) {
    const valuesAt = samplerOf(view, preview, playRequest, name);
    for (let sample = 0; sample < count; sample++) {
      const values = valuesAt?.(sample * ticksApart);
      if (!values) break;
      for (const curve of curves) {
        const value = values[curve.channel][curve.axis];
        curve.values[view].push(value);
        curve.least = Math.min(curve.least, value);
        curve.most = Math.max(curve.most, value);
      }
    }
  }
  return { curves, ticksApart };
}

/** Nothing for a bone that the view lacks, and no values once the model is gone. */
function samplerOf(
  view: View,
  preview: Preview,
  playRequest: PlayRequest,
  name: string,
): ((tick: number) => Record<Channel, Vec3> | undefined) | undefined {
  const bone = preview.source.bones.findLastIndex((candidate) => candidate.name === name);
  if (bone < 0) return undefined;
  const playback = createPlayback(view, preview, playRequest);
  if (view === 'blockbench' || !preview.settings.bake) {
    return (tick) => {
      playback.seek(tick);
      return playback.visible ? valuesOf(playback, bone) : undefined;
    };
  }
  const author = createPlayback('blockbench', preview, playRequest);
  const inSourceTerms = sourceValuesOf(preview, bone);
  return (tick) => {
    // Java's angles are those of the tick that is arriving.
    const shown = view === 'java' ? Math.ceil(tick - 1e-6) : tick;
    playback.seek(shown);
    author.seek(shown);
    return playback.visible ? inSourceTerms?.(playback, author) : undefined;
  };
}

/** Of a place's channel, the curve on which the views part most at its time. Failing that, the liveliest. */
export function curveFor(
  { curves, ticksApart }: ReturnType<typeof curvesOf>,
  { channel, time = 0 }: Place = {},
): PlottedCurve {
  const named = curves.filter((curve) => curve.channel === channel);
  if (named.length === 0) return liveliest(curves);
  const sample = Math.round((time * TICKS_PER_SECOND) / ticksApart);
  const gapOf = ({ values }: PlottedCurve): number => {
    const known = VIEWS.flatMap((view) => values[view][sample] ?? []);
    return Math.max(...known) - Math.min(...known);
  };
  const widest = named.reduce((best, curve) => (gapOf(curve) > gapOf(best) ? curve : best));
  return gapOf(widest) > 0.01 ? widest : liveliest(named);
}

/** The curve that moves its bone furthest. */
export function liveliest(curves: readonly PlottedCurve[]): PlottedCurve {
  const reach = ({ channel, least, most }: PlottedCurve): number => (most - least) / LIKE_A_DEGREE[channel];
  return curves.reduce((best, curve) => (reach(curve) > reach(best) ? curve : best));
}
