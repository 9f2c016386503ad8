import type { ValueEdit } from '../data/sjson/apply-edits';
import type { ValuePath } from '../data/sjson/tree';
import type { JsonObject } from '../files/json';
import type { Problem } from '../problems/problem';
import type { ShownChange } from './summaries';

/** `move` is for models only. It puts an item, as it is written, at the end of the list at `to`. */
export type SourceEdit = ValueEdit | { action: 'move'; path: ValuePath; to: ValuePath };

/** The paths of its edits are those of the file before any of them. */
export interface SourceChange extends Omit<ShownChange, 'code' | 'fault'> {
  edits: SourceEdit[];
  /** If it is not the problem's own. */
  file?: string;
  /** In place of edits: all that the file is to hold. It need not be there yet. */
  wholeText?: string;
}

/** An answer to a problem. Every check offers these, so the work belongs in `changes`, which only a fix calls. */
export interface Remedy {
  /** Absent on the one safe answer. */
  choice?: string;
  /** `model` is the JSON of the problem's file, if that is a model. */
  changes(model: JsonObject): SourceChange[];
}

const MOST_CHOICES = 8;

/** Choices wait until the safe part is done. */
export function offering(found: Problem, remedies: readonly Remedy[]): Problem {
  if (remedies.length === 0) return found;
  if (remedies.some(({ choice }) => choice === undefined)) return { ...found, fixable: true };
  return { ...found, choices: [...new Set(remedies.map(({ choice }) => choice!))].slice(0, MOST_CHOICES) };
}

/** One remedy for all the items, or none if there are none. */
export function forAll<Item>(
  items: readonly Item[],
  change: (item: Item, model: JsonObject) => SourceChange | SourceChange[],
  choice?: string,
): Remedy[] {
  return items.length > 0 ? [{ choice, changes: (model) => items.flatMap((item) => change(item, model)) }] : [];
}
