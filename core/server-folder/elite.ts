// Which models the files of EliteMobs name.
import { groupBy } from '../base/group';
import { remembered } from '../base/remember';
import { type ValueNode, childOf } from '../data/sjson/tree';
import { nearestTo } from '../data/types/suggest';
import { extensionOf, folded, nameOf } from '../files/paths';
import { type Problem, problem } from '../problems/problem';
import { quote } from '../problems/wording';
import { ELITE_FOLDER, type EliteFolder } from './layout';
import type { ServerReading, ServerText } from './reading';
import { type Mention, isSwitchedOn, mentionsIn, ymlRoot } from './yml';

/** The keys that name a model, by folder. */
const MODEL_KEYS = {
  custombosses: ['customModel'],
  npcs: ['customModel'],
  wormholes: ['customModel1', 'customModel2'],
  content_packages: ['modelNames'],
  customitems: ['scriptedItem'],
} satisfies Partial<Record<EliteFolder, string[]>>;

export type WearerKind = keyof typeof MODEL_KEYS;

const INHERITING: WearerKind[] = ['custombosses', 'npcs'];

export interface EliteFile {
  source: ServerText;
  root: ValueNode;
}

/** A file in use that names a model, itself or through `extends`. */
export interface Wearer {
  kind: WearerKind;
  /** The file, then its parents, the nearest first. */
  lineage: [EliteFile, ...EliteFile[]];
  /** As it is written, which need not be a model's id. */
  model: Mention;
  /** The file of the lineage that holds the name. */
  writtenIn: EliteFile;
}

type Texts = Pick<ServerReading, 'texts'>;

export const eliteTextsIn = ({ texts }: Texts, folder: EliteFolder): ServerText[] =>
  texts.filter(({ file }) => file.startsWith(`${ELITE_FOLDER}/${folder}/`));

/** How one file names another: in any case, and with or without the extension. */
export const eliteNameOf = (path: string): string => folded(path.trim()).replace(/\.(?:yml|lua)$/, '');

/** The nearest file of a lineage that has a key, with its value. */
export function inheritedValue(lineage: EliteFile[], key: string): [EliteFile, ValueNode] | undefined {
  const holder = lineage.find(({ root }) => childOf(root, key));
  return holder && [holder, childOf(holder.root, key)!];
}

export const readElite = remembered((server: Texts): { wearers: Wearer[]; problems: Problem[] } => {
  const wearers: Wearer[] = [];
  const problems: Problem[] = [];
  for (const kind of Object.keys(MODEL_KEYS) as WearerKind[]) {
    const sources = eliteTextsIn(server, kind).filter(({ file }) => extensionOf(file) === 'yml');
    const named = groupBy(sources, ({ file }) => eliteNameOf(nameOf(file)));
    for (const source of sources) {
      const root = ymlRoot(source);
      if (!root || !isSwitchedOn(root)) continue;
      const lineage = INHERITING.includes(kind) ? lineageOf({ source, root }, named, problems) : [{ source, root }];
      for (const key of MODEL_KEYS[kind]) {
        const [writtenIn, node] = inheritedValue(lineage, key) ?? [];
        for (const model of mentionsIn(node))
          wearers.push({ kind, lineage: lineage as Wearer['lineage'], model, writtenIn: writtenIn! });
      }
    }
  }
  return { wearers, problems };
});

/** By model id: the files in use that name it, with the parents that they take the name from. */
export function filesNamingModels(server: Texts, kind?: WearerKind): Map<string, string[]> {
  const wearers = readElite(server).wearers.filter((wearer) => !kind || wearer.kind === kind);
  const filesOf = ({ lineage, writtenIn }: Wearer): string[] => [lineage[0].source.file, writtenIn.source.file];
  const groups = [...groupBy(wearers, ({ model }) => model.name)];
  return new Map(groups.map(([id, group]) => [id, [...new Set(group.flatMap(filesOf))]]));
}

/** By model id: the files of the bosses that wear it. */
export const modelsOfBosses = (server: Texts): Map<string, string[]> => filesNamingModels(server, 'custombosses');

/** Empty if a parent is missing, broken or its own ancestor, since that takes the file out of use. */
function lineageOf(own: EliteFile, named: Map<string, ServerText[]>, problems: Problem[]): EliteFile[] {
  const lineage = [own];
  const seen = new Set([own.source]);
  for (;;) {
    const [parent] = mentionsIn(childOf(lineage.at(-1)!.root, 'extends'));
    if (!parent) return lineage;
    const source = named.get(eliteNameOf(parent.name))?.[0];
    const root = ymlRoot(source);
    // A broken parent speaks for itself.
    if (source && !root) return [];
    if (!source || !root || seen.has(source)) {
      problems.push(orphan(own, parent.name, source ? undefined : named.keys()));
      return [];
    }
    seen.add(source);
    lineage.push({ source, root });
  }
}

/** Without the `known` names, the parent is there and the chain is a circle. */
function orphan({ source, root }: EliteFile, parent: string, known?: Iterable<string>): Problem {
  const { line, column } = childOf(root, 'extends')!;
  const nearest = known && nearestTo(eliteNameOf(parent), known);
  return problem('data-invalid', source.file, {
    severity: 'warning',
    message: `It extends ${quote(parent)}, which ${known ? 'is not there' : 'leads back to itself'}, so EliteMobs does not load it.`,
    fix: nearest
      ? `Did you mean ${quote(`${nearest}.yml`)}?`
      : 'Name another file of this folder, without its folders.',
    places: [{ line, column }],
  });
}
