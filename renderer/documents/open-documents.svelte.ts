import { untrack } from 'svelte';
import type { WorkspaceLink } from '../connection/link';
import type { OpenProject } from '../project/open-project.svelte';
import { attempt } from '../ui/toasts.svelte';
import { type DocumentHost, EditedDocument, unsavedDocuments } from './edited-document.svelte';

/** The open project's documents, by path. */
export class OpenDocuments {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- A cache: each document is reactive itself.
  readonly #opened = new Map<string, EditedDocument>();
  readonly #host: DocumentHost;

  constructor(link: WorkspaceLink, project: OpenProject) {
    this.#host = { workspace: link.api, openRoot: () => project.root, attempt };
    link.whenConnected(() => this.#openAgain());
    link.on('projectOpened', () => this.#openAgain());
    link.on('documentChanged', (state) => this.#opened.get(state.file)?.receive(state));
  }

  of(file: string): EditedDocument {
    const root = this.#host.openRoot();
    const known = this.#opened.get(file);
    const document = known && known.root === root ? known : new EditedDocument(root, file, this.#host);
    this.#opened.set(file, document);
    untrack(() => {
      if (document !== known || document.failure) void document.open();
    });
    return document;
  }

  /** Unsaved text outlasts its project's closing, and is taken up when that project opens again. */
  #openAgain(): void {
    for (const { file, isProjectOpen } of this.#opened.values()) if (!isProjectOpen) this.#opened.delete(file);
    for (const document of unsavedDocuments) if (document.isProjectOpen) this.#opened.set(document.file, document);
    for (const document of this.#opened.values()) void document.open();
  }
}
