import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  fsyncSync,
  openSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { moveFile } from './move';

/** Writes a user's file so that a crash leaves the old content or the new. It keeps its permissions, and obeys them. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A pipe or a device has no old content, and no file may take its place.
  if (existing && !existing.isFile()) return writeFileSync(path, content);
  if (existing) accessSync(path, constants.W_OK);
  // Hidden, so that a scan passes over it.
  const draft = join(dirname(path), `.diptych-${randomUUID()}`);
  try {
    const descriptor = openSync(draft, 'wx');
    try {
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    if (existing) chmodSync(draft, existing.mode);
    moveFile(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
