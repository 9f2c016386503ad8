import { workspaceLink } from '../connection/workspace';
import { project } from '../project/project.svelte';
import { type EditedDocument, unsavedDocuments } from './edited-document.svelte';
import { OpenDocuments } from './open-documents.svelte';

const documents = new OpenDocuments(workspaceLink, project);

/** The document for a project file, opened on first use. The form and the text editor share it. */
export const documentOf = (file: string): EditedDocument => documents.of(file);

addEventListener('beforeunload', (event) => {
  if (unsavedDocuments.size > 0) event.preventDefault();
});
