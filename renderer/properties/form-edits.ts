import { mergeTexts } from '#core/data/merge/merge';
import type { ValueEdit } from '#core/data/sjson/apply-edits';
import type { EditedDocument } from '../documents/edited-document.svelte';

/** A form's edits to a document. It can take its drafts back, whatever else has changed in the text meanwhile. */
export class FormEdits {
  /** The text without and with a drag or a run of keystrokes. */
  #drafts: { before: string; after: string } | undefined;

  constructor(
    private readonly document: EditedDocument,
    private readonly edited: (text: string, edits: ValueEdit[]) => string,
  ) {}

  apply(edits: ValueEdit[], how?: 'draft'): void {
    const text = this.edited(this.document.text, edits);
    this.#drafts = how && { before: this.#withoutDrafts(), after: text };
    if (how) this.document.draft(text);
    else this.document.save(text);
  }

  dropDrafts(): void {
    if (this.#drafts) this.document.draft(this.#withoutDrafts());
    this.#drafts = undefined;
  }

  saveDrafts(): void {
    if (this.#drafts) this.document.save();
    this.#drafts = undefined;
  }

  #withoutDrafts(): string {
    const { text, isUnsaved } = this.document;
    // With nothing unsaved, the drafts have been saved or given up already.
    if (!this.#drafts || !isUnsaved) return text;
    return mergeTexts(this.#drafts.after, this.#drafts.before, text) ?? text;
  }
}
