import { bonesDownTo, type Chain, type Controller, ikControllers, ikTargets } from '../../model/ik';
import type { Model } from '../../model/model';

/** The server says nothing of the first two. */
export type ChainFault = 'ungrouped' | 'incomplete' | 'no-source' | 'no-target' | 'no-path';

export interface SkippedChain {
  controller: Controller;
  fault: ChainFault;
}

/** The IK chains that the server finds in a model, and those that it skips. */
export function findServerChains(model: Pick<Model, 'bones'>): { chains: Chain[]; skipped: SkippedChain[] } {
  const targets = ikTargets(model);
  const results = ikControllers(model).map((controller) => resolve(model, targets, controller));
  return {
    chains: results.filter((result) => 'bones' in result),
    skipped: results.filter((result) => 'fault' in result),
  };
}

function resolve(
  model: Pick<Model, 'bones'>,
  targets: ReturnType<typeof ikTargets>,
  controller: Controller,
): Chain | SkippedChain {
  const { ikSource, ikTarget } = controller.node;
  if (controller.bone === 0) return { controller, fault: 'ungrouped' };
  if (ikSource === undefined || ikTarget === undefined) return { controller, fault: 'incomplete' };
  const source = targets.get(ikSource);
  if (source?.kind !== 'bone') return { controller, fault: 'no-source' };
  const target = targets.get(ikTarget);
  if (!target || target.bone === 0) return { controller, fault: 'no-target' };

  const below = bonesDownTo(model, source.bone, target);
  const bones = below.length === 0 && target.kind === 'bone' ? siblingsBetween(model, source.bone, target.bone) : below;
  return bones.length > 0 ? { controller, bones, target } : { controller, fault: 'no-path' };
}

function siblingsBetween({ bones }: Pick<Model, 'bones'>, source: number, target: number): number[] {
  const { parent } = bones[source]!;
  if (source === target || bones[target]!.parent !== parent) return [];
  if (parent === 0) return [source];
  const siblings: number[] = [];
  for (let bone = Math.min(source, target); bone < Math.max(source, target); bone++) {
    if (bones[bone]!.parent === parent) siblings.push(bone);
  }
  return source < target ? siblings : siblings.reverse();
}
