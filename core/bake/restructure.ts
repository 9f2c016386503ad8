// Rebuilds the author's bones as a tree that the server poses as Blockbench does.
import type { AnimationFrames } from '../animation/frames';
import { anglesOf } from '../base/math/affine';
import { ZERO } from '../base/math/vector';
import { boneCentre } from '../model/geometry';
import type { Bone, Cube, Model } from '../model/model';
import { isHeadName, isHitboxName, isNameTagName, isSeatName, isShownName } from '../model/names';
import { facingBest } from './facing';
import { addGaze } from './heads';
import { agreeingLevels, share } from './joints';
import { checkPoses } from './motion';
import { addNudge, keptOnCourse } from './nudge';
import { isUnturned, type Part, partsOf } from './parts';
import { type BoneMotion, Rig } from './rig';
import type { BakedTextures } from './textures';

export function restructure(model: Model, animations: readonly AnimationFrames[], textures: BakedTextures): Rig {
  const rig = new Rig(model, animations);
  const motions = model.bones.map((_, bone): BoneMotion => animations.map(({ bones }) => bones.get(bone)));
  const uneven: boolean[] = [];
  model.bones.forEach(({ parent }, bone) => uneven.push(uneven[parent] || scalesUnevenly(motions[bone]!)));
  const dealt = model.bones.map((bone, index) => partsOf(bone, model, uneven[index]!));
  checkPoses(model, dealt.flat().length);
  const { parts, needsNudge } = facingBest(model, animations, dealt);
  const parents = new Set(model.bones.map(({ parent }) => parent));

  const top = needsNudge ? addNudge(rig, model.bones[0]!) : 0;
  /** For each source bone, the baked bone that its children hang on. */
  const posed: number[] = [];
  model.bones.forEach((bone, index) => {
    const motion = needsNudge && bone.parent === 0 ? keptOnCourse(motions[index]!) : motions[index]!;
    const carries = parents.has(index) || bone.locators.length > 0;
    const holder = index === 0 ? top : addJoints(rig, bone, posed[bone.parent]!, motion, carries);
    posed.push(holder);
    rig.follows(holder, index);
    rig.bones[holder]!.locators = bone.locators.map((locator) => ({ ...locator, uuid: rig.claim(locator.uuid) }));

    // Cubes on the root would shift the whole model.
    const own = index === 0 ? undefined : parts[index]!.find(({ frame }) => isUnturned(frame));
    for (const part of parts[index]!) {
      const home = part === own ? holder : addPart(rig, bone, holder, part);
      rig.follows(home, index);
      rig.bones[home]!.cubes = part.cubes.map((cube) => ({ ...textures.repaint(cube), uuid: rig.claim(cube.uuid) }));
    }
  });
  return rig;
}

function scalesUnevenly(motion: BoneMotion): boolean {
  return motion.some((frames) => frames?.scale?.some((factor, i, all) => Math.abs(factor - all[i - (i % 3)]!) > 1e-3));
}

/** Adds the bones that stand for one of the author's, and gives the one that moves as that did. */
function addJoints(rig: Rig, bone: Bone, parent: number, motion: BoneMotion, carries: boolean): number {
  const { name, origin, rotation } = bone;
  const gazes = isHeadName(name);
  const levels = agreeingLevels({
    rotation,
    motion: gazes ? share(motion, (frames) => ({ ...frames, position: undefined })) : motion,
  });
  // A name tag goes by its parent and its own rest, so it must keep both. The server cuts a seat's children loose on
  // Bedrock, and ignores a hitbox's keys. Each of these becomes a marker beside the bones that do the moving.
  const tagStaysBehind = isNameTagName(name) && levels.length > 1;
  const markerGoesLast = (isSeatName(name) || isHitboxName(name)) && carries;

  let last = gazes ? addGaze(rig, bone, parent, motion) : parent;
  let named: number | undefined;
  levels.forEach((level, depth) => {
    const joint = { parent: last, origin, ...level };
    if (depth < levels.length - 1) last = rig.addHelper(bone, 'joint', joint);
    else if (gazes || tagStaysBehind || markerGoesLast) last = rig.addHelper(bone, 'pose', joint);
    else last = named = rig.addNamed(bone, joint);
  });
  if (tagStaysBehind) named = rig.addNamed(bone, { parent, origin, rotation });
  if (markerGoesLast) named = rig.addNamed(bone, { parent: last, origin });
  // A number after a repeated `tag_name` or `hitbox` makes it a shown bone, on which an anchor would cost an entity.
  const marker = named === undefined ? undefined : rig.bones[named]!;
  if (marker && !isShownName(marker.name) && bone.cubes[0]) marker.cubes = [anchor(rig, bone)];
  return last;
}

/** A hidden bone's cubes only place it, for a rider or a script. One bare point at their centre does the same. */
function anchor(rig: Rig, bone: Bone): Cube {
  const centre = boneCentre(bone);
  const cube = bone.cubes[0]!;
  return { ...cube, uuid: rig.claim(cube.uuid), from: centre, to: centre, rotation: ZERO, faces: {} };
}

function addPart(rig: Rig, bone: Bone, holder: number, { frame }: Part): number {
  return rig.addHelper(bone, 'part', { parent: holder, origin: bone.origin, rotation: anglesOf(frame) });
}
