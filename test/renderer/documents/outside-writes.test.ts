import { describe, expect, test, vi } from 'vitest';
import { editing } from './editing';

const set = (value, ...path) => [{ action: 'set', path, value }];

describe('undo', () => {
  test('in a text takes back keystrokes, and none of the changes round them', async () => {
    const { document, type, write, notice, undoTyping } = await editing('a = 1\nb = 1\nc = 1\n');
    type(11, '0');
    write('a = 2\nb = 1\nc = 2\n');
    await notice();
    expect(document.text).toBe('a = 2\nb = 10\nc = 2\n');
    expect([undoTyping(), undoTyping()]).toEqual([true, false]);
    expect(document.text).toBe('a = 2\nb = 1\nc = 2\n');
  });

  test('in a text leaves a value that was typed and then changed on disk', async () => {
    const { document, type, settle, write, notice, undoTyping } = await editing('a = 1');
    type(4, '2', 5);
    document.save();
    await settle();
    write('a = 23');
    await notice();
    expect([undoTyping(), document.text]).toEqual([false, 'a = 23']);
  });

  test('and redo of a save leave a later change on disk', async () => {
    const { document, form, settle, read, write } = await editing('a = [1 2]');
    form.apply(set(5, 'a', 1));
    await settle();
    write('a = [0 1 5]');
    document.undo();
    await settle();
    expect(read()).toBe('a = [0 1 2]');
    write('a = [0 2] // theirs');
    document.redo();
    await settle();
    expect(read()).toBe('a = [0 5] // theirs');
  });
});

test.each([
  ['another value', 'a = 1 b = 2'],
  ['the same value', 'a = 3 b = 1'],
  ['the value to what was typed', 'a = 5 b = 1'],
])('Escape shows the file after a change on disk to %s', async (_, theirs) => {
  const { document, form, settle, read, write, notice } = await editing('a = 1 b = 1');
  form.apply(set(5, 'a'), 'draft');
  await settle();
  write(theirs);
  await notice();
  form.apply(set(55, 'a'), 'draft');
  form.dropDrafts();
  await settle();
  expect(document.state).toMatchObject({ text: theirs, unsaved: false, conflict: false });
  expect(read()).toBe(theirs);
});

test('edits that are on their way all go to their item, though a new one is above it', async () => {
  const { form, settle, read, write, workspace, document } = await editing('a = ["x"]');
  write('a = ["new" "x"]');
  await workspace.openDocument(document.file);
  for (const typed of ['x1', 'x12', 'x123']) form.apply(set(typed, 'a', 0), 'draft');
  form.apply(set('x123', 'a', 0));
  await settle();
  expect(read()).toBe('a = ["new" "x123"]');
});

test('edits that wait behind a failed one are saved without a question', async () => {
  const { form, settle, read, workspace, document } = await editing('a = 1');
  vi.spyOn(workspace, 'saveDocument').mockRejectedValueOnce(new Error('The connection was lost.'));
  for (const value of [2, 3, 4]) form.apply(set(value, 'a'));
  await settle();
  expect([read(), document.needsAnswer]).toEqual(['a = 4', false]);
});
