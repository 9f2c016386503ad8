import { ANIMATION_CODES } from './codes/animation';
import { DATA_CODES } from './codes/data';
import { FILE_CODES } from './codes/files';
import { GEOMETRY_CODES } from './codes/geometry';
import { PACK_CODES } from './codes/pack';
import { PARTICLE_CODES } from './codes/particles';
import { SERVER_CODES } from './codes/server';
import { SHIPPING_CODES } from './codes/shipping';
import type { CatalogueEntry } from './entry';

const ENTRIES = {
  ...FILE_CODES,
  ...GEOMETRY_CODES,
  ...ANIMATION_CODES,
  ...PARTICLE_CODES,
  ...DATA_CODES,
  ...PACK_CODES,
  ...SERVER_CODES,
  ...SHIPPING_CODES,
};

/** Codes are a promise: add them, never rename or remove one. */
export type Code = keyof typeof ENTRIES;

export const CATALOGUE: Readonly<Record<Code, CatalogueEntry>> = ENTRIES;

/** The ids of the causes that a code covers. */
export type FaultId<C extends Code = Code> = C extends Code
  ? (typeof ENTRIES)[C] extends { faults: infer Faults }
    ? keyof Faults & string
    : never
  : never;

export function titleOf({ code, fault }: { code: Code; fault?: FaultId }): string {
  const { title, faults } = CATALOGUE[code];
  return (fault && faults?.[fault]) ?? title;
}

/** `keyframe-data-ignored: easing`, or the code alone. It tells one cause from every other. */
export const causeOf = ({ code, fault }: { code: string; fault?: string }): string =>
  fault ? `${code}: ${fault}` : code;
