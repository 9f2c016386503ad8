import type { AnimationFrames } from '../../animation/frames';
import {
  type BoneValues,
  copyValues,
  loadFrame,
  readFrame,
  restValues,
  setTriple,
  type Triple,
} from '../../animation/values';
import { type Affine, copy, identity, IDENTITY, rotate, scale, translate } from '../../base/math/affine';
import { subtract, type Vec3, ZERO } from '../../base/math/vector';
import { boneCentre } from '../../model/geometry';
import type { Chain } from '../../model/ik';
import type { Model } from '../../model/model';
import { isHeadName } from '../../model/names';
import type { Release } from '../release';
import { type Stance, UPRIGHT } from '../trace';
import { findServerChains } from './ik-chains';
import { createChainSolver } from './ik-solver';
import type { MixedPose } from './mixer';

/** Poses a model as the server does, faults included. `show` rewrites everything in place, without allocating. */
export interface JavaPoser {
  /** What the client draws: from each bone's space to model space, in pixels and Blockbench's axes. */
  readonly pose: readonly Affine[];
  /** The server's own matrix for each bone: from the centre of its cubes to the world, half a turn from model space. */
  readonly world: readonly Affine[];
  /** From each bone's pivot to the centre of its cubes. */
  readonly toCentres: readonly Vec3[];
  /** The frame's values, after IK. */
  readonly values: readonly BoneValues[];
  readonly chains: readonly SolvedChain[];
  /** With no frames, or a still pose, the model is at rest. */
  show(frames?: AnimationFrames, frame?: number, stance?: Stance): void;
  showMixed(mixed: MixedPose, stance: Stance): void;
}

export interface SolvedChain extends Chain {
  /** The null object's frame, or zero while the chain is not solved. */
  offset: Triple;
}

interface Link {
  parent: number;
  rotation: Vec3;
  fromParentCentre: Vec3;
  toCentre: Vec3;
  followsGaze: boolean;
}

export function createJavaPoser(model: Pick<Model, 'bones'>, release: Release): JavaPoser {
  const centres = model.bones.map(boneCentre);
  const links = model.bones.map(({ name, parent, origin, rotation }, bone): Link => ({
    parent,
    rotation,
    fromParentCentre: subtract(origin, centres[parent] ?? ZERO),
    toCentre: subtract(centres[bone]!, origin),
    followsGaze: isHeadName(name),
  }));
  const pose = links.map(identity);
  const world = links.map(identity);
  const values = links.map(restValues);
  const chains = findServerChains(model).chains.map((chain): SolvedChain => ({ ...chain, offset: [0, 0, 0] }));
  const solvers = chains.map((chain) => createChainSolver(model, chain));

  function show(frames?: AnimationFrames, frame = 0, stance: Stance = UPRIGHT): void {
    const moving = frames?.duration ? frames : undefined;
    for (let bone = 1; bone < links.length; bone++) loadFrame(values[bone]!, moving?.bones.get(bone), frame);
    for (let i = 0; i < chains.length; i++) {
      const { controller, offset } = chains[i]!;
      const goals = moving?.goals.get(controller.node.name);
      if (goals) readFrame(offset, goals, frame);
      solve(i, goals && offset);
    }
    place(stance);
  }

  function showMixed(mixed: MixedPose, stance: Stance): void {
    for (let bone = 1; bone < links.length; bone++) copyValues(values[bone]!, mixed.values[bone]!);
    for (let i = 0; i < chains.length; i++) solve(i, mixed.goalOf(chains[i]!.controller.node.name));
    place(stance);
  }

  /** A chain without a goal is cleared. */
  function solve(chain: number, goal: Vec3 | undefined): void {
    const { offset } = chains[chain]!;
    setTriple(offset, goal?.[0] ?? 0, goal?.[1] ?? 0, goal?.[2] ?? 0);
    if (goal) solvers[chain]!(offset, values);
  }

  function place(stance: Stance): void {
    for (let bone = 0; bone < links.length; bone++) {
      const link = links[bone]!;
      if (bone === 0) placeRoot(world[0]!, centres[0]!, stance);
      else placeChild(copy(world[bone]!, world[link.parent]!), link, values[bone]!);
      if (link.followsGaze) release.aimHead(world[bone]!, stance);
      release.drawAsEntity(pose[bone]!, world[bone]!, link.toCentre);
    }
  }

  show();
  return { pose, world, toCentres: links.map(({ toCentre }) => toCentre), values, chains, show, showMixed };
}

/** The yaw turns about the centre of the ungrouped cubes, which is why those shift the model. */
function placeRoot(m: Affine, centre: Vec3, stance: Stance): void {
  translate(copy(m, IDENTITY), centre[0], centre[1], centre[2]);
  rotate(scale(m, stance.scale, stance.scale, stance.scale), 0, -(stance.bodyYaw + 180), 0);
}

/** The server multiplies the rest and animated rotations, where Blockbench adds their angles. */
function placeChild(m: Affine, link: Link, { position, rotation, scale: factors }: BoneValues): void {
  const { fromParentCentre: offset, rotation: rest, toCentre } = link;
  translate(m, offset[0] + position[0], offset[1] + position[1], offset[2] + position[2]);
  rotate(rotate(m, rest[0], rest[1], rest[2]), rotation[0], rotation[1], rotation[2]);
  scale(m, unmirrored(factors[0]), unmirrored(factors[1]), unmirrored(factors[2]));
  translate(m, toCentre[0], toCentre[1], toCentre[2]);
}

const unmirrored = (factor: number): number => (factor === -1 ? 1 : factor);
