import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { moveFile } from '../../electron/workspace/disk/move';

/** A project in a temporary folder, with an export folder and the user's own folders beside it. */
export class TestProject {
  readonly home = realpathSync.native(mkdtempSync(join(tmpdir(), 'diptych-')));
  readonly root = join(this.home, 'models-under-test');
  readonly out = join(this.home, 'out');
  readonly env = {
    ...process.env,
    DIPTYCH_CONFIG: join(this.home, 'config'),
    DIPTYCH_CACHE: join(this.home, 'cache'),
  };

  constructor() {
    mkdirSync(this.root);
  }

  path(file) {
    return join(this.root, file);
  }

  /** Takes text, bytes, or an object to save as JSON, by project path. Saves atomically, as an editor does. */
  write(files) {
    for (const [file, content] of Object.entries(files)) {
      const draft = join(this.home, 'draft');
      mkdirSync(dirname(this.path(file)), { recursive: true });
      writeFileSync(
        draft,
        typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
      );
      moveFile(draft, this.path(file));
    }
  }

  read(file) {
    return readFileSync(this.path(file), 'utf8');
  }

  copy(folder) {
    cpSync(folder, this.root, { recursive: true });
  }

  copySample() {
    this.copy('resources/sample');
  }

  dispose() {
    // A worker may still add its last results to the cache. Node's own retries do not list a folder again.
    for (let tries = 1; ; tries++) {
      try {
        return rmSync(this.home, { recursive: true, force: true, maxRetries: 2 });
      } catch (error) {
        if (tries === 20) throw error;
      }
    }
  }
}
