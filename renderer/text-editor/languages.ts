import { StreamLanguage, type StringStream } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { scalarIn } from '#core/data/sjson/words';
import type { Syntax } from './syntax';

const QUOTED = /^"(?:[^"\\]|\\.)*"?/;

/** The comment or raw string that an earlier line left open. */
interface Block {
  style: 'comment' | 'string';
  closer: string;
}

const sjson = StreamLanguage.define<{ block?: Block }>({
  name: 'sjson',
  startState: () => ({}),
  languageData: { commentTokens: { line: '//', block: { open: '/*', close: '*/' } } },
  token(stream, state) {
    if (!state.block && stream.match('/*')) state.block = { style: 'comment', closer: '*/' };
    if (!state.block && stream.match('"""')) state.block = { style: 'string', closer: '"""' };
    if (!state.block) return sjsonToken(stream);

    const { style, closer } = state.block;
    if (stream.skipTo(closer) && stream.match(closer)) state.block = undefined;
    else stream.skipToEnd();
    return style;
  },
});

function sjsonToken(stream: StringStream): string | null {
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return 'comment';
  const quoted = stream.match(QUOTED);
  if (!quoted && !stream.match(/^(?:[^\s=:,"{}[\]/]|\/(?![/*]))+/)) {
    stream.next();
    return 'punctuation';
  }
  if (stream.match(/^\s*[=:]/, false)) return 'propertyName';
  return quoted ? 'string' : wordStyle(stream.current());
}

const yaml = StreamLanguage.define({
  name: 'yaml',
  languageData: { commentTokens: { line: '#' } },
  token(stream) {
    if (stream.eatSpace()) return null;
    if (stream.match(/^#.*/)) return 'comment';
    if (stream.match(/^([-:](?=\s|$)|[,[\]{}])/)) return 'punctuation';
    // A plain scalar runs up to a comment, a key's colon or the punctuation of a flow collection.
    const quoted = stream.match(QUOTED) ?? stream.match(/^'[^']*'?/);
    if (!quoted) stream.match(/^.(?:(?!\s#|:(?:\s|$))[^\]}])*/s);
    if (stream.match(/^\s*:(\s|$)/, false)) return 'propertyName';
    return wordStyle(stream.current().trim()) ?? 'string';
  },
});

export const LANGUAGES: Record<Syntax, Extension> = { sjson, yaml, plain: [] };

function wordStyle(word: string): string | null {
  const value = scalarIn(word);
  if (value === undefined) return null;
  return typeof value === 'number' ? 'number' : 'atom';
}
