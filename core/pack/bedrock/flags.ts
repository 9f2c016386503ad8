// What the server switches on a Bedrock entity, and the bits of the entity's properties that it does so with.
import { compareText } from '../../base/compare-text';
import type { Model } from '../../model/model';
import { nameDispenser } from '../../model/names';
import type { Release } from '../../server/release';
import { hideFlag } from '../../server/trace';
import { NAMESPACE } from '../layout';

export interface PropertyBit {
  property: string;
  /** The bit's value: 1, 2, 4… */
  value: number;
}

export interface Flag {
  /** An animation's, or one that no animation has. */
  name: string;
  /** The bone that it hides, in lower case. Absent for an animation's flag. */
  hides?: string;
  /** The release's own first. A second is where a server that packs its flags differently would put it. */
  bits: [PropertyBit, ...PropertyBit[]];
}

export const MOST_PROPERTIES = 32;
/** ResourcePackManager registers every property with this range, on either side of 0. */
export const LARGEST_PROPERTY = 1_000_000;

/** Flags past these have no property, and so get no controller. */
export const mostFlags = ({ bedrock }: Release): number => bedrock.bitsPerProperty * MOST_PROPERTIES;

export const propertyQuery = (property: string): string => `query.property('${property}')`;

/** In the order of their bits. A model without animations gets an `idle`. */
export function flagsOf(model: Pick<Model, 'animations' | 'bones'>, { bedrock }: Release): Flag[] {
  const names = [...new Set(model.animations.map(({ name }) => name))].sort(compareText);
  const unique = nameDispenser(names);
  const flags = [
    ...(names.length > 0 ? names : ['idle']).map((name) => ({ name })),
    ...bedrock.hideableBones
      .filter((bone) => model.bones.some(({ name }) => name.toLowerCase() === bone))
      .map((bone) => ({ name: unique(hideFlag(bone)), hides: bone })),
  ];
  const { bitsPerProperty: own, otherBitsPerProperty: other = own } = bedrock;
  // While the wider packing needs one property, neither uses a bit that means another flag in the other.
  const fitsBoth = flags.length <= Math.max(own, other);
  return flags.map((flag, index): Flag => {
    const hasTwoPlaces = fitsBoth && index >= Math.min(own, other);
    return { ...flag, bits: hasTwoPlaces ? [bitOf(index, own), bitOf(index, other)] : [bitOf(index, own)] };
  });
}

const bitOf = (index: number, width: number): PropertyBit => ({
  property: `${NAMESPACE}:anim${Math.floor(index / width)}`,
  value: 2 ** (index % width),
});
