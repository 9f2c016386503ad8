import { remembered } from '../../base/remember';
import { bytesOf } from '../../files/text';
import type { Model } from '../../model/model';
import { clean, nameDispenser } from '../../model/names';
import { NAMESPACE } from '../layout';

/** Each bone's name in the bundle, whether or not the geometry holds it. Repeats are numbered. */
export const bedrockBoneNames = remembered((model: Pick<Model, 'bones'>): readonly string[] => {
  const cleaned = model.bones.map((bone) => clean(bone.name) || '_');
  const numbered = nameDispenser(cleaned);
  const seen = new Set<string>();
  return cleaned.map((name) => {
    if (seen.has(name)) return numbered(name);
    seen.add(name);
    return name;
  });
});

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** An animation's short name in the entity. Hex keeps any two names apart, and legal. */
export function animationShortName(name: string): string {
  return bytesOf(name).reduce((hex, byte) => hex + HEX[byte], 'a_');
}

export const animationId = (modelId: string, name: string): string =>
  `animation.fmm.${modelId}.${animationShortName(name)}`;

export const controllerId = (modelId: string, name: string): string => `controller.${animationId(modelId, name)}`;

export const geometryId = (modelId: string): string => `geometry.${NAMESPACE}.${modelId}`;
