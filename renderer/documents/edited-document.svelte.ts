import { SvelteSet } from 'svelte/reactivity';
import type { DocumentState } from '#core/contract/documents';
import { workspace } from '../connection/workspace';
import { project } from '../project/project.svelte';
import { attempt } from '../ui/toasts.svelte';

type Request = (basis: string) => Promise<DocumentState>;

/** The documents whose text is not yet on disk, those of closed projects included. */
export const unsavedDocuments = new SvelteSet<EditedDocument>();

/** A text file being edited. An edit shows here at once, and goes to the workspace in its turn. */
export class EditedDocument {
  /** Nothing until it has been opened. */
  state = $state.raw<DocumentState>();
  /** Why it cannot be opened. */
  failure = $state<string>();
  /** How many forms and text editors show it. */
  views = $state(0);
  /** Its text is unsaved, and no editor is about to save it. */
  #stranded = $state(false);
  /** The text that is still on its way to the workspace. */
  #ahead = $state<string>();
  #queue: { request: Request; isDraft: boolean }[] = [];
  #sending = false;

  constructor(
    readonly root: string | undefined,
    readonly file: string,
  ) {}

  /** Not `$derived`: that would stop following once the component that first opened the document is gone. */
  get text(): string {
    return this.#ahead ?? this.state?.text ?? '';
  }

  /** While another project is open, the same path is another file, so nothing is sent. */
  get isProjectOpen(): boolean {
    return this.root === project.root;
  }

  /** Only the user can say what becomes of its unsaved text. */
  get needsAnswer(): boolean {
    return unsavedDocuments.has(this) && (this.#stranded || this.state?.conflict === true || !this.isProjectOpen);
  }

  /** Previews and problems follow this text, but nothing is written. */
  draft(text: string): void {
    this.#edit(text, (basis) => workspace.draftDocument({ file: this.file, text, basis }), true);
  }

  /** Writes the text, as one step to undo. */
  save(text = this.text): void {
    this.#edit(text, (basis) => workspace.saveDocument({ file: this.file, text, basis }), false);
  }

  undo(): void {
    this.#send(() => workspace.undoDocument(this.file));
  }

  redo(): void {
    this.#send(() => workspace.redoDocument(this.file));
  }

  resolve(keep: 'mine' | 'theirs'): void {
    this.#send(() => workspace.resolveConflict(this.file, keep));
  }

  async open(): Promise<void> {
    try {
      this.receive(await this.#catchUp());
    } catch (error) {
      this.failure = error instanceof Error ? error.message : String(error);
    }
  }

  /** While edits are on their way, their answers tell the state: they must go on from the text that they were made from. */
  receive(state: DocumentState): void {
    if (this.#sending || !this.isProjectOpen) return;
    this.state = state;
    this.failure = undefined;
    this.#settle();
  }

  /** Asks for the file's state. A workspace that has restarted or reopened the project gets back what was never saved. */
  async #catchUp(): Promise<DocumentState> {
    const { file } = this;
    let state = await workspace.openDocument(file);
    const { text, state: before } = this;
    if (before && this.isProjectOpen && unsavedDocuments.has(this) && text !== state.text) {
      const isFileAsSeen = !before.conflict && before.savedText === state.savedText;
      // Any basis but the workspace's own text makes it a conflict.
      state = await workspace.draftDocument({ file, text, basis: isFileAsSeen ? state.text : text });
    }
    this.#stranded = state.unsaved;
    return state;
  }

  #edit(text: string, request: Request, isDraft: boolean): void {
    if (!this.isProjectOpen) return;
    this.#ahead = text;
    unsavedDocuments.add(this);
    this.#send(request, isDraft);
  }

  #send(request: Request, isDraft = false): void {
    // A drag makes drafts faster than they can be shown, and only the latest matters.
    if (isDraft && this.#queue.at(-1)?.isDraft) this.#queue.pop();
    this.#queue.push({ request, isDraft });
    if (!this.#sending) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.#sending = true;
    for (let next = this.#queue.shift(); next && this.isProjectOpen; next = this.#queue.shift()) {
      const { request } = next;
      const state = await attempt(() => request(this.state?.text ?? ''));
      this.state = state ?? (await this.#catchUp().catch(() => this.#strand()));
    }
    this.#queue = [];
    this.#sending = false;
    if (this.isProjectOpen) this.#settle();
  }

  /** For when the file cannot even be read: the window holds on to the text by itself. */
  #strand(): DocumentState | undefined {
    this.#stranded = unsavedDocuments.has(this);
    return this.state && { ...this.state, text: this.text, unsaved: this.#stranded };
  }

  /** The workspace has had every edit, so its state is the whole truth. */
  #settle(): void {
    this.#ahead = undefined;
    if (this.state?.unsaved) return void unsavedDocuments.add(this);
    unsavedDocuments.delete(this);
    this.#stranded = false;
  }
}
