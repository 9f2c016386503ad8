import type { EarlierZip } from '#core/contract/exports';
import { folded, withoutExtension } from '#core/files/paths';
import { packageFileName } from '#core/package/file-name';

interface NextPackage {
  name: string;
  packId: string;
  profile?: string;
  /** All of the project's. */
  profiles: readonly string[];
  /** What the user last called this profile's package. */
  lastName?: string;
}

/**
 * The latest package of the same profile, among zips that come latest first. The one that is about to be replaced is the
 * last resort: it is mostly a draft of this version, and would hide what has gone since the one that buyers have.
 */
export function likelyEarlier(zips: readonly EarlierZip[], next: NextPackage): EarlierZip | undefined {
  const stemOf = (profile?: string): string => folded(withoutExtension(packageFileName(next.packId, profile)));
  const own = stemOf(next.profile);
  const others = next.profiles.map(stemOf).filter((stem) => stem.length > own.length);
  const kin = zips.filter(({ name }) => {
    const startsWith = (stem: string): boolean => `${folded(withoutExtension(name))}-`.startsWith(`${stem}-`);
    return name === next.lastName || name === next.name || (startsWith(own) && !others.some(startsWith));
  });
  return kin.find(({ name }) => name !== next.name) ?? kin[0];
}
