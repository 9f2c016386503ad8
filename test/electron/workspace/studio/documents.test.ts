import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LiveProject } from '#electron/workspace/project/live-project';
import { documentApi } from '#electron/workspace/studio/documents';
import { Session } from '#electron/workspace/studio/session';
import { projectForTest } from '#test/support/studio-client';

const FILE = 'project.diptych';

/** Without a watcher, so that a test decides when the workspace learns of a change. */
async function opened(files) {
  const disk = projectForTest(files);
  const session = new Session();
  const api = documentApi(session);
  const events = [];
  session.windows.add((...event) => events.push(event));
  const live = new LiveProject(disk.root, { cache: false });
  await session.switchTo(live);
  onTestFinished(() => session.switchTo(undefined));
  const save = async (text, file = FILE) =>
    api.saveDocument({ file, text, basis: (await api.openDocument(file)).text });
  return { disk, live, api, events, save };
}

test('a draft takes effect without touching the file, until it is saved', async () => {
  const { disk, live, api } = await opened({ [FILE]: 'optimize = false' });
  const edit = { file: FILE, text: 'optimize = true', basis: 'optimize = false' };
  expect(await api.draftDocument(edit)).toMatchObject({ unsaved: true, conflict: false });
  expect([live.state().settings.optimize, disk.read(FILE)]).toEqual([true, edit.basis]);

  expect(await api.saveDocument({ ...edit, basis: edit.text })).toMatchObject({ unsaved: false });
  expect([live.state().settings.optimize, disk.read(FILE)]).toEqual([true, edit.text]);
  expect(readdirSync(disk.root)).toEqual([FILE]);
});

test('undo and redo go through the saves, back to there being no file', async () => {
  const { disk, api, save } = await opened({});
  await save('name: a\n', 'fox.yml');
  await save('name: b\n', 'fox.yml');
  await api.undoDocument('fox.yml');
  expect(disk.read('fox.yml')).toBe('name: a\n');
  expect(await api.undoDocument('fox.yml')).toMatchObject({ canUndo: false, canRedo: true });
  expect(existsSync(disk.path('fox.yml'))).toBe(false);
  await api.redoDocument('fox.yml');
  expect(await save('name: c\n', 'fox.yml')).toMatchObject({ canRedo: false });
});

test('a save keeps a byte order mark and the file’s permissions', async () => {
  const { disk, api, save } = await opened({ [FILE]: '\uFEFFbake = false' });
  chmodSync(disk.path(FILE), 0o640);
  const { mode } = statSync(disk.path(FILE));
  expect((await api.openDocument(FILE)).text).toBe('bake = false');
  await save('bake = true');
  expect([disk.read(FILE), statSync(disk.path(FILE)).mode]).toEqual(['\uFEFFbake = true', mode]);
});

describe('when the file changes on disk', () => {
  async function inConflict({ noticed }) {
    const studio = await opened({ [FILE]: '// first' });
    await studio.api.openDocument(FILE);
    studio.disk.write({ [FILE]: '// theirs' });
    if (noticed) studio.live.refresh();
    const state = await studio.api.saveDocument({ file: FILE, text: '// mine', basis: '// first' });
    return { ...studio, state };
  }

  test('a document without edits follows it, and cannot be undone past it', async () => {
    const { disk, live, api, events, save } = await opened({ [FILE]: '// first' });
    await save('// mine');
    disk.write({ [FILE]: '// theirs' });
    live.refresh();
    expect(events.at(-1)).toMatchObject(['documentChanged', { text: '// theirs', conflict: false, canUndo: false }]);
    await api.undoDocument(FILE);
    expect(disk.read(FILE)).toBe('// theirs');
  });

  test.each([true, false])('an edit of the old text is not written (change noticed: %s)', async (noticed) => {
    const { disk, api, state } = await inConflict({ noticed });
    expect(state).toMatchObject({ text: '// mine', conflict: true, unsaved: true });
    await expect(api.changeSetting(['bake'], true)).rejects.toThrow('has changed on disk');
    expect(disk.read(FILE)).toBe('// theirs');
  });

  test.each([
    ['mine', 'theirs'],
    ['theirs', 'mine'],
  ])('keeping %s leaves %s one undo away', async (kept, other) => {
    const { disk, api } = await inConflict({ noticed: true });
    expect(await api.resolveConflict(FILE, kept)).toMatchObject({
      text: `// ${kept}`,
      conflict: false,
      unsaved: false,
    });
    expect(disk.read(FILE)).toBe(`// ${kept}`);
    await api.undoDocument(FILE);
    expect(disk.read(FILE)).toBe(`// ${other}`);
  });

  test('a second change is asked about afresh', async () => {
    const { disk, api } = await inConflict({ noticed: true });
    disk.write({ [FILE]: '// later' });
    await expect(api.resolveConflict(FILE, 'mine')).rejects.toThrow('changed on disk again');
    expect(disk.read(FILE)).toBe('// later');
  });
});

