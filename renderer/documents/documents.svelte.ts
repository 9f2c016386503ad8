import { untrack } from 'svelte';
import { onWorkspaceEvent, whenConnected, workspace } from '../connection/workspace';
import { project } from '../project/project.svelte';
import { attempt } from '../ui/toasts.svelte';
import { type DocumentHost, EditedDocument, unsavedDocuments } from './edited-document.svelte';

const host: DocumentHost = { workspace, openRoot: () => project.root, attempt };

/** The open project's, by path. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- A cache: each document is reactive itself.
const opened = new Map<string, EditedDocument>();

/** The document for a project file, opened on first use. The form and the text editor share it. */
export function documentOf(file: string): EditedDocument {
  const known = opened.get(file);
  const document = known && known.root === project.root ? known : new EditedDocument(project.root, file, host);
  opened.set(file, document);
  untrack(() => {
    if (document !== known || document.failure) void document.open();
  });
  return document;
}

/** Unsaved text outlasts its project's closing, and is taken up when that project opens again. */
function openAgain(): void {
  for (const { file, isProjectOpen } of opened.values()) if (!isProjectOpen) opened.delete(file);
  for (const document of unsavedDocuments) if (document.isProjectOpen) opened.set(document.file, document);
  for (const document of opened.values()) void document.open();
}

whenConnected(openAgain);
onWorkspaceEvent('projectOpened', openAgain);
onWorkspaceEvent('documentChanged', (state) => opened.get(state.file)?.receive(state));
addEventListener('beforeunload', (event) => {
  if (unsavedDocuments.size > 0) event.preventDefault();
});
