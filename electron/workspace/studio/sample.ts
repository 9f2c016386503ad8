import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { moveFile } from '../disk/move';
import { configFolder } from '../disk/preferences';
import { CannotRun, describeFailure } from '../failure';
import { installedPath } from '../installation';

/** The user's own copy of the sample project, made on first use. Their edits to it are kept. */
export function sampleProject(): string {
  const folder = join(configFolder(), 'Diptych sample');
  if (!existsSync(folder)) {
    const draft = `${folder}.partial`;
    rmSync(draft, { recursive: true, force: true });
    try {
      copyFolder(installedPath('resources/sample'), draft);
      moveFile(draft, folder);
    } catch (error) {
      rmSync(draft, { recursive: true, force: true });
      throw new CannotRun(`Cannot copy the sample to ${folder}: ${describeFailure(error)}.`);
    }
  }
  return folder;
}

// fs.cp cannot read from the app's asar, and would keep a read-only installation's permissions.
function copyFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) {
    if (statSync(join(from, name)).isDirectory()) copyFolder(join(from, name), join(to, name));
    else writeFileSync(join(to, name), readFileSync(join(from, name)));
  }
}
