// What EliteMobs and the scripts name, held against the models and their animations.
import { groupBy } from '../base/group';
import { childOf } from '../data/sjson/tree';
import { nearestTo, suggestion } from '../data/types/suggest';
import { extensionOf, isModelPath, nameOf } from '../files/paths';
import { clean, modelIdOf } from '../model/names';
import { type Place, type Problem, problem } from '../problems/problem';
import { listed, naming, quote } from '../problems/wording';
import { type Wearer, type WearerKind, readElite } from './elite';
import type { AnimationUse } from './elite-plays';
import { ELITE_FOLDER } from './layout';
import { type Play, readScript } from './lua';
import { type ServerText, onServer } from './reading';
import { type ProjectStock, type ServerStock, type Stock, animationUses, scriptsListedIn, stockOf } from './stock';
import { isSwitchedOn, ymlProblems } from './yml';

/** The plugin writes these again at every start. */
export const RESTORED_SCRIPTS = ['invulnerable.lua', 'pickupable.lua', 'storage_single.lua', 'storage_double.lua'];
const FOUND_IN_ANY_CASE = ['spawn', 'idle', 'walk', 'attack', 'death'];

const WITHOUT_MODEL: Record<WearerKind, string> = {
  custombosses: 'players see the boss’s disguise or the plain mob',
  npcs: 'the NPC has no model',
  wormholes: 'that end of the wormhole has no model',
  content_packages: 'the package is not shown as installed',
  customitems: 'the item has neither its model nor its scripts',
};

/** Without a server, only the project's own scripts are checked. `hasEveryScript` says that there can be no others. */
export function serverProblems(project: ProjectStock, server?: ServerStock, hasEveryScript = !!server): Problem[] {
  const stock = stockOf(project, server);
  const elite = server?.texts.filter(({ file }) => file.startsWith(`${ELITE_FOLDER}/`)) ?? [];
  // The project's own `.yml` files are checked with its data.
  const texts = [...[...stock.scripts.values()].flat(), ...stock.ymls.filter((yml) => yml.onServer), ...elite];
  const { wearers = [], problems = [] } = server ? readElite(server) : {};
  return [
    ...texts.flatMap((source) =>
      within(source, extensionOf(source.file) === 'lua' ? readScript(source).problems : ymlProblems(source)),
    ),
    ...[...problems, ...(server ? missingModelsOn(server, wearers, stock) : [])].map(onServer),
    ...(hasEveryScript ? stock.ymls.flatMap((yml) => within(yml, missingScripts(yml, stock))) : []),
    ...missingAnimations(animationUses(stock, server), stock),
  ];
}

const within = (source: ServerText, found: Problem[]): Problem[] => (source.onServer ? found.map(onServer) : found);

/** The search for the nearest ids is slow, and saving a model changes none of them. */
const lastMissing = new WeakMap<ServerStock, { files: string; problems: Problem[] }>();

function missingModelsOn(server: ServerStock, wearers: Wearer[], stock: Stock): Problem[] {
  const files = JSON.stringify([...stock.models.values(), ...stock.ymls].map(({ file }) => file));
  if (lastMissing.get(server)?.files !== files)
    lastMissing.set(server, { files, problems: missingModels(wearers, stock) });
  return lastMissing.get(server)!.problems;
}

