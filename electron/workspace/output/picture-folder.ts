import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { extensionOf, isWindowsName, withoutExtension } from '#core/files/paths';
import { clean, nameDispenser } from '#core/model/names';
import { entriesIn } from '../disk/entries';
import { replaceFile } from '../disk/replace-file';
import { CannotRun, describeFailure } from '../failure';

const EXTENSIONS = ['png', 'gif', 'mp4'];
const LONGEST_STEM = 120;

/** A new folder for one batch of pictures, so that none can replace a file that was there. */
export class PictureFolder {
  readonly path: string;
  private readonly uniqueStem = nameDispenser();

  constructor(parent: string, projectName: string) {
    const taken = entriesIn(parent).map(({ name }) => name.toLowerCase());
    this.path = join(parent, nameDispenser(taken)(`${safeStem(projectName)}-pictures`));
    writing(this.path, () => {
      mkdirSync(parent, { recursive: true });
      mkdirSync(this.path);
    });
  }

  add(name: string, bytes: Uint8Array): void {
    const extension = extensionOf(name);
    if (!EXTENSIONS.includes(extension)) throw new CannotRun(`${name} is not a picture.`);
    const path = join(this.path, `${this.uniqueStem(safeStem(withoutExtension(name)))}.${extension}`);
    writing(path, () => replaceFile(path, bytes));
  }
}

/** Fit for every system, and not hidden. */
function safeStem(name: string): string {
  const stem = clean(name).slice(0, LONGEST_STEM);
  return /^[^.]/.test(stem) && isWindowsName(`${stem}.x`) ? stem : `_${stem}`;
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new CannotRun(`Cannot save ${path}: ${describeFailure(error)}.`);
  }
}
