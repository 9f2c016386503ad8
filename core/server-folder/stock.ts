// The models, their `.yml` files and the scripts that a server has once a project is on it.
import { groupBy } from '../base/group';
import { childOf } from '../data/sjson/tree';
import { parseJsonOfAnyDepth } from '../files/json';
import { readList, readObject, readText } from '../files/json-values';
import { extensionOf, folded, nameOf } from '../files/paths';
import { textOf } from '../files/text';
import { modelConfigPath, modelIdOf } from '../model/names';
import { type AnimationUse, eliteAnimationUses } from './elite-plays';
import { FMM_FOLDER } from './layout';
import { readScript } from './lua';
import type { ServerReading, ServerText } from './reading';
import { type Mention, isSwitchedOn, mentionsIn, ymlRoot } from './yml';

export interface StockModel {
  file: string;
  /** Absent if they are not known, as for a broken file. */
  animations?: string[];
}

export interface ProjectStock {
  models: StockModel[];
  ymls: ServerText[];
  scripts: ServerText[];
}

export type ServerStock = Pick<ServerReading, 'modelFiles' | 'animations' | 'texts'>;

export interface Stock {
  /** By id. */
  models: Map<string, StockModel & { yml?: ServerText }>;
  ymls: ServerText[];
  /** By file name. */
  scripts: Map<string, ServerText[]>;
}

/** What the project has takes the place of the server's. */
export function stockOf(project: ProjectStock, server?: ServerStock): Stock {
  const theirs = (extension: string): ServerText[] =>
    (server?.texts ?? []).filter(({ file }) => file.startsWith(`${FMM_FOLDER}/`) && extensionOf(file) === extension);
  const models: Stock['models'] = new Map();
  const add = (added: StockModel[], ymls: ServerText[]): void => {
    const byPath = new Map(ymls.map((yml) => [folded(yml.file), yml]));
    for (const model of added) {
      const id = modelIdOf(model.file);
      models.set(id, { ...model, yml: byPath.get(folded(modelConfigPath(model.file))) ?? models.get(id)?.yml });
    }
  };
  add(server?.modelFiles.map((file) => ({ file, animations: server.animations.get(file) })) ?? [], theirs('yml'));
  add(project.models, project.ymls);

  const ourYmls = new Set(project.ymls.map(({ file }) => modelIdOf(file)));
  // An install carries no scripts, so the server's count too, unless they are copies.
  const ourScripts = new Map(project.scripts.map(({ file, text }) => [nameOf(file), text]));
  const scripts = [
    ...project.scripts,
    ...theirs('lua').filter(({ file, text }) => ourScripts.get(nameOf(file)) !== text),
  ];
  return {
    models,
    ymls: [...project.ymls, ...theirs('yml').filter(({ file }) => !ourYmls.has(modelIdOf(file)))],
    scripts: groupBy(scripts, ({ file }) => nameOf(file)),
  };
}

export const scriptFileName = (listed: string): string => (/\.lua$/i.test(listed) ? listed : `${listed}.lua`);

/** The file names of the scripts that a model's `.yml` runs. */
export function scriptsListedIn(yml: ServerText | undefined): Mention[] {
  const root = ymlRoot(yml);
  const listed = root && isSwitchedOn(root) ? mentionsIn(childOf(root, 'scripts')) : [];
  return listed.map((script) => ({ ...script, name: scriptFileName(script.name) }));
}

export function animationUses({ models, scripts }: Stock, server?: ServerStock): AnimationUse[] {
  const ofProps = [...models].flatMap(([model, { yml }]) =>
    scriptsListedIn(yml)
      .flatMap(({ name }) => scripts.get(name) ?? [])
      .flatMap((source) => readScript(source).plays.map((play) => ({ model, source, play }))),
  );
  return [...ofProps, ...(server ? eliteAnimationUses(server) : [])];
}

/** Those of a server's model files whose animations something there names. Only they need to be fetched. */
export function animatedModelFiles(server: ServerStock): Set<string> {
  const stock = stockOf({ models: [], ymls: [], scripts: [] }, server);
  return new Set(animationUses(stock, server).flatMap(({ model }) => stock.models.get(model)?.file ?? []));
}

/** Nothing for a model file that cannot be read. */
export function animationNamesIn(model: Uint8Array): string[] | undefined {
  const parsed = parseJsonOfAnyDepth(textOf(model));
  if (parsed.fault) return undefined;
  return readList(readObject(parsed.value).animations).map((animation) => readText(readObject(animation).name));
}
