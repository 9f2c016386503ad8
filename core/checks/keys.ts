// Keys that the server reads differently from Blockbench.
import { frameAt } from '../animation/frames';
import type { Triple } from '../animation/values';
import { AXES } from '../base/math/vector';
import { KeyCurve } from '../blockbench/curve';
import { PreviewMolang } from '../blockbench/molang';
import { type Animation, type Channel, durationInTicks, keySigns, TICKS_PER_SECOND } from '../model/animation';
import { type Problem, problem } from '../problems/problem';
import { slipsInBlockbench } from '../server/key-faults';
import { boneIndexByName, unshadowed } from '../server/tracks';
import { keysIn, oncePerTrack, placesInChannels, samePoint } from './channels';
import { ifAny, named, type PreparedModel } from './check';

export function shadowedKeys({ model }: PreparedModel): Problem[] {
  const places = placesInChannels(model, (keys, report) => {
    for (let i = 1; i < keys.length; i++) if (keys[i]!.time === keys[i - 1]!.time) report(keys[i]!);
  });
  return ifAny(places, () =>
    problem('keyframe-shadowed', model.file, {
      message: `There is already a key at the time of ${keysIn(places)}. Blockbench plays the first in the file, and players see the last.`,
      fix: 'Delete one of each pair, or bake.',
    }),
  );
}

export function approximatedCurves({ model, release }: PreparedModel): Problem[] {
  if (release.curves === 'blockbench') return [];
  const places = placesInChannels(model, (keys, report) => {
    const curved = keys.findIndex((to, index) => {
      const from = keys[Math.max(0, index - 1)]!;
      const alike =
        from.interpolation === to.interpolation && (to.interpolation === 'linear' || to.interpolation === 'step');
      return !alike && !samePoint(from.pre, to.pre);
    });
    if (curved > 0) report(keys[curved]!);
  });
  return ifAny(oncePerTrack(places), () =>
    problem('curve-approximated', model.file, {
      message: `The server eases and steps by its own rules, not Blockbench’s, so players see ${named('animation', places)} take another path between the same keys.`,
      fix: 'Bake, or use linear keys.',
    }),
  );
}

/** In degrees, pixels or scale. */
const VISIBLE_GAP = 0.01;

/** Gives the frames that the server makes of a bone's or a null object's channel. */
function framesFinder({
  model,
  sampled,
}: PreparedModel): (animation: Animation, node: string, channel: Channel) => Float64Array | undefined {
  const indices = boneIndexByName(model);
  return ({ index }, node, channel) => {
    const { bones, goals } = sampled[index]!;
    return bones.get(indices.get(node) ?? -1)?.[channel] ?? (channel === 'position' ? goals.get(node) : undefined);
  };
}

export function keysReadDifferently(prepared: PreparedModel): Problem[] {
  const { model, release } = prepared;
  const blank = release.readKeyText('', 'scale');
  const blanks = placesInChannels(model, (keys, report, channel) => {
    if (channel !== 'scale' || blank.kind !== 'number' || blank.value === 0) return;
    for (const key of keys) if (key.pre.includes('')) report(key);
  });
  const framesOf = framesFinder(prepared);
  const slips = placesInChannels(model, (keys, report, channel, animation, bone) => {
    if (release.curves === 'eased' || !keys.some(slipsInBlockbench)) return;
    const frames = framesOf(animation, bone, channel);
    const molang = new PreviewMolang(model);
    const curve = new KeyCurve(keys, { signs: keySigns(model, channel), loops: animation.loop === 'loop' }, molang);
    const value: Triple = [0, 0, 0];
    keys.forEach((key, index) => {
      if (!frames || !slipsInBlockbench(key, index, keys)) return;
      const tick = Math.max(0, Math.round(((key.time + keys[index + 1]!.time) / 2) * TICKS_PER_SECOND));
      molang.setTime(tick / TICKS_PER_SECOND);
      curve.sample(tick / TICKS_PER_SECOND, value);
      if (frameAt(frames, tick).some((shown, axis) => Math.abs(shown - value[axis]!) > VISIBLE_GAP)) report(key);
    });
  });
  return [
    ...ifAny(blanks, () =>
      problem('keyframe-read-differently', model.file, {
        fault: 'blank-scale',
        message: `A blank scale is 0 in Blockbench and 1 on the server, so players see ${named('bone', blanks)} at full size (${keysIn(blanks)}).`,
        fix: 'Write the number that you mean, or bake.',
      }),
    ),
    ...ifAny(slips, () =>
      problem('keyframe-read-differently', model.file, {
        fault: 'smooth-after-jump',
        message: `After a key with two values, Blockbench’s smooth curve skips ahead and the server’s does not, so players see another path (${keysIn(slips)}).`,
        fix: 'Make that key and the next one linear or Bézier, or bake.',
      }),
    ),
  ];
}

export function unreachedFinalPoses(prepared: PreparedModel): Problem[] {
  const { model, release } = prepared;
  const framesOf = framesFinder(prepared);
  const places = placesInChannels(model, (keys, report, channel, animation, bone) => {
    if (release.states.loopsOnJava(animation)) return;
    const duration = durationInTicks(animation);
    const last = unshadowed(keys).find(
      ({ time }) => time * TICKS_PER_SECOND > duration - 1 + 1e-6 && time <= animation.length,
    );
    const frames = last && framesOf(animation, bone, channel);
    if (!frames) return;
    const signs = keySigns(model, channel);
    const isMissed = (axis: 0 | 1 | 2): boolean => {
      const value = last.pre[axis];
      const read =
        typeof value === 'number' ? ({ kind: 'number', value } as const) : release.readKeyText(value, channel);
      // Molang has no one value to reach.
      if (read.kind === 'molang') return false;
      return Math.abs(frames.at(axis - 3)! * signs[axis] - (read.kind === 'number' ? read.value : 0)) > VISIBLE_GAP;
    };
    if (AXES.some(isMissed)) report(last);
  });
  return ifAny(oncePerTrack(places), () =>
    problem('final-pose-unreached', model.file, {
      message: `The server stops one tick before the end, so players never see the final pose of ${named('animation', places)}.`,
      fix: 'Make the animation 0.05 s longer than its last key, or bake.',
    }),
  );
}
