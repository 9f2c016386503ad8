import { folded, inFolder, nameOf } from '#core/files/paths';

/** `isForModel` says that a key for the effect is asked for next. */
export type NewFileWish =
  { kind: 'effect' | 'data'; folder: string; isForModel?: boolean } | { kind: 'duplicate'; original: string };

export interface NewFileQuestion {
  wish: NewFileWish;
  answer: (file: string | undefined) => void;
}

class NewFilePrompt {
  /** What the dialog is open for. */
  current = $state.raw<NewFileQuestion>();

  /** Opens the dialog. Gives the path of the file that it made, or nothing if it was closed. It selects nothing. */
  ask(wish: NewFileWish): Promise<string | undefined> {
    this.current?.answer(undefined);
    return new Promise((resolve) => {
      const answer = (file: string | undefined): void => {
        if (this.current?.answer === answer) this.current = undefined;
        resolve(file);
      };
      this.current = { wish, answer };
    });
  }
}

export const newFilePrompt = new NewFilePrompt();

/** Where the effects of a folder's models are kept. */
export const effectsFolderOf = (folder: string): string =>
  folded(nameOf(folder)) === 'particles' ? folder : inFolder(folder, 'particles');
