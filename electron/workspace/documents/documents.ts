import type { DocumentState } from '#core/contract/documents';
import { parseSjson } from '#core/data/sjson/parse';
import { newSettingsText } from '#core/settings/edit';
import { newerFormat } from '#core/settings/load';
import { SETTINGS_FILE } from '#core/settings/settings';
import { CannotRun } from '../failure';
import type { LiveProject } from '../project/live-project';
import { OpenDocument } from './open-document';
import { TextFile } from './text-file';

/** A project's open documents. It keeps the project's overlay in step with their unsaved texts. */
export class Documents {
  private readonly open = new Map<string, OpenDocument>();

  constructor(
    private readonly project: LiveProject,
    private readonly announce: (state: DocumentState) => void,
  ) {}

  /** Does something to a document, opening it if need be. If that fails, its text is still held. */
  change(file: string, action: (document: OpenDocument) => void): DocumentState {
    const document = this.open.get(file) ?? this.load(file);
    const before = document.state();
    try {
      action(document);
    } finally {
      this.publish(document, before);
    }
    return document.state();
  }

  editSettings(edit: (text: string) => string): void {
    const file = this.project.files.read(SETTINGS_FILE)?.path ?? SETTINGS_FILE;
    this.change(file, (document) => {
      document.sync();
      const { root, whole } = parseSjson(document.text);
      if (document.state().conflict) throw new CannotRun(`${file} has changed on disk. Open it, and choose a version.`);
      if (!whole) throw new CannotRun(`${file} has a syntax error. Fix it first.`);
      if (newerFormat(root)) throw new CannotRun(`${file} is from a newer Diptych, so this one leaves it alone.`);
      document.save(edit(document.text), document.text);
    });
  }

  follow(changed: string[]): void {
    for (const file of changed.filter((path) => this.open.has(path))) {
      try {
        this.change(file, (document) => document.sync());
      } catch (error) {
        // The next edit meets the same failure, and has someone to tell.
        if (!(error instanceof CannotRun)) throw error;
      }
    }
  }

  private load(file: string): OpenDocument {
    const blank = file === SETTINGS_FILE ? newSettingsText() : '';
    const document = new OpenDocument(new TextFile(() => this.project.bounds, file), blank);
    this.open.set(file, document);
    return document;
  }

  private publish(document: OpenDocument, before: DocumentState): void {
    const state = document.state();
    if ((Object.keys(state) as (keyof DocumentState)[]).every((key) => state[key] === before[key])) return;
    this.announce(state);
    if (state.unsaved || before.unsaved) this.project.setUnsaved(state.file, document.unsavedText);
    else this.project.refresh();
  }
}
