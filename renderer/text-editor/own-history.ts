// An undo history that holds the user's keystrokes alone, while the text also changes from elsewhere.
import { history } from '@codemirror/commands';
import {
  Annotation,
  Compartment,
  type EditorState,
  type Extension,
  StateEffect,
  StateField,
  Transaction,
  type TransactionSpec,
} from '@codemirror/state';
import { type TextChange, textChanges } from '#core/data/merge/changes';
import type { Range } from '#core/data/sjson/splice';

const fromOutside = Annotation.define<true>();
const startAfresh = StateEffect.define<null>();
const keystrokes = new Compartment();

export const isTyped = (transaction: Transaction): boolean =>
  transaction.docChanged && !transaction.annotation(fromOutside);

/** Where an undo or a redo could change the text. */
const typedRanges = StateField.define<Range[]>({
  create: () => [],
  update(before, transaction) {
    if (transaction.effects.some((effect) => effect.is(startAfresh))) return [];
    const { changes } = transaction;
    let ranges = before.map(({ start, end }) => {
      const mappedEnd = changes.mapPos(end, -1);
      return { start: Math.min(changes.mapPos(start, 1), mappedEnd), end: mappedEnd };
    });
    if (!isTyped(transaction)) return ranges;
    changes.iterChangedRanges((_from, _to, start, end) => {
      const joined = [...ranges.filter((range) => range.start <= end && range.end >= start), { start, end }];
      const union = {
        start: Math.min(...joined.map((one) => one.start)),
        end: Math.max(...joined.map((one) => one.end)),
      };
      ranges = [...ranges.filter((range) => !joined.includes(range)), union];
    });
    return ranges;
  },
});

export const ownHistory: Extension = [keystrokes.of(history()), typedRanges];

/**
 * What to dispatch, one by one, to show a text that changed elsewhere. Only what differs is replaced, so the cursor and
 * the scroll stay. Where it rewrites what was typed, taking that back would garble it, so the history ends.
 */
export function changesFromOutside(state: EditorState, text: string): TransactionSpec[] {
  const before = state.doc.toString();
  const changes = textChanges(before, text);
  if (changes.length === 0) return [];
  const shown = {
    changes: changes.map((change) => narrowed(change, before)),
    annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
  };
  const ranges = state.field(typedRanges);
  if (!changes.some((change) => ranges.some((range) => rewrites(change, range)))) return [shown];
  return [
    shown,
    { effects: [keystrokes.reconfigure([]), startAfresh.of(null)] },
    { effects: keystrokes.reconfigure(history()) },
  ];
}

const rewrites = ({ start, end }: TextChange, typed: Range): boolean =>
  start < end && typed.start === typed.end
    ? start <= typed.end && end >= typed.start
    : start < typed.end && end > typed.start;

function narrowed({ start, end, insert }: TextChange, text: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(end - start, insert.length);
  let [head, tail] = [0, 0];
  while (head < shorter && text[start + head] === insert[head]) head++;
  while (head + tail < shorter && text[end - 1 - tail] === insert.at(-1 - tail)) tail++;
  return { from: start + head, to: end - tail, insert: insert.slice(head, insert.length - tail) };
}
