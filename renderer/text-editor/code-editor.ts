// CodeMirror behind a small interface. This module is large, so it is loaded when the first text is shown.
import { defaultKeymap, historyKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { type Diagnostic, lintGutter, lintKeymap, linter } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { EditorState, StateEffect, type Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import type { Position } from '#core/files/text';
import { appearance } from './appearance';
import { LANGUAGES } from './languages';
import { lineEndsAfter, lineEndsOf, withLineEnds } from './line-ends';
import type { TextMark } from './marks';
import { changesFromOutside, isTyped, ownHistory } from './own-history';
import type { Syntax } from './syntax';

export interface EditorOptions {
  file: string;
  syntax: Syntax;
  text: string;
  /** Called a moment after each change. */
  marksOf: (text: string) => TextMark[];
  /** The user changed the text. It has the line breaks that the file came with. */
  onedit: (text: string) => void;
  onblur: () => void;
}

const MARK_DELAY_MS = 250;
const SEARCH_LABELS = {
  next: 'Next',
  previous: 'Previous',
  replace: 'Replace',
  'replace all': 'Replace all',
  'match case': 'Match case',
  regexp: 'Pattern',
  'by word': 'Whole words',
};
const markAgain = StateEffect.define<null>();

export class CodeEditor {
  private readonly view: EditorView;
  private lineEnds: string[];

  constructor(parent: HTMLElement, { file, syntax, text, marksOf, onedit, onblur }: EditorOptions) {
    this.lineEnds = lineEndsOf(text);
    const extensions = [
      appearance,
      LANGUAGES[syntax],
      lintGutter(),
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSelectionMatches(),
      bracketMatching(),
      ownHistory,
      search({ top: true }),
      EditorState.phrases.of(SEARCH_LABELS),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      linter(({ state }) => marksOf(state.doc.toString()).map((mark) => diagnosticOf(mark, state.doc)), {
        delay: MARK_DELAY_MS,
        needsRefresh: ({ transactions }) => transactions.some(({ effects }) => effects.some((e) => e.is(markAgain))),
      }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': `Text of ${file}`, tabindex: '0' }),
      EditorView.domEventObservers({ blur: onblur }),
      EditorView.updateListener.of(({ transactions, changes, startState, state }) => {
        if (!transactions.some(isTyped)) return;
        this.lineEnds = lineEndsAfter(changes, startState.doc, this.lineEnds);
        onedit(withLineEnds(state.doc, this.lineEnds));
      }),
    ];
    this.view = new EditorView({ parent, doc: text, extensions });
  }

  /** Shows a text that changed elsewhere. Undo passes over that change. */
  show(text: string): void {
    this.lineEnds = lineEndsOf(text);
    for (const change of changesFromOutside(this.view.state, text.replace(/\r\n?/g, '\n'))) this.view.dispatch(change);
  }

  /** For when the marks may have changed though the text has not. */
  refreshMarks(): void {
    this.view.dispatch({ effects: markAgain.of(null) });
  }

  goTo(position: Position): void {
    const anchor = offsetOf(position, this.view.state.doc);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}

function offsetOf({ line, column }: Position, text: Text): number {
  const { from, to } = text.line(Math.min(line, text.lines));
  return Math.min(from + column - 1, to);
}

function diagnosticOf({ severity, message, length, ...position }: TextMark, text: Text): Diagnostic {
  const from = offsetOf(position, text);
  // A fault of a whole object would underline pages, and hide the faults inside it.
  return { severity, message, from, to: Math.min(from + length, text.lineAt(from).to) };
}
