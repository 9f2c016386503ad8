import type { Stats } from 'node:fs';

export const MISSING = 'missing';

/** More than the coarsest clock of a disk, which is FAT's two seconds. */
export const SETTLING_MS = 2500;

/**
 * Stands for a file's bytes without reading them: any later write changes it, even one that restores the file's date.
 * A file that has only just been written has none, since it could be written again within one tick of the disk's clock.
 */
export function stampOf(path: string, { dev, ino, size, mtimeMs, ctimeMs }: Stats): string | undefined {
  if (Math.max(mtimeMs, ctimeMs) > Date.now() - SETTLING_MS) return undefined;
  return `${dev}:${ino}:${size}:${mtimeMs}:${ctimeMs} ${path}`;
}
