// Rebuilds the author's bones as a tree that the server poses as Blockbench does.
import { anglesOf } from '../base/math/affine';
import { ONE, ZERO } from '../base/math/vector';
import { boneCentre } from '../model/geometry';
import type { Bone, Cube, Model } from '../model/model';
import { isHeadName, isHitboxName, isNameTagName, isSeatName, isShownName } from '../model/names';
import type { Posing } from '../server/posing/posing';
import { type AnimationMotion, type BoneMotion, scalesUnevenly, share } from './bone-motion';
import { facingBest } from './facing';
import { addGaze, needsGaze } from './heads';
import { agreeingLevels } from './joints';
import { checkPoses } from './motion';
import { addNudge, keptOnCourse } from './nudge';
import { isUnturned, type Part, partsOf } from './parts';
import { Rig } from './rig';
import type { BakingRules } from './rules';
import { addSolved } from './solved';
import type { BakedTextures } from './textures';

export function restructure(
  model: Model,
  animations: readonly AnimationMotion[],
  textures: BakedTextures,
  rules: BakingRules,
  posing: Posing,
): Rig {
  const rig = new Rig(model, animations);
  const motions = model.bones.map((_, bone): BoneMotion => animations.map(({ bones }) => bones.get(bone)));
  const uneven: boolean[] = [];
  model.bones.forEach(({ parent }, bone) => uneven.push(uneven[parent] || scalesUnevenly(motions[bone]!)));
  const dealt = model.bones.map((bone, index) => partsOf(bone, model, uneven[index]!, rules));
  checkPoses(model, dealt.flat().length);
  const { parts, needsNudge } = rules.misreadsAngles
    ? facingBest(model, animations, dealt, rules, posing)
    : { parts: dealt, needsNudge: false };
  const parents = new Set(model.bones.map(({ parent }) => parent));

  const top = needsNudge ? addNudge(rig, model.bones[0]!) : 0;
  /** For each source bone, the baked bone that its children hang on. */
  const posed: number[] = [];
  model.bones.forEach((bone, index) => {
    const whole = needsNudge && bone.parent === 0 ? keptOnCourse(motions[index]!) : motions[index]!;
    const [above, motion] = addSolved(rig, bone, posed[bone.parent]!, whole);
    const gaze = needsGaze(model, index) ? addGaze(rig, bone, above, motion, rules) : undefined;
    const carries = parents.has(index) || bone.locators.length > 0;
    const holder = index === 0 ? top : addJoints(rig, bone, { parent: above, gaze, carries }, motion);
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

interface Setting {
  parent: number;
  /** The end of a head's sandwich, which already has its name and its position keys. */
  gaze?: number;
  /** Whether bones or locators hang on it. */
  carries: boolean;
}

/** Adds the bones that stand for one of the author's, and gives the one that moves as that did. */
function addJoints(rig: Rig, bone: Bone, { parent, gaze, carries }: Setting, motion: BoneMotion): number {
  const { name, origin, rotation } = bone;
  const gazes = gaze !== undefined;
  // Java drops the rotation of a head that was baked before, so the editions need not agree on it.
  if (isHeadName(name) && !gazes) return rig.addNamed(bone, { parent, origin, rotation, motion });
  const levels = agreeingLevels({
    rotation,
    motion: gazes ? share(motion, { rotation: ONE, scale: ONE }) : motion,
  });
  // A name tag goes by its parent and its own rest, so it must keep both. The server cuts a seat's children loose on
  // Bedrock, and ignores a hitbox's keys. Each of these becomes a marker beside the bones that do the moving.
  const tagStaysBehind = isNameTagName(name) && levels.length > 1;
  const markerGoesLast = (isSeatName(name) || isHitboxName(name)) && carries;

  let last = gaze ?? parent;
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
  return { ...cube, uuid: rig.claim(cube.uuid), from: centre, to: centre, rotation: ZERO, inflate: 0, faces: {} };
}

function addPart(rig: Rig, bone: Bone, holder: number, { frame }: Part): number {
  return rig.addHelper(bone, 'part', { parent: holder, origin: bone.origin, rotation: anglesOf(frame) });
}
