import { OUTPUT } from '#core/files/output-names';
import type { FileWrite } from '#core/files/plan';

const ORDER = [OUTPUT.unpacked, OUTPUT.serverModels, OUTPUT.mcpack, OUTPUT.zip];

/**
 * A server's models must match its packs, so nothing comes between them, and whoever watches the zip finds the rest
 * ready. In each folder removals go first: on a disk that ignores case, a later one could take the new file.
 */
export function inOutputOrder(changes: FileWrite[]): FileWrite[] {
  const rank = ({ path, after }: FileWrite): number =>
    2 * ORDER.findIndex((output) => path.startsWith(output)) + (after ? 1 : 0);
  return changes.toSorted((a, b) => rank(a) - rank(b));
}
