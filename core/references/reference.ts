import type { ValuePath } from '../data/sjson/tree';
import type { FileSet } from './file-set';

/** One way in which one file finds another. */
export interface Reference {
  from: string;
  to: string;
  /** What must change in `from` so that it still finds `to` after a rename: often nothing. */
  follow(after: FileSet): ReferenceEdit[] | Lost;
  /** For a file that is found by where it lies: where it must go to keep its place beside `from`. */
  placeAfter?(after: FileSet): string;
  /** It goes wherever `from` goes, whatever else uses it. */
  isCompanion?: boolean;
  /** `to` is the type file that claims the extension of `from`. */
  isFormat?: boolean;
}

export interface Found {
  references: Reference[];
  /** The files that could not be read to their end, and so may hold more. */
  unreadable: string[];
}

/** A new text for one value, or for its key. */
export interface ReferenceEdit {
  path: ValuePath;
  text: string;
  isKey?: boolean;
}

/** No edit can keep the reference. */
export interface Lost {
  /** Why, and what to do instead. */
  reason: string;
}

export const isLost = (outcome: ReferenceEdit[] | Lost): outcome is Lost => !Array.isArray(outcome);

/** Its message says why, and is fit to show. */
export class RenameRefused extends Error {}