function missingModels(wearers: Wearer[], { models, ymls }: Stock): Problem[] {
  // An item needs no model of its own name.
  const items = new Set([...models.keys(), ...ymls.map(({ file }) => modelIdOf(file))]);
  const knownTo = ({ kind }: Wearer): Pick<Set<string>, 'has' | 'keys'> => (kind === 'customitems' ? items : models);
  // A parent that is in use answers for its own line.
  const answers = ({ lineage, writtenIn }: Wearer): boolean =>
    writtenIn === lineage[0] || !isSwitchedOn(writtenIn.root);
  const missing = wearers.filter((wearer) => !knownTo(wearer).has(wearer.model.name) && answers(wearer));
  return [...groupBy(missing, ({ lineage, model }) => `${lineage[0].source.file}\n${model.name}`).values()].map(
    (same) => {
      const { kind, lineage, model, writtenIn } = same[0]!;
      const known = knownTo(same[0]!);
      const cleaned = isModelPath(model.name) ? modelIdOf(model.name) : clean(model.name.trim());
      const nearest = known.has(cleaned) ? cleaned : nearestTo(cleaned, known.keys());
      const parent = writtenIn === lineage[0] ? '' : `, which it takes from ${nameOf(writtenIn.source.file)}`;
      return problem('server-model-missing', lineage[0].source.file, {
        message: `No ${kind === 'customitems' ? 'item' : 'model'} has the id ${quote(model.name)}${parent}, so ${WITHOUT_MODEL[kind]}.`,
        fix: nearest ? `Did you mean ${quote(nearest)}? The name must be the id exactly.` : 'Add it, or name another.',
        places: same.flatMap(placesOfModel),
      });
    },
  );
}

function placesOfModel({ lineage: [own], model, writtenIn }: Wearer): Place[] {
  const written = { line: model.line, column: model.column };
  if (writtenIn === own) return [written];
  const { line, column } = childOf(own.root, 'extends')!;
  return [
    { line, column },
    { path: writtenIn.source.file, ...written },
  ];
}

function missingScripts(yml: ServerText, { scripts }: Stock): Problem[] {
  const missing = scriptsListedIn(yml).filter(({ name }) => !scripts.has(name) && !RESTORED_SCRIPTS.includes(name));
  const stem = (name: string): string => name.replace(/\.lua$/, '');
  return [...groupBy(missing, ({ name }) => name)].map(([name, mentions]) => {
    const nearest = nearestTo(stem(nameOf(name)), [...scripts.keys(), ...RESTORED_SCRIPTS].map(stem));
    return problem('script-missing', yml.file, {
      message: `There is no script ${quote(name)}, so the model does without it.`,
      fix: nearest
        ? `Did you mean ${quote(nearest)}? Write the file’s exact name, without folders.`
        : 'Put it in the plugin’s scripts folder, or take it off the list.',
      places: mentions.map(({ line, column }) => ({ line, column })),
    });
  });
}

function missingAnimations(uses: AnimationUse[], { models }: Stock): Problem[] {
  const missing = uses.filter(({ model, play }) => lacks(models.get(model)?.animations, play));
  const alike = groupBy(missing, ({ source, play }) => `${source.onServer}\n${source.file}\n${play.name}`);
  return [...alike.values()].flatMap((same) => {
    const { model, source, play } = same[0]!;
    const names = models.get(model)!.animations!;
    const ids = same.map((use) => use.model);
    const advice = names.length > 0 ? suggestion(play.name, names) : '';
    const calls = [...groupBy(same, ({ play }) => `${play.line}:${play.column}`).values()].map(([use]) => use!.play);
    const found = problem('server-animation-missing', source.file, {
      message: `There is no animation ${quote(play.name)} in the ${naming('model', ids)}, so nothing plays.`,
      fix: advice.endsWith('?')
        ? advice
        : `Add it to ${listed(ids.map(quote))}. ${advice.replace(/^Use/, 'Or use')}`.trim(),
      places: [
        ...calls.map(({ line, column }) => ({ line, column })),
        ...(play.written ? [{ ...play.written, detail: 'where the name is written' }] : []),
      ],
    });
    return within(source, [found]);
  });
}

function lacks(animations: string[] | undefined, { name, forgivesCase }: Play): boolean {
  if (!animations || animations.includes(name)) return false;
  const lower = name.toLowerCase();
  return !(forgivesCase && FOUND_IN_ANY_CASE.includes(lower) && animations.some((own) => own.toLowerCase() === lower));
}