test('an edit that cannot be written is kept, and a folder is made only inside a project that is there', async () => {
  const { disk, api, save } = await opened({});
  rmSync(disk.root, { recursive: true });
  await expect(save('name: a', 'mobs/fox.yml')).rejects.toThrow('Cannot save mobs/fox.yml');
  expect(await api.openDocument('mobs/fox.yml')).toMatchObject({ text: 'name: a', unsaved: true });
  mkdirSync(disk.root);
  await save('name: a', 'mobs/fox.yml');
  expect(disk.read('mobs/fox.yml')).toBe('name: a');
});

test('an edit can be dropped though its file can no longer be read', async () => {
  const { disk, live, api } = await opened({ [FILE]: '// first' });
  await api.openDocument(FILE);
  disk.write({ [FILE]: Uint8Array.of(0xe9) });
  await expect(api.saveDocument({ file: FILE, text: '// mine', basis: '// first' })).rejects.toThrow('not UTF-8');
  expect(await api.undoDocument(FILE)).toMatchObject({ unsaved: false, canRedo: true });
  expect(live.hasUnsaved(FILE)).toBe(false);
});

test('only the project’s own text files are written', async () => {
  const { disk, live, save } = await opened({ 'latin.txt': Uint8Array.of(0xe9) });
  mkdirSync(disk.out);
  symlinkSync(disk.out, disk.path('link'), 'junction');
  live.allowPaths([disk.out]);
  for (const file of ['../out/a.txt', join(disk.out, 'a.txt'), 'link/a.txt', '.git/config']) {
    await expect(save('x', file)).rejects.toThrow('not inside the project');
  }
  expect(readdirSync(disk.out)).toEqual([]);
  await expect(save('x', 'fox.bbmodel')).rejects.toThrow('edited in Blockbench');
  await expect(save('x', 'latin.txt')).rejects.toThrow('not UTF-8');
});

describe('settings', () => {
  const MUTE = { code: 'file-stray', file: 'notes.txt' };

  test('are made by their first change', async () => {
    const { disk, live, api } = await opened({});
    await api.changeSetting(['server', 'pack'], 'own');
    expect(disk.read(FILE)).toBe('format = 1\nserver = { pack = "own" }\n');
    expect(live.state().settings.server.pack).toBe('own');
  });

  test('take a mute once, and give it up again', async () => {
    const text = 'mute = [\n  // Known.\n  { code = "model-id-clash" }\n]\n';
    const { disk, live, api } = await opened({ [FILE]: text });
    await api.addMute(MUTE);
    await api.addMute(MUTE);
    expect(live.state().settings.mute).toEqual([{ code: 'model-id-clash', file: '' }, MUTE]);
    await api.removeMute(MUTE);
    expect(disk.read(FILE)).toBe(text);
  });

  test.each([
    ['bake = [', 'has a syntax error'],
    ['format = 2', 'newer Diptych'],
  ])('are left alone if they are %j', async (text, reason) => {
    const { disk, api } = await opened({});
    disk.write({ [FILE]: text });
    await expect(api.addMute(MUTE)).rejects.toThrow(reason);
    expect(disk.read(FILE)).toBe(text);
  });
});

test('the window is told when a type file comes or goes', async () => {
  const { disk, live, api, events } = await opened({ 'old.type': '' });
  rmSync(disk.path('old.type'));
  disk.write({ 'new.type': 'export = ":bool"' });
  live.refresh();
  expect(events).toContainEqual(['typesChanged']);
  expect(await api.getTypeSources()).toEqual([{ file: 'new.type', text: 'export = ":bool"' }]);
});
