// How a model's animations will fit the server's states.
import { type AnimationFrames, changesOverTime, leavesRest } from '../animation/frames';
import { type Channel, CHANNELS } from '../model/animation';
import { type Problem, problem } from '../problems/problem';
import { listed, quote } from '../problems/wording';
import { lastOfEachName, movingAnimations } from '../server/tracks';
import { clashing, ifAny, named, type PreparedModel } from './check';

export function clashingAnimationNames({ model }: PreparedModel): Problem[] {
  const places = clashing(model.animations, ({ name }) => name).map(({ name, index }) => ({
    animation: name,
    detail: `number ${index + 1} in the file`,
  }));
  return ifAny(places, () =>
    problem('animation-name-clash', model.file, {
      fault: 'same',
      message: `The file has ${named('animation', places)} more than once. Players only ever see the last one.`,
      fix: 'Rename or delete the earlier ones.',
    }),
  );
}

export function missingStates({ model, release }: PreparedModel): Problem[] {
  const { layered } = release.states;
  const moving = movingAnimations(model).map(({ name }) => name);
  const names = new Set(model.animations.map(({ name }) => name));
  const miscased = moving.filter(
    (name) => release.states.loops.has(name.toLowerCase()) && !names.has(name.toLowerCase()),
  );
  const places = miscased.map((animation) => ({ animation }));
  const problems = ifAny(places, () =>
    problem('state-name-case', model.file, {
      message: `State names are in lower case, so the server never plays ${named('animation', places)} by itself.`,
      fix: `Rename to ${listed(miscased.map((name) => quote(name.toLowerCase())))}.`,
    }),
  );

  // An item plays `held` by itself.
  if (moving.some((name) => name !== 'held') && !names.has('spawn') && !names.has('idle')) {
    problems.push(
      problem('no-start-state', model.file, {
        message: `No animation is named "spawn" or "idle", so players see the model stand still until ${layered && names.has('walk') ? 'it walks, or ' : ''}something is played.`,
        fix: 'Name the animation that should play by itself "idle".',
        places: [{ animation: moving[0]! }],
      }),
    );
  }
  if (moving.includes('walk') && !names.has('idle')) {
    problems.push(
      problem('walk-without-idle', model.file, {
        message: layered
          ? 'There is a "walk" but no "idle". Once the model has moved, players see it walk for ever, even while it stands.'
          : 'There is a "walk" but no "idle". Players never see the model start walking by itself, or stop once it has been told to.',
        fix: 'Add an animation named "idle", even an empty one.',
        places: [{ animation: 'walk' }],
      }),
    );
  }
  return problems;
}

export function differingLoopModes({ model, sampled, release }: PreparedModel): Problem[] {
  const { loops, layered } = release.states;
  const hasIdle = model.animations.some(({ name }) => name === 'idle');
  const places = lastOfEachName(sampled, ({ animation }) => animation.name).flatMap((frames) => {
    const { name } = frames.animation;
    // An attack that is no state still plays once, whatever its loop mode.
    const detail = bedrockDifference(frames, name === 'attack' ? false : loops.get(name), hasIdle, layered);
    return detail ? { animation: frames.animation.name, detail } : [];
  });
  const effects = grouped(places, ({ detail }) => detail).map(([detail, names]) => `${names} ${detail}`);
  const remedies = grouped(places, ({ animation }) => (loops.get(animation) ? 'Loop' : 'Hold On Last Frame'));
  return ifAny(places, () =>
    problem('loop-mode-differs', model.file, {
      message: `Bedrock follows Blockbench’s loop mode and Java does not, so Bedrock players see ${effects.join(', and ')}.`,
      fix: `In the animation’s properties, set the loop mode of ${remedies.map(([mode, names]) => `${names} to ${mode}`).join(', and of ')}.`,
    }),
  );
}

/** Each label, with a list of the animations that have it. */
function grouped<T extends { animation: string }>(places: T[], labelOf: (place: T) => string): [string, string][] {
  return [...new Set(places.map(labelOf))].map((label) => [
    label,
    listed(places.filter((place) => labelOf(place) === label).map(({ animation }) => quote(animation))),
  ]);
}

function bedrockDifference(
  { animation: { name, loop }, bones }: AnimationFrames,
  stateLoops: boolean | undefined,
  hasIdle: boolean,
  layered: boolean,
): string | undefined {
  if (stateLoops === undefined) return undefined;
  const anyChannel = (test: (frames: Float64Array | undefined, channel: Channel) => boolean): boolean =>
    [...bones.values()].some((frames) => CHANNELS.some((channel) => test(frames[channel], channel)));

  if (stateLoops) {
    if (loop === 'once' && anyChannel(leavesRest)) return 'play once and then stand at rest';
    return loop === 'hold' && anyChannel(changesOverTime) ? 'play once and then freeze' : undefined;
  }
  // Java keeps the last frame only where no idle follows.
  const staysOnLastFrame = name === 'death' || !hasIdle;
  // Without layers the last frame stands for a second tick, in which Bedrock has begun again.
  if (loop === 'loop') return (staysOnLastFrame || !layered) && anyChannel(changesOverTime) ? 'start again' : undefined;
  const endsAway = anyChannel((frames, channel) => leavesRest(frames?.subarray(-3), channel));
  return loop === 'once' && staysOnLastFrame && endsAway ? 'snap back to rest' : undefined;
}
