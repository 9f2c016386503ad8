import { plain } from '#core/files/text';
import type { FileLists, InstallOutcome, RollbackOutcome } from '#core/install/outcome';
import { allChanged } from '#core/install/summary';
import { formatBytes, plural } from '#core/problems/wording';
import { colour, wrapped } from './terminal';

/** A dry run is asked for its list, and shows all of it. */
const FILES_SHOWN = 10;

export function installLines(server: string, outcome: InstallOutcome, dryRun = false): string[] {
  const [name, sent] = [colour.bold(plain(server)), formatBytes(outcome.sentBytes)];
  const notes = noteLines(outcome.notes);
  if (allChanged(outcome).length === 0) return [`${name} is up to date.`, ...notes];
  if (dryRun) return [`An install would send ${sent} to ${name}`, ...fileLines(outcome, Infinity), ...notes];
  return [
    `${colour.green('Installed')} on ${name}, sending ${sent}`,
    ...fileLines(outcome),
    ...notes,
    ...nextLines(outcome.next),
  ];
}

export function rollbackLines(outcome: RollbackOutcome): string[] {
  const { install, kept, next, notes } = outcome;
  if (!install) return ['There is no install to roll back.'];
  return [
    `${colour.green('Rolled back')} ${plain(`the install of ${install.packId} from ${new Date(install.time).toLocaleString()}`)}`,
    ...fileLines(outcome),
    ...noteLines([...kept.map((path) => `${path} is kept, since it was changed after that install.`), ...notes]),
    ...nextLines(next),
  ];
}

export const noteLines = (notes: string[]): string[] =>
  notes.flatMap((note) => wrapped(plain(note), 0).map(colour.yellow));

function fileLines({ added, replaced, removed }: FileLists, most = FILES_SHOWN): string[] {
  return Object.entries({ add: added, replace: replaced, remove: removed }).flatMap(([verb, paths]) => {
    const rest = paths.length > most ? [plural(paths.length - most, 'more file')] : [];
    return [...paths.slice(0, most), ...rest].map((path) => `  ${colour.dim(verb.padEnd(7))}  ${plain(path)}`);
  });
}

function nextLines(next: string[]): string[] {
  return next.length > 0
    ? ['Now run, in the server’s console:', ...next.map((command) => `  ${colour.bold(command)}`)]
    : [];
}
