import { editedBytes } from '../fix/edit-file';
import type { SourceEdit } from '../fix/remedy';
import type { FileSet } from '../references/file-set';
import { NewFileRefused } from './request';

/** A file's bytes, with these values changed. */
export function copyOf(original: string, edits: readonly SourceEdit[], files: FileSet): Uint8Array {
  const bytes = files.read(original)?.bytes;
  if (!bytes) throw new NewFileRefused(`${original} cannot be read.`);
  const copy = edits.length > 0 ? editedBytes(original, bytes, edits) : bytes;
  if (copy) return copy;
  throw new NewFileRefused(
    `The copy needs an id of its own, and ${original} has a syntax error or is not UTF-8 text. Repair it first.`,
  );
}
