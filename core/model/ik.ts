import type { Vec3 } from '../base/math/vector';
import type { Model, NullObject } from './model';

/** A null object with the index of the bone that holds it. */
export interface Controller {
  node: NullObject;
  bone: number;
}

/** What an IK chain reaches with: a bone's pivot or a locator. */
export interface IkTarget {
  kind: 'bone' | 'locator';
  /** The bone itself, or the one that holds the locator. */
  bone: number;
  position: Vec3;
}

export interface Chain {
  controller: Controller;
  /** Indices of the bones that it turns, from the base. */
  bones: number[];
  target: IkTarget;
}

/** The null objects that have any IK setting, in the file's order. */
export function ikControllers({ bones }: Pick<Model, 'bones'>): Controller[] {
  return bones
    .flatMap(({ nullObjects }, bone) => nullObjects.map((node) => ({ node, bone })))
    .filter(({ node }) => node.ikSource !== undefined || node.ikTarget !== undefined)
    .sort((a, b) => a.node.fileOrder - b.node.fileOrder);
}

/** Every bone and locator, by uuid. */
export function ikTargets({ bones }: Pick<Model, 'bones'>): Map<string | undefined, IkTarget> {
  const targets = new Map<string | undefined, IkTarget>();
  bones.forEach(({ uuid, origin, locators }, bone) => {
    for (const locator of locators) targets.set(locator.uuid, { kind: 'locator', bone, position: locator.position });
    if (bone > 0) targets.set(uuid, { kind: 'bone', bone, position: origin });
  });
  return targets;
}

/** The bones from `top` down to the one that carries the target, or none if the target is not below `top`. */
export function bonesDownTo({ bones }: Pick<Model, 'bones'>, top: number, target: IkTarget): number[] {
  const path: number[] = [];
  for (
    let bone = target.kind === 'bone' ? bones[target.bone]!.parent : target.bone;
    bone >= 0;
    bone = bones[bone]!.parent
  ) {
    path.push(bone);
    if (bone === top) return path.reverse();
  }
  return [];
}
