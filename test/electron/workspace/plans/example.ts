import { heldContent } from '#electron/workspace/plans/versions';

export const text = (value) => heldContent(Buffer.from(value));

export const FILES = { 'a.txt': 'a1', 'old/b.txt': 'b1', 'c.txt': 'c1', 'd.txt': 'd1', 'theirs.txt': 'theirs' };
export const BEFORE = { ...FILES, old: 'folder' };
export const AFTER = {
  ...{ 'a.txt': 'a2', 'new/deep/e.txt': 'e', 'moved/c.txt': 'c2', 'D.txt': 'd1', 'theirs.txt': 'theirs' },
  ...{ new: 'folder', 'new/deep': 'folder', moved: 'folder', old: 'folder' },
};

/** One of each kind of change. `old` gives the content before. */
export const planWith = (old) => [
  { path: 'a.txt', before: old('a1'), after: text('a2'), turn: 1 },
  { path: 'new/deep/e.txt', after: text('e'), turn: 1 },
  { path: 'old/b.txt', before: old('b1'), turn: 1 },
  { path: 'c.txt', before: old('c1'), after: text('c2') },
  { path: 'c.txt', to: 'moved/c.txt' },
  { path: 'd.txt', to: 'D.txt' },
];

/** Without the old bytes, so that only a backup can bring them back. */
export const PLAN = planWith((value) => ({ ...text(value), read: undefined }));
