// What a project's problems mean for its package: which stop it, and which the seller is told of.
import { pathText } from '#core/data/sjson/tree';
import { folded } from '#core/files/paths';
import { isFolderName, packIdOf, packagedModels } from '#core/package/assemble';
import type { Problem } from '#core/problems/problem';
import { quote } from '#core/problems/wording';
import type { PackContents } from '#core/project/contents';
import { isCompanionPath } from '#core/server/models-folder';
import { SETTINGS_FILE } from '#core/settings/settings';
import { CannotRun } from '../failure';
import { isScriptPath } from '../project/scripts';

/** Throws `CannotRun`. */
export function checkPackable(contents: PackContents): void {
  const packId = packIdOf(contents);
  if (!isFolderName(packId)) {
    throw new CannotRun(
      `${quote(packId)} cannot be a folder’s name on every server. Set packId in ${SETTINGS_FILE} to a name of letters, digits, - and _.`,
    );
  }
  const misread = misreadInclude(contents);
  if (misread) throw new CannotRun(`${SETTINGS_FILE}: ${misread.message} ${misread.fix}`);
  if (packagedModels(contents).length === 0) throw nothingToPackage(contents);
}

/** What stands in for such a list could give buyers models that were not meant for them. */
function misreadInclude({ problems, profile }: PackContents): Problem | undefined {
  const lists = [['include'], ...(profile === undefined ? [] : [['profiles', profile, 'include']])].map(pathText);
  return problems.find(
    ({ code, severity, file, places }) =>
      code === 'data-invalid' &&
      severity === 'error' &&
      file === SETTINGS_FILE &&
      places.some(({ path = '' }) => lists.includes(path.replace(/\[\d+\]$/, ''))),
  );
}

/** The project's problems, less those of scripts and companions that no packaged model needs. */
export function sellersProblems(sources: string[], { problems, models }: PackContents): Problem[] {
  const needed = new Set([...sources, ...models.flatMap(({ lookedFor }) => lookedFor)].map(folded));
  const isSpare = (file: string): boolean => (isScriptPath(file) || isCompanionPath(file)) && !needed.has(folded(file));
  // The package has its own word on scripts, since those of the seller's server do not reach the buyer.
  return problems
    .filter(({ code, file, onServer }) => !onServer && code !== 'script-missing' && !isSpare(file))
    .map(forSeller);
}

/** Some advice is for a server of one's own. */
function forSeller(found: Problem): Problem {
  const isTheirs = found.code === 'server-pack-differs' || found.code === 'element-unsupported';
  const caution = 'A package is for the pack that a buyer’s server writes, and is never compacted.';
  return isTheirs ? { ...found, fix: `${found.fix} ${caution}` } : found;
}

function nothingToPackage({ models, problems, settings }: PackContents): CannotRun {
  const broken = models.find(({ summary }) => !summary);
  const cause =
    broken?.problems[0] ?? problems.find(({ code }) => code === 'include-mismatch' || code === 'model-id-clash');
  const subject = settings.include.length > 0 ? 'include takes' : 'the project holds';
  const detail = cause ? ` ${cause.file}: ${cause.message} ${cause.fix}` : '';
  return new CannotRun(`There is nothing to package, since ${subject} no readable model of your own.${detail}`);
}
