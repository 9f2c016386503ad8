import type { DocumentState } from '#core/contract/documents';
import { mergeTexts } from '#core/data/merge/merge';
import { CannotRun } from '../failure';
import { History, type Version } from './history';
import type { TextFile } from './text-file';

/** A file being edited: its unsaved text, its history, and whether the disk has moved on without it. */
export class OpenDocument {
  /** Set only while it differs from the file. */
  unsavedText: string | undefined;
  private saved: Version;
  /** Set while the unsaved text cannot be merged with the file. `base` is the version that it was made from, if known. */
  private conflict: { base?: string } | undefined;
  private readonly undos = new History();
  private readonly redos = new History();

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
    const { text, saved: savedText } = this;
    const [unsaved, conflict] = [this.unsavedText !== undefined, this.conflict !== undefined];
    const canUndo = !conflict && (unsaved || !this.undos.isEmpty);
    const canRedo = !unsaved && !this.redos.isEmpty;
    return { file: this.disk.file, text, savedText, unsaved, conflict, canUndo, canRedo };
  }

  /** Follows the file. Unsaved text and the history are carried over to it, as far as they fit. */
  sync(): void {
    const current = this.disk.read();
    if (current === this.saved) return;
    if (this.unsavedText !== undefined) this.conflict ??= { base: this.saved ?? this.blank };
    this.saved = current;
    this.undos.follow(current);
    this.redos.follow(current);
    if (this.unsavedText !== undefined) this.hold(this.unsavedText);
  }

  draft(text: string, basis: string | undefined): void {
    const merged = basis === undefined ? undefined : mergeTexts(basis, text, this.text);
    // A basis that has unsaved edits in it was never a version of the file.
    if (merged === undefined) this.conflict = { base: this.unsavedText === undefined ? basis : undefined };
    this.hold(merged ?? text);
  }

  save(text: string, basis: string | undefined): void {
    this.draft(text, basis);
    this.sync();
    if (!this.conflict) this.commit();
  }

  /** An unsaved edit is the first step back. Dropping it needs no disk, so it works when the file cannot be read. */
  undo(): void {
    if (this.conflict) return;
    if (this.unsavedText === undefined) {
      this.sync();
      if (!this.undos.isEmpty) this.travel(this.undos, this.redos);
    } else {
      this.redos.clear();
      this.redos.add(this.saved, this.unsavedText);
      this.unsavedText = undefined;
    }
  }

  redo(): void {
    this.sync();
    if (this.state().canRedo) this.travel(this.redos, this.undos);
  }

  resolve(keep: 'mine' | 'theirs'): void {
    const asked = this.saved;
    this.sync();
    if (!this.conflict) return;
    if (keep === 'mine' && this.saved !== asked) throw new CannotRun(`${this.disk.file} has changed on disk again.`);
    this.conflict = undefined;
    if (keep === 'mine') return this.commit();
    this.undos.add(this.saved, this.unsavedText);
    this.unsavedText = undefined;
  }

  /** A conflict ends by itself once the two versions no longer clash, as when the edit is taken back. */
  private hold(text: string): void {
    const [base, onDisk] = [this.conflict?.base, this.saved ?? this.blank];
    const canMerge = base !== undefined && (this.saved !== undefined || text === base);
    const merged = canMerge ? mergeTexts(base, text, onDisk) : undefined;
    this.unsavedText = (merged ?? text) === onDisk ? undefined : (merged ?? text);
    if (merged !== undefined || this.unsavedText === undefined) this.conflict = undefined;
  }

  private commit(): void {
    if (this.unsavedText === undefined) return;
    this.disk.write(this.unsavedText);
    this.undos.add(this.unsavedText, this.saved);
    this.redos.clear();
    this.saved = this.unsavedText;
    this.unsavedText = undefined;
  }

  private travel(along: History, back: History): void {
    const reached = along.take((version) => this.disk.write(version));
    back.add(reached, this.saved);
    this.saved = reached;
  }
}
