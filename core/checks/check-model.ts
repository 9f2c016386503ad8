import type { Problem } from '../problems/problem';
import { flagsSetTogether, unswitchedFlags } from './bedrock-flags';
import { clashingBoneNames, oversizedBones, ungroupedCubes, unseenGroupRotations } from './bones';
import type { Check, PreparedModel } from './check';
import { invertingInflates, unlistedCubes, unsupportedElements, unsupportedRotations } from './cubes';
import { ignoredDelays } from './delays';
import { collapsedUvs, untexturedCubes, untexturedFaces, uvsOutOfBounds } from './faces';
import { flippingBones } from './flips';
import { foreignNames } from './foreign/problems';
import { displacedHeads, rotatedHeads } from './heads';
import { invalidHitbox } from './hitbox';
import { ignoredEasings, ignoredKeyData, ignoredTimeUpdates } from './ignored-data';
import { javaOnlyChains, unresolvedChains } from './ik';
import { keysThatAreNotNumbers } from './key-texts';
import { approximatedCurves, keysReadDifferently, shadowedKeys, unreachedFinalPoses } from './keys';
import { lostLooks } from './looks';
import { distortingScales, multipliedRotations } from './posing';
import { serverPackFaults } from './server-pack';
import { lostMirrors, shearedBones } from './shear';
import { clashingAnimationNames, differingLoopModes, missingStates } from './states';
import { unreadableTextures, untexturedModel } from './textures';
import { ignoredEffectKeys, malformedTimelines, tracksWithoutBones, unknownChannels } from './tracks';

const CHECKS: readonly Check[] = [
  unsupportedElements,
  oversizedBones,
  foreignNames,
  clashingBoneNames,
  unreadableTextures,
  malformedTimelines,
  untexturedModel,
  unlistedCubes,
  unsupportedRotations,
  untexturedFaces,
  uvsOutOfBounds,
  collapsedUvs,
  lostLooks,
  invertingInflates,
  invalidHitbox,
  ungroupedCubes,
  unseenGroupRotations,
  rotatedHeads,
  displacedHeads,
  flippingBones,
  tracksWithoutBones,
  unknownChannels,
  keysThatAreNotNumbers,
  ignoredKeyData,
  ignoredEasings,
  ignoredTimeUpdates,
  clashingAnimationNames,
  flagsSetTogether,
  unswitchedFlags,
  missingStates,
  differingLoopModes,
  unresolvedChains,
  javaOnlyChains,
  serverPackFaults,
  untexturedCubes,
  multipliedRotations,
  distortingScales,
  shearedBones,
  lostMirrors,
  shadowedKeys,
  approximatedCurves,
  keysReadDifferently,
  unreachedFinalPoses,
  ignoredEffectKeys,
  ignoredDelays,
];

/** Every problem that the model itself shows. */
export const checkModel = (prepared: PreparedModel): Problem[] => CHECKS.flatMap((check) => check(prepared));
