import { type Dirent, readdirSync } from 'node:fs';

/** None for what is no folder, or a closed one. */
export function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
