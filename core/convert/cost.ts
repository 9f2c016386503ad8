// What a model asks of a server and its clients. These are counts from the simulation, and no timings.
import type { AnimationFrames } from '../animation/frames';
import { keptBy, rigidGroups } from '../bake/rigid-groups';
import type { PreparedModel } from '../checks/check';
import { CHANNELS, durationInTicks, TICKS_PER_SECOND } from '../model/animation';
import { isShownBone, usedTextures } from '../model/faces';
import { restPose } from '../model/geometry';
import type { Model } from '../model/model';
import { findServerChains } from '../server/posing/ik-chains';
import { lastOfEachName } from '../server/tracks';
import { createParticles } from '../views/particles/create';
import type { Preview } from '../views/preview';

/** This is the shape that `report.json` holds. */
export interface ModelCost {
  /** The bones that the server sends to each player, for each copy of the model. */
  entities: number;
  /** Those of them that never move apart from another. */
  stillEntities: number;
  /** For each animation, how many entities change in a tick, on average. */
  changing: { animation: string; perTick: number }[];
  /** The most that Java has in the air at once, in any one animation. Each is an entity too. */
  particles: number;
  /** Of the textures on its faces, decoded. */
  textureBytes: number;
}

/** The server sends no change smaller than this. */
const UNSENT = 1e-4;
/** A looping effect has reached its peak long before. */
const PARTICLE_TICKS = 10 * TICKS_PER_SECOND;
/** Bounds the time spent on one model's effects. */
const PARTICLE_WORK = 20_000_000;

export function costOf({ model, sampled, settings }: PreparedModel, particles: number): ModelCost {
  const shown = model.bones.map(isShownBone);
  const played = lastOfEachName(sampled, ({ animation }) => animation.name);
  const { chains } = findServerChains(model);
  /** Bones whose frames do not tell all of their motion. */
  const driven = new Set<number>();
  const changing = played.map((frames) => {
    const ticksOf = changingTicks(frames);
    for (const { controller, bones } of chains) {
      const goal = frames.goals.get(controller.node.name);
      for (const bone of goal ? bones : []) {
        ticksOf.set(bone, markChanges(goal, ticksOf.get(bone)));
        driven.add(bone);
      }
    }
    for (const [bone, channels] of frames.live ? frames.bones : []) {
      if (Object.values(channels).some((values) => frames.live!.has(values))) driven.add(bone);
    }
    return { animation: frames.animation.name, perTick: averageChanging(model, shown, ticksOf, frames.duration) };
  });
  const isKept = keptBy(settings.keepBones);
  const groups = rigidGroups(model.bones, restPose(model), played, (bone, index) => driven.has(index) || isKept(bone));
  const entities = shown.filter(Boolean).length;
  const images = usedTextures(model).map((index) => model.textures[index]!.image!);
  return {
    entities,
    stillEntities: entities - groups.filter((group) => group.some((bone) => shown[bone])).length,
    changing,
    particles,
    textureBytes: images.reduce((bytes, { width, height }) => bytes + 4 * width * height, 0),
  };
}

/** Plays each animation that has particle keys over and over, within the server's caps. */
export function peakParticles(preview: Preview): number {
  let [peak, work] = [0, 0];
  for (const animation of preview.source.animations.filter(({ particleKeys }) => particleKeys.length > 0)) {
    const scene = createParticles('java', preview, { kind: 'animation', index: animation.index, looping: true });
    const ticks = Math.max(PARTICLE_TICKS, durationInTicks(animation));
    for (let tick = 0; scene && tick < ticks && work < PARTICLE_WORK; tick++) {
      scene.seek(tick);
      work += scene.work;
      peak = Math.max(peak, scene.world.alive);
    }
  }
  return peak;
}

/** For each keyed bone, the ticks in which its own values differ from those of the tick before. */
function changingTicks({ bones }: AnimationFrames): Map<number, Uint8Array | undefined> {
  return new Map(
    [...bones].map(([bone, channels]) => [
      bone,
      CHANNELS.reduce<Uint8Array | undefined>((ticks, name) => markChanges(channels[name], ticks), undefined),
    ]),
  );
}

function markChanges(frames: Float64Array | undefined, ticks: Uint8Array | undefined): Uint8Array | undefined {
  for (let tick = 1, at = 3; frames && at < frames.length; tick++, at += 3) {
    if (ticks?.[tick]) continue;
    const change = Math.max(
      Math.abs(frames[at]! - frames[at - 3]!),
      Math.abs(frames[at + 1]! - frames[at - 2]!),
      Math.abs(frames[at + 2]! - frames[at - 1]!),
    );
    if (change > UNSENT) (ticks ??= new Uint8Array(frames.length / 3))[tick] = 1;
  }
  return ticks;
}

/** A bone changes whenever one above it does. */
function averageChanging(
  { bones }: Model,
  shown: readonly boolean[],
  ticksOf: ReadonlyMap<number, Uint8Array | undefined>,
  duration: number,
): number {
  const inherited: ({ ticks: Uint8Array; count: number } | undefined)[] = [];
  let changes = 0;
  bones.forEach(({ parent }, bone) => {
    const own = ticksOf.get(bone);
    const above = parent < 0 ? undefined : inherited[parent];
    inherited[bone] = own ? { ticks: own, count: inherit(own, above?.ticks ?? own) } : above;
    if (shown[bone]) changes += inherited[bone]?.count ?? 0;
  });
  return duration > 1 ? Math.round((10 * changes) / (duration - 1)) / 10 : 0;
}

/** Adds the ticks from above to a bone's own, and counts them all. */
function inherit(own: Uint8Array, above: Uint8Array): number {
  let count = 0;
  for (let tick = 0; tick < own.length; tick++) count += own[tick]! |= above[tick]!;
  return count;
}
