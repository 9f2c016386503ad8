// Keys that the server reads differently from Blockbench.
import { AXES } from '../base/math/vector';
import { plainNumber } from '../files/json-values';
import { durationInTicks, TICKS_PER_SECOND } from '../model/animation';
import { isMolang, namesRead } from '../molang/inspect';
import { type Place, type Problem, problem } from '../problems/problem';
import { plural, quote } from '../problems/wording';
import { easedFrames, valueOnServer } from '../releases/2.10/eased-curve';
import { unshadowed } from '../server/tracks';
import { oncePerTrack, placesInChannels, samePoint } from './channels';
import { ifAny, named, type PreparedModel } from './check';

const where = (places: Place[]): string => `${plural(places.length, 'key')} in ${named('animation', places)}`;

export function keysThatAreNotNumbers({ model, release }: PreparedModel): Problem[] {
  const placeholders = new Set(model.placeholders.split('\n').map((line) => line.split('=')[0]!.trim().toLowerCase()));
  const verdicts = new Map<string, boolean>();
  const isValid = (text: string): boolean => {
    if (!verdicts.has(text))
      verdicts.set(text, isMolang(text) || namesRead(text).some((name) => placeholders.has(name)));
    return verdicts.get(text)!;
  };

  const report = (valid: boolean): Problem[] => {
    let example = '';
    const places = placesInChannels(model, (keys, add) => {
      for (const key of keys) {
        if (typeof key.pre[0] === 'number' && typeof key.pre[1] === 'number' && typeof key.pre[2] === 'number')
          continue;
        const texts = key.pre.filter(
          (value): value is string => typeof value === 'string' && value !== '' && isValid(value) === valid,
        );
        if (texts.length > 0) add(key, texts.map(quote).join(', '));
        example ||= texts[0] ?? '';
      }
    });
    const onScale = places.some(({ channel }) => channel === 'scale') ? ', and a scale of 0 hides the bone' : '';
    return ifAny(places, (first) =>
      problem('keyframe-not-a-number', model.file, {
        fault: valid ? 'molang' : 'typo',
        message: `${quote(example)} is ${valid ? 'Molang' : 'neither a number nor Molang'}. The server reads it as 0, so players see no such motion${onScale} (${where(places)}).`,
        fix: valid ? 'Bake, which turns Molang into keys, or write plain numbers.' : typoFix(example),
        serverLog: `Failed to parse supposed number value ${quote(example).slice(1, -1)} in animation ${first.animation} for model ${model.id}!`,
        ...(!valid && { baking: undefined }),
      }),
    );
  };
  return [...(release.curves === 'eased' ? report(true) : []), ...report(false)];
}

const typoFix = (text: string): string =>
  plainNumber(text.replace(',', '.')) === undefined
    ? 'Write a plain number, or correct the expression and bake.'
    : 'Write decimals with a point, not a comma.';

export function shadowedKeys({ model }: PreparedModel): Problem[] {
  const places = placesInChannels(model, (keys, report) => {
    for (let i = 1; i < keys.length; i++) if (keys[i]!.time === keys[i - 1]!.time) report(keys[i]!);
  });
  return ifAny(places, () =>
    problem('keyframe-shadowed', model.file, {
      message: `There is already a key at the time of ${where(places)}. Blockbench plays the first in the file, and players see the last.`,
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

export function unreachedFinalPoses({ model, release }: PreparedModel): Problem[] {
  const places = placesInChannels(model, (keys, report, channel, animation) => {
    if (release.states.loopsOnJava(animation)) return;
    const duration = durationInTicks(animation);
    const last = unshadowed(keys).find(
      ({ time }) => time * TICKS_PER_SECOND > duration - 1 + 1e-6 && time <= animation.length,
    );
    if (!last) return;
    const shown = easedFrames(keys, channel, duration).subarray(-3);
    if (AXES.some((axis) => Math.abs(shown[axis]! - valueOnServer(last.pre[axis], channel)) > VISIBLE_GAP))
      report(last);
  });
  return ifAny(oncePerTrack(places), () =>
    problem('final-pose-unreached', model.file, {
      message: `The server stops one tick before the end, so players never see the final pose of ${named('animation', places)}.`,
      fix: 'Make the animation 0.05 s longer than its last key, or bake.',
    }),
  );
}
