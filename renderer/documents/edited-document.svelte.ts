import { SvelteSet } from 'svelte/reactivity';
import type { DocumentApi, DocumentState } from '#core/contract/documents';
import { mergeTexts } from '#core/data/merge/merge';

/** What a document needs of the window. */
export interface DocumentHost {
  workspace: Pick<DocumentApi, `${'open' | 'draft' | 'save' | 'undo' | 'redo'}Document` | 'resolveConflict'>;
  /** The root of the project that is open now. */
  openRoot(): string | undefined;
  /** Tells the user if the action fails. */
  attempt<T>(action: () => Promise<T>): Promise<T | undefined>;
}

interface QueuedEdit {
  method: 'draftDocument' | 'saveDocument';
  text: string;
  basis: string;
}

type Request = QueuedEdit | (() => Promise<DocumentState>);

const isDraft = (request: Request): boolean => typeof request === 'object' && request.method === 'draftDocument';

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
  /** For a preview that is slow to make, and that each draft would start again: resolves when it next changes. */
  nextShown: (() => Promise<void>) | undefined;
  /** Its text is unsaved, and no editor is about to save it. */
  #stranded = $state(false);
  /** The text that is still on its way to the workspace. */
  #ahead = $state<string>();
  #queue: Request[] = [];
  #sending = false;
  /** Resolves once the last draft is on show. */
  #shown: Promise<void> | undefined;
  #stopWaiting: (() => void) | undefined;

  constructor(
    readonly root: string | undefined,
    readonly file: string,
    private readonly host: DocumentHost,
  ) {}

  /** Not `$derived`: that would stop following once the component that first opened the document is gone. */
  get text(): string {
    return this.#ahead ?? this.state?.text ?? '';
  }

  /** While another project is open, the same path is another file, so nothing is sent. */
  get isProjectOpen(): boolean {
    return this.root === this.host.openRoot();
  }

  get isUnsaved(): boolean {
    return unsavedDocuments.has(this);
  }

  /** Only the user can say what becomes of its unsaved text. */
  get needsAnswer(): boolean {
    return this.isUnsaved && (this.#stranded || this.state?.conflict === true || !this.isProjectOpen);
  }

  /** Previews and problems follow this text, but nothing is written. */
  draft(text: string): void {
    this.#edit('draftDocument', text);
  }

  /** Writes the text, as one step to undo. */
  save(text = this.text): void {
    this.#edit('saveDocument', text);
  }

  undo(): void {
    this.#send(() => this.host.workspace.undoDocument(this.file));
  }

  redo(): void {
    this.#send(() => this.host.workspace.redoDocument(this.file));
  }

  resolve(keep: 'mine' | 'theirs'): void {
    this.#send(() => this.host.workspace.resolveConflict(this.file, keep));
  }

  async open(): Promise<void> {
    try {
      this.receive(await this.#catchUp());
    } catch (error) {
      this.failure = error instanceof Error ? error.message : String(error);
    }
  }

  /** While edits are on their way, their answers tell the state. */
  receive(state: DocumentState): void {
    if (this.#sending || !this.isProjectOpen) return;
    this.state = state;
    this.failure = undefined;
    this.#settle();
  }

  /** Asks for the file's state. A workspace that has restarted or reopened the project gets back what was never saved. */
  async #catchUp(): Promise<DocumentState> {
    const { file } = this;
    const { workspace } = this.host;
    let state = await workspace.openDocument(file);
    const { text, state: before } = this;
    if (before && this.isProjectOpen && this.isUnsaved && text !== state.text) {
      const isFileAsSeen = !before.conflict && before.savedText === state.savedText;
      const base = before.conflict || state.unsaved || state.savedText === undefined ? undefined : before.savedText;
      state = await workspace.draftDocument({ file, text, basis: isFileAsSeen ? state.text : base });
    }
    this.#stranded = state.unsaved;
    return state;
  }

  #edit(method: QueuedEdit['method'], text: string): void {
    if (!this.isProjectOpen) return;
    const last = this.#queue.at(-1);
    const basis = this.text;
    this.#ahead = text;
    unsavedDocuments.add(this);
    // A drag makes drafts faster than they can be shown, and only the latest matters.
    if (method === 'draftDocument' && typeof last === 'object' && last.method === method) last.text = text;
    else this.#send({ method, text, basis });
  }

  #send(request: Request): void {
    this.#queue.push(request);
    this.#stopWaiting?.();
    if (!this.#sending) void this.#drain();
  }

  #ask(request: Request): Promise<DocumentState> {
    if (typeof request === 'function') return request();
    const { method, text, basis } = request;
    return this.host.workspace[method]({ file: this.file, text, basis });
  }

  /** Catching up hands over the latest text, so the edits that still wait have nothing to add to it. */
  async #recover(failed: Request): Promise<DocumentState | undefined> {
    if (this.state && typeof failed === 'object') {
      // An earlier answer may have brought a change from disk, which the latest text lacks.
      const merged = mergeTexts(failed.basis, this.text, this.state.text);
      if (merged === undefined) this.state = { ...this.state, conflict: true };
      else this.#ahead = merged;
    }
    for (const waiting of this.#queue) if (typeof waiting === 'object') waiting.text = waiting.basis = this.text;
    return this.#catchUp().catch(() => this.#strand());
  }

  async #drain(): Promise<void> {
    this.#sending = true;
    while (this.#queue.length > 0 && this.isProjectOpen) {
      if (this.#shown && this.#queue.every(isDraft)) {
        await this.#waitUntilShown();
        continue;
      }
      const request = this.#queue.shift()!;
      this.#shown = isDraft(request) ? this.nextShown?.() : undefined;
      this.state = (await this.host.attempt(() => this.#ask(request))) ?? (await this.#recover(request));
    }
    this.#queue = [];
    this.#sending = false;
    if (this.isProjectOpen) this.#settle();
  }

  /** Any request but a draft ends the wait. */
  async #waitUntilShown(): Promise<void> {
    await Promise.race([this.#shown, new Promise<void>((resolve) => (this.#stopWaiting = resolve))]);
    this.#shown = undefined;
  }

  /** For when the file cannot even be read: the window holds on to the text by itself. */
  #strand(): DocumentState | undefined {
    this.#stranded = this.isUnsaved;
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
