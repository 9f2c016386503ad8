import type { Json, ValuePath } from '../data/sjson/tree';
import type { TypeSource } from '../data/types/type-file';
import type { Mute } from '../settings/settings';

/** Text files, for the form and the text editor alike. Both work out the new text themselves. */
export interface DocumentApi {
  /** A file that does not exist opens empty, and is made by its first save. */
  openDocument(file: string): Promise<DocumentState>;
  /** Lets previews and problems follow a text, without writing it. */
  draftDocument(edit: DocumentEdit): Promise<DocumentState>;
  /** Writes a text atomically, as one step to undo. A change on disk is merged with it, or else is a conflict. */
  saveDocument(edit: DocumentEdit): Promise<DocumentState>;
  undoDocument(file: string): Promise<DocumentState>;
  redoDocument(file: string): Promise<DocumentState>;
  /** Ends a conflict. The version that is not kept is one undo away. */
  resolveConflict(file: string, keep: 'mine' | 'theirs'): Promise<DocumentState>;

  /** Sets one value in `project.diptych` and saves it, making the file if need be. */
  changeSetting(path: ValuePath, value: Json): Promise<void>;
  addMute(mute: Mute): Promise<void>;
  removeMute(mute: Mute): Promise<void>;
  /** The project's type files, unsaved edits included. */
  getTypeSources(): Promise<TypeSource[]>;
}

export interface DocumentEvents {
  documentChanged(state: DocumentState): void;
  typesChanged(): void;
}

export interface DocumentEdit {
  file: string;
  text: string;
  /** The text that this one was made from. Without it, any difference from the document is a conflict. */
  basis?: string;
}

export interface DocumentState {
  file: string;
  /** Without any byte order mark, which saving puts back. */
  text: string;
  /** What is on disk; nothing while there is no such file. */
  savedText?: string;
  /** `text` is not what is on disk. */
  unsaved: boolean;
  /** The file changed on disk where it has unsaved edits. Nothing is written until the user has chosen. */
  conflict: boolean;
  canUndo: boolean;
  canRedo: boolean;
}
