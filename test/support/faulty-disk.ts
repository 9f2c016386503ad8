// Disks that lack something, or fail at a chosen step.
import { readFileSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';

const failure = (code) => Object.assign(new Error(code), { code });

/** As a plain SFTP host: no second names, and no move over a file. */
export const limitedDisk = (disk) => ({
  ...disk,
  link: undefined,
  move: async (from, to) => ((await disk.stat(to)) ? Promise.reject(failure('EEXIST')) : disk.move(from, to)),
});

/** Each says what a step does, from the step that fails on: run, fail before it, or fail after it took effect. */
export const DISK_FAULTS = {
  'a kill': () => 'before',
  'a connection lost before the answer': (since) => (since === 0 ? 'after' : 'before'),
  'one refusal': (since) => (since === 0 ? 'before' : 'run'),
  'one lost answer': (since) => (since === 0 ? 'after' : 'run'),
  'a full disk': (_, name) => (name === 'create' ? 'part' : name === 'makeFolder' ? 'before' : 'run'),
};

/** `wrap` makes disks that count their steps together. `struck` tells whether the failing step was reached. */
export function faultAt(step, fault) {
  let count = 0;
  const outcomeOf = (name) => (count++ < step ? 'run' : fault(count - 1 - step, name));
  function wrap(disk) {
    const faulty = {
      async *read(path) {
        if (outcomeOf('read') !== 'run') throw failure('EIO');
        yield* disk.read(path);
      },
    };
    for (const name of Object.keys(disk).filter((key) => disk[key] && key !== 'read')) {
      faulty[name] = async (...args) => {
        const outcome = outcomeOf(name);
        if (outcome === 'run') return disk[name](...args);
        if (outcome === 'after') await disk[name](...args);
        if (outcome === 'part') await disk.create(args[0], [Buffer.from('{')]);
        throw failure(outcome === 'part' ? 'ENOSPC' : 'EIO');
      };
    }
    return faulty;
  }
  return { wrap, struck: () => count > step };
}

/** Each file's text and each folder, hidden ones too, less the folder `.journal`. */
export function treeOf(root) {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [relative(root, path).replaceAll('\\', '/'), entry.isFile() ? readFileSync(path, 'utf8') : 'folder'];
  });
  return Object.fromEntries(entries.filter(([path]) => !path.startsWith('.journal')));
}
