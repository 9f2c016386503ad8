import type { DocumentState } from '#core/contract/documents';
import { CannotRun } from '../failure';
import type { TextFile } from './text-file';

const MOST_UNDO_STEPS = 200;

/** A file's text, or nothing for no file. */
type Version = string | undefined;

/** A file being edited: its unsaved text, its history, and whether the disk has moved on without it. */
export class OpenDocument {
  /** Set only while it differs from the file. */
  unsavedText: string | undefined;
  private saved: Version;
  private conflict = false;
  private undone: Version[] = [];
  private done: Version[] = [];

  /** `blank` is what the file holds before its first save. */
  constructor(
    private readonly disk: TextFile,
    private readonly blank = '',
  ) {
    this.saved = disk.read();
  }

  get text(): string {
    return this.unsavedText ?? this.saved ?? this.blank;
  }

  state(): DocumentState {
    const { text, saved: savedText, conflict } = this;
    const unsaved = this.unsavedText !== undefined;
    const canUndo = !conflict && (unsaved || this.done.length > 0);
    const canRedo = !conflict && !unsaved && this.undone.length > 0;
    return { file: this.disk.file, text, savedText, unsaved, conflict, canUndo, canRedo };
  }

  /** Follows the file. Undoing past someone else's change would overwrite it, so the history ends there. */
  sync(): void {
    const current = this.disk.read();
    if (current === this.saved) return;
    this.saved = current;
    [this.done, this.undone] = [[], []];
    this.conflict = this.unsavedText !== undefined;
    this.hold(this.text);
  }

  draft(text: string, basis: string): void {
    if (basis !== this.text) this.conflict = true;
    this.hold(text);
  }

  save(text: string, basis: string): void {
    this.draft(text, basis);
    this.sync();
    if (!this.conflict) this.commit();
  }

  /** An unsaved edit is the first step back. Dropping it needs no disk, so it works when the file cannot be read. */
  undo(): void {
    if (this.conflict) return;
    if (this.unsavedText === undefined) {
      this.sync();
      if (this.done.length > 0) this.travel(this.done, this.undone);
    } else {
      this.undone = [this.unsavedText];
      this.unsavedText = undefined;
    }
  }

  redo(): void {
    this.sync();
    if (this.state().canRedo) this.travel(this.undone, this.done);
  }

  resolve(keep: 'mine' | 'theirs'): void {
    const asked = this.saved;
    this.sync();
    if (!this.conflict) return;
    if (keep === 'mine' && this.saved !== asked) throw new CannotRun(`${this.disk.file} has changed on disk again.`);
    this.conflict = false;
    if (keep === 'mine') return this.commit();
    this.done.push(this.unsavedText);
    this.unsavedText = undefined;
  }

  /** With nothing unsaved, there is nothing to be in conflict. */
  private hold(text: string): void {
    this.unsavedText = text === (this.saved ?? this.blank) ? undefined : text;
    this.conflict &&= this.unsavedText !== undefined;
  }

  private commit(): void {
    if (this.unsavedText === undefined) return;
    this.disk.write(this.unsavedText);
    this.done = [...this.done.slice(1 - MOST_UNDO_STEPS), this.saved];
    this.undone = [];
    this.saved = this.unsavedText;
    this.unsavedText = undefined;
  }

  private travel(from: Version[], to: Version[]): void {
    this.disk.write(from.at(-1));
    to.push(this.saved);
    this.saved = from.pop();
  }
}
