// What a mute must not do in silence: hide that something is missing from the pack, or come to an end.
import { folded } from '../files/paths';
import { type Problem, problem } from '../problems/problem';
import { listed } from '../problems/wording';
import { unmuted } from './mute';
import { type Mute, SETTINGS_FILE } from './settings';

/** `absences` are what the pack lacks, each with the problems that say why. */
export function mutedAbsences(
  absences: readonly { name: string; problems: Problem[] }[],
  mutes: readonly Mute[],
): Problem[] {
  return absences
    .filter(({ problems }) => problems.length > 0 && unmuted(problems, mutes).length === 0)
    .map(({ name, problems }) =>
      problem('mute-hides-absence', problems[0]!.file, {
        message: `${name} is missing from the pack, and the reason, ${listed(problems.map(({ code }) => code))}, is muted.`,
        fix: 'Unmute that to see what is wrong, or take it out of the project.',
      }),
    );
}

/** `paths` are all that a problem could be about. */
export function strandedMutes(mutes: readonly Mute[], paths: readonly string[]): Problem[] {
  if (mutes.length === 0) return [];
  const present = new Set(['', '.', SETTINGS_FILE, ...paths].map(folded));
  const stranded = mutes.filter(({ file }) => !present.has(folded(file)));
  if (stranded.length === 0) return [];
  return [
    problem('mute-file-missing', SETTINGS_FILE, {
      message: `The project has no ${listed(stranded.map(({ file }) => file))}, so what was muted there counts again under any new name.`,
      fix: 'Give the mute the file’s new path, or remove it.',
      places: stranded.map(({ code, file }) => ({ path: file, detail: code })),
    }),
  ];
}
