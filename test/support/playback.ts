// Plays small models and reads their poses.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect } from 'vitest';
import { releaseOf } from '#core/releases/releases';
import { runScenario } from '#core/server/run';
import { defaultSettings } from '#core/settings/load';
import { createPlayback } from '#core/views/playback/create';
import { preview, read } from './host';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from './models';

export const alone = (index = 0, looping = false) => ({ kind: 'animation', index, looping });

export const scenarioOf = (events = [], { kind = 'entity', ticks = 60 } = {}) => ({ kind, ticks, events });
export const inScenario = (events, options) => ({ kind: 'scenario', scenario: scenarioOf(events, options) });

export const play = (tick, animation, { blend = false, loop = false } = {}) => ({
  tick,
  type: 'play',
  animation,
  blend,
  loop,
});
export const move = (tick, x, y = 0, onGround = true) => ({ tick, type: 'move', velocity: { x, y, z: 0 }, onGround });

export const previewOfFile = (path, settings = {}) =>
  preview(readFileSync(path), { file: basename(path), ...settings });

/** One view of a model's JSON, with its bones by name. */
export function watch(view, json, playRequest = alone(), settings = {}) {
  const previewed = preview(json, settings);
  const playback = createPlayback(view, previewed, playRequest);
  const { bones } = view === 'blockbench' ? previewed.source : previewed.served;
  const seek = (bone, tick) => (playback.seek(tick), bones.findIndex(({ name }) => name === bone));
  const matrix = (bone, tick = 0) => [...playback.pose[seek(bone, tick)]];
  return {
    playback,
    matrix,
    pivot: (bone, tick = 0) => matrix(bone, tick).filter((_, i) => i % 4 === 3),
    value: (bone, channel, tick = 0) => [0, 1, 2].map((axis) => playback.channelValue(seek(bone, tick), channel, axis)),
  };
}

/** For `toEqual`: these numbers, to so many decimals. */
export const about = (numbers, decimals = 3) => [...numbers].map((number) => expect.closeTo(number, decimals));

const TICKS = { idle: 3, walk: 3, still: 0 };

/** Animations without tracks, from their names with spaces between. `wave=5` lasts 5 ticks; the rest 2, or as above. */
export function animationsNamed(names) {
  const animations = names.split(' ').map((each) => {
    const [name, ticks = TICKS[name] ?? 2] = each.split('=');
    return animationOf(name, { length: ticks / 20 });
  });
  return read(modelOf({ animations })).animations;
}

/** Runs a scenario on such animations. `side` gives the model a hitbox: a cube of so many pixels. */
export function runNamed(names, events, { server: chosen, seed, side, ...options } = {}) {
  const server = { ...defaultSettings().server, ...chosen };
  const hitbox = side && { cube: { from: [0, 0, 0], to: [side, side, side], inflate: 0 } };
  const model = { animations: animationsNamed(names), bones: [], hitbox };
  return runScenario({ model, release: releaseOf({ server }), server }, scenarioOf(events, options), { seed });
}

/** What each tick shows, as `idle:0 idle:1`, with `+attack:0` for an action, `-` for no base and `x` once removed. */
export function shownIn(trace) {
  const ticks = Array.from({ length: trace.length }, (_, tick) => trace.at(tick));
  const part = (playing) => (playing ? `${playing.animation.name}:${playing.frame}` : '-');
  return ticks
    .map(({ removed, base, action }) => (removed ? 'x' : part(base) + (action ? `+${part(action)}` : '')))
    .join(' ');
}

/** Bones of one cube each, from `{ name: { parent, from, to, …the group's fields } }`, parents first. */
export function rigOf(bones, { nodes = [], ...fields } = {}) {
  const entries = Object.entries(bones);
  const below = (parent) => [
    ...nodes.filter((node) => node.parent === parent).map(({ uuid }) => uuid),
    ...entries
      .filter(([, bone]) => bone.parent === parent)
      .map(([name, { origin = [0, 0, 0], rotation }]) => groupOf(name, [name, ...below(name)], { origin, rotation })),
  ];
  const cubes = entries.map(([name, { from = [-1, -1, -1], to = [1, 1, 1] }]) => cubeOf(name, { from, to }));
  return modelOf({ version: '5.0', elements: [...cubes, ...nodes], outliner: below(undefined), ...fields });
}

/** A leg that hangs from y = 16 to a locator at the ground, with a null object there that `kick` moves by `offset`. */
export function legOf({ offset = [0, 4, -4], goal = {}, foot = {}, bones = {}, animations = [] } = {}) {
  const kick = animationOf('kick');
  kick.animators.goal = { name: 'goal', type: 'null_object', keyframes: [keyOf('position', 0, offset)] };
  return rigOf(
    {
      hips: { origin: [0, 16, 0] },
      thigh: { parent: 'hips', origin: [0, 16, 0], from: [-1, 8, -1], to: [1, 16, 1] },
      shin: { parent: 'thigh', origin: [0, 8, 0], from: [-1, 0, -1], to: [1, 8, 1] },
      ...bones,
    },
    {
      nodes: [
        { type: 'locator', name: 'foot', uuid: 'foot', position: [0, 0, 0], parent: 'shin', ...foot },
        {
          type: 'null_object',
          name: 'goal',
          uuid: 'goal',
          position: [0, 0, 0],
          parent: 'hips',
          ik_source: 'group:thigh',
          ik_target: 'foot',
          ...goal,
        },
      ],
      animations: [kick, ...animations],
    },
  );
}
