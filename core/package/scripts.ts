import { groupBy } from '../base/group';
import { childOf } from '../data/sjson/tree';
import { nearestTo } from '../data/types/suggest';
import type { FoundFile, ProjectFiles } from '../files/host';
import { folded, nameOf, withoutExtension } from '../files/paths';
import { textOf } from '../files/text';
import { type Problem, problem } from '../problems/problem';
import { listed, quote } from '../problems/wording';
import { readCompanion } from '../server/effects/search';
import { RESTORED_SCRIPTS } from '../server-folder/problems';
import { scriptFileName } from '../server-folder/stock';
import { type Mention, isSwitchedOn, mentionsIn, ymlRoot } from '../server-folder/yml';
import { isIncluded } from '../settings/include';
import type { Settings } from '../settings/settings';
import { type Gathered, IN_PACKAGE, type PackageFile } from './layout';

/** The scripts that these `.yml` files name. `scripts` are the paths of all that the project has. */
export function gatherScripts(
  ymls: PackageFile[],
  scripts: string[],
  sources: ProjectFiles,
  settings: Settings,
): Gathered {
  const byName = groupBy(scripts, nameOf);
  const gathered: Gathered = { files: [], problems: [] };
  for (const { source, bytes } of ymls) {
    const root = ymlRoot({ file: source, text: textOf(bytes) });
    if (!root) continue;
    for (const [name, mentions] of groupBy(mentionsIn(childOf(root, 'scripts')), ({ name }) => scriptFileName(name))) {
      const found = likeliest(byName.get(name) ?? [], settings).flatMap((script) => readable(script, sources));
      const [first] = found;
      if (first) gathered.files.push({ path: IN_PACKAGE.scripts + name, source: first.path, bytes: first.bytes });
      if (found.some((other) => plainText(other) !== plainText(first!)))
        gathered.problems.push(ambiguous(source, name, mentions, found));
      // A buyer may switch a model on, so its scripts go along. Until then it does not miss them.
      if (!first && isSwitchedOn(root) && !RESTORED_SCRIPTS.includes(name))
        gathered.problems.push(missing(source, name, mentions, byName.keys()));
    }
  }
  return gathered;
}

/** The scripts of one name, the likeliest first. An edition's own copy is no rival to that of another edition. */
function likeliest(paths: string[], settings: Settings): string[] {
  const common = paths.filter((path) => folded(path).startsWith(IN_PACKAGE.scripts));
  const included = paths.filter((path) => isIncluded(path, settings));
  return [...new Set([...common, ...(included.length > 0 ? included : paths)])];
}

function readable(path: string, sources: ProjectFiles): FoundFile[] {
  const found = readCompanion(path, sources);
  return found && 'bytes' in found ? [found] : [];
}

const plainText = ({ bytes }: FoundFile): string => textOf(bytes).replaceAll('\r\n', '\n');

const placesOf = (mentions: Mention[]): Problem['places'] => mentions.map(({ line, column }) => ({ line, column }));

function ambiguous(yml: string, name: string, mentions: Mention[], found: FoundFile[]): Problem {
  return problem('package-incomplete', yml, {
    fault: 'script-ambiguous',
    message: `The script ${quote(name)} could be any of ${listed(found.map(({ path }) => path))}, which differ. The package holds the first.`,
    fix: 'Rename or delete all but one. The server knows a script by its file name alone.',
    places: [...placesOf(mentions), ...found.map(({ path }) => ({ path }))],
  });
}

function missing(yml: string, name: string, mentions: Mention[], known: Iterable<string>): Problem {
  const nearest = nearestTo(withoutExtension(nameOf(name)), [...known].map(withoutExtension));
  return problem('script-missing', yml, {
    message: `The project has no script ${quote(name)}, so the package lacks it and the model does without it.`,
    fix: nearest
      ? `Did you mean ${quote(nearest)}? Write the file’s exact name, without folders.`
      : 'Put it anywhere in the project, or take it off the list.',
    places: placesOf(mentions),
  });
}
