import { undo } from '@codemirror/commands';
import { EditorState, Transaction } from '@codemirror/state';
import { onTestFinished } from 'vitest';
import { editSjson } from '#core/data/sjson/apply-edits';
import { LiveProject } from '#electron/workspace/project/live-project';
import { documentApi } from '#electron/workspace/studio/documents';
import { Session } from '#electron/workspace/studio/session';
import { projectForTest } from '#test/support/studio-client';
import { EditedDocument } from '../../../renderer/documents/edited-document.svelte';
import { FormEdits } from '../../../renderer/properties/form-edits';
import { changesFromOutside, ownHistory } from '../../../renderer/text-editor/own-history';

const FILE = 'a.boss';

/** A real file, open in a form and as text. There is no watcher, so a test decides when a change is noticed. */
export async function editing(text) {
  const disk = projectForTest({ [FILE]: text });
  const session = new Session();
  const workspace = documentApi(session);
  const live = new LiveProject(disk.root, { cache: false });
  await session.switchTo(live);
  onTestFinished(() => session.switchTo(undefined));
  const host = { workspace, openRoot: () => disk.root, attempt: (action) => action().catch(() => undefined) };
  const document = new EditedDocument(disk.root, FILE, host);
  await document.open();

  let state = EditorState.create({ doc: text, extensions: ownHistory });
  let time = 0;
  function dispatch(transaction) {
    state = transaction.state;
    document.draft(state.doc.toString());
  }
  function show() {
    for (const change of changesFromOutside(state, document.text)) state = state.update(change).state;
  }
  async function settle() {
    await new Promise(setImmediate);
    show();
  }

  return {
    document,
    workspace,
    form: new FormEdits(document, editSjson),
    settle,
    read: () => disk.read(FILE),
    write: (written) => disk.write({ [FILE]: written }),
    async notice() {
      await settle();
      document.receive(await workspace.openDocument(FILE));
      show();
    },
    type(from, insert, to = from) {
      dispatch(state.update({ changes: { from, to, insert }, annotations: Transaction.time.of((time += 1000)) }));
    },
    undoTyping: () => undo({ state, dispatch }),
  };
}
