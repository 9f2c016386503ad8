import { isUtf8 } from 'node:buffer';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { LIMITS } from '#core/files/limits';
import { isModelPath, isPlainPath } from '#core/files/paths';
import { textOf } from '#core/files/text';
import { type AllowedFolders, resolveInside } from '../disk/bounds';
import { replaceFile } from '../disk/replace-file';
import { CannotRun, describeFailure } from '../failure';

const BYTE_ORDER_MARK = '\uFEFF';
const TOO_LARGE = `it is larger than ${LIMITS.dataBytes / 2 ** 20} MiB`;

/** One of a project's text files, on disk. Nothing stands for a file that is not there. */
export class TextFile {
  private mark = '';

  constructor(
    private readonly bounds: () => AllowedFolders,
    readonly file: string,
  ) {}

  read(): string | undefined {
    return this.attempt('open', this.bounds(), (path) => {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats) return undefined;
      if (!stats.isFile()) throw new Error('it is not a file');
      if (stats.size > LIMITS.dataBytes) throw new Error(TOO_LARGE);
      const bytes = readFileSync(path);
      // Saving what was decoded with guesses would destroy the bytes that were guessed at.
      if (!isUtf8(bytes)) throw new Error('it is not UTF-8 text');
      this.mark = bytes.toString('utf8', 0, 3) === BYTE_ORDER_MARK ? BYTE_ORDER_MARK : '';
      return textOf(bytes);
    });
  }

  write(text: string | undefined): void {
    // Consent to read a place outside the project is not consent to write there.
    this.attempt('save', { ...this.bounds(), allowed: [] }, (path) => {
      if (text === undefined) return rmSync(path, { force: true });
      if (Buffer.byteLength(text) > LIMITS.dataBytes) throw new Error(TOO_LARGE);
      // A new file may be in a new folder, but a project that was moved away must not come back.
      if (existsSync(this.bounds().root)) mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, this.mark + text);
    });
  }

  private attempt<T>(verb: string, bounds: AllowedFolders, action: (realPath: string) => T): T {
    try {
      const path = isPlainPath(this.file) && !/(^|\/)\./.test(this.file) ? resolveInside(bounds, this.file) : undefined;
      if (path === undefined) throw new Error('it is not inside the project');
      if (isModelPath(path)) throw new Error('models are edited in Blockbench');
      return action(path);
    } catch (error) {
      throw new CannotRun(`Cannot ${verb} ${this.file}: ${describeFailure(error)}.`);
    }
  }
}
