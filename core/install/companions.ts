import { folded, folderOf, inFolder, isModelPath } from '../files/paths';
import { quote } from '../problems/wording';
import type { ModelVerdicts } from './models';
import { type InstallSituation, Verdicts, type Versions, isUnreadable, namesakesOf } from './situation';

const THEIRS = 'it was written or edited on the server, and only an install that overwrites replaces it';
const HALF_SAVED = 'its source cannot be read';

/** `used` are the paths that the staying models look for. */
export function judgeCompanions(
  situation: InstallSituation,
  versions: Versions,
  models: ModelVerdicts,
  used: string[],
): Verdicts {
  const { own, others, overwrite } = situation;
  const verdicts = new Verdicts();
  const needed = new Set([...used, ...models.staying.flatMap(namesakesOf)].map(folded));
  const unwanted = new Set(models.yielded.flatMap(namesakesOf));
  const wanted = new Map([...situation.wanted].filter(([path]) => !isModelPath(path) && !unwanted.has(path)));
  const isAsInstalled = (path: string): boolean => own.get(path)?.sha1 === versions.get(path)!.sha1;
  const settled = new Set<string>();

  for (const [from, to] of destinations(situation, versions, models)) {
    if (wanted.has(from) || others.has(from) || isAsInstalled(from)) continue;
    const [before, ours] = [versions.get(from)!, wanted.get(to)];
    settled.add(from);
    if (needed.has(folded(from))) verdicts.keep(from, 'another model on the server still uses it');
    else if (situation.present.has(to) || settled.has(to))
      verdicts.keep(from, `its model has moved, and ${to} is taken`);
    else if (ours && overwrite) verdicts.changes.push({ path: from, before });
    else {
      verdicts.changes.push({ path: from, to });
      settled.add(to);
      if (ours?.sha1 === before.sha1) verdicts.owned.set(to, ours);
      else if (ours || own.has(from)) verdicts.keep(to, THEIRS, own.get(from));
    }
  }

  for (const [path, ours] of wanted) {
    if (settled.has(path)) continue;
    const before = versions.get(path);
    if (before && others.has(path)) {
      if (before.sha1 !== ours.sha1) verdicts.keep(path, `the project ${quote(others.get(path)!)} installed it`);
    } else if (!before || before.sha1 === ours.sha1 || overwrite) verdicts.put(path, before, ours);
    else if (!isAsInstalled(path)) verdicts.keep(path, THEIRS, own.get(path));
    else if (!ours.isWhole()) verdicts.keep(path, HALF_SAVED, own.get(path));
    else verdicts.put(path, before, ours);
  }

  for (const [path, installed] of own) {
    if (isModelPath(path) || wanted.has(path) || settled.has(path) || !versions.has(path)) continue;
    if (isUnreadable(situation, path)) verdicts.keep(path, HALF_SAVED, installed);
    else if (needed.has(folded(path)) || others.has(path)) verdicts.owned.set(path, installed);
    else if (isAsInstalled(path)) verdicts.changes.push({ path, before: versions.get(path) });
    else verdicts.keep(path, 'it has left the project, but was edited on the server');
  }
  return verdicts;
}

/** Where each companion belongs once its model has moved: those of its name, and those that we installed near it. */
function destinations(
  { wanted, own }: InstallSituation,
  versions: Versions,
  { moved }: ModelVerdicts,
): Map<string, string> {
  const spellings = new Map([...versions.keys()].map((path) => [folded(path), path]));
  const found = new Map<string, string>();
  const note = (from: string | undefined, to: string): void => {
    if (from !== undefined && from !== to && versions.has(from) && !found.has(from)) found.set(from, to);
  };
  for (const { from, to } of moved) {
    const targets = namesakesOf(to);
    for (const [index, path] of namesakesOf(from).entries())
      note(versions.has(path) ? path : spellings.get(folded(path)), targets[index]!);
  }
  const folders = new Map(moved.map(({ from, to }) => [`${folderOf(from)}\n${folderOf(to)}`, { from, to }]));
  for (const { from, to } of folders.values()) {
    const start = `${folderOf(from)}/`;
    for (const path of own.keys()) {
      const target = path.startsWith(start) && !isModelPath(path) && inFolder(folderOf(to), path.slice(start.length));
      if (target && wanted.has(target)) note(path, target);
    }
  }
  return found;
}
