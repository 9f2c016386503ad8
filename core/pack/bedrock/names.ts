import { compareText } from '../../base/compare-text';
import { bytesOf } from '../../files/text';
import type { Model } from '../../model/model';
import { clean, nameDispenser } from '../../model/names';
import type { Release } from '../../server/release';
import { NAMESPACE } from '../layout';

/** Each bone's name in the bundle, whether or not the geometry holds it. Repeats are numbered. */
export function bedrockBoneNames(model: Pick<Model, 'bones'>): string[] {
  const cleaned = model.bones.map((bone) => clean(bone.name) || '_');
  const numbered = nameDispenser(cleaned);
  const seen = new Set<string>();
  return cleaned.map((name) => {
    if (seen.has(name)) return numbered(name);
    seen.add(name);
    return name;
  });
}

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** An animation's short name in the entity. Hex keeps any two names apart, and legal. */
export function animationShortName(name: string): string {
  return bytesOf(name).reduce((hex, byte) => hex + HEX[byte], 'a_');
}

export const animationId = (modelId: string, name: string): string =>
  `animation.fmm.${modelId}.${animationShortName(name)}`;

export const controllerId = (modelId: string, name: string): string => `controller.${animationId(modelId, name)}`;

export const geometryId = (modelId: string): string => `geometry.${NAMESPACE}.${modelId}`;

export interface PropertyBit {
  property: string;
  /** The bit's value: 1, 2, 4… */
  value: number;
}

export const MOST_PROPERTIES = 32;
export const mostFlags = ({ bedrock }: Release): number => bedrock.bitsPerProperty * MOST_PROPERTIES;

/** What the server switches, in the order of the bits. A model without animations gets an `idle`. */
export function flagNames(model: Pick<Model, 'animations'>): string[] {
  const names = [...new Set(model.animations.map(({ name }) => name))].sort(compareText);
  return names.length > 0 ? names : ['idle'];
}

/** The bit that the server sets to play each animation. */
export function propertyBits(model: Pick<Model, 'animations'>, release: Release): Map<string, PropertyBit> {
  const { bitsPerProperty } = release.bedrock;
  return new Map(
    flagNames(model).map((name, index) => [
      name,
      { property: `${NAMESPACE}:anim${Math.floor(index / bitsPerProperty)}`, value: 2 ** (index % bitsPerProperty) },
    ]),
  );
}

/** Those of `propertyBits` that an entity has a property for. Only they get a controller. */
export const switchedBits = (model: Pick<Model, 'animations'>, release: Release): [name: string, bit: PropertyBit][] =>
  [...propertyBits(model, release)].slice(0, mostFlags(release));
