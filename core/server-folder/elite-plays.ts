// Which animations a boss or an NPC plays on itself: by its own actions, its powers and its scripts.
import { groupBy } from '../base/group';
import { type ValueNode, childOf } from '../data/sjson/tree';
import { extensionOf, folded, nameOf } from '../files/paths';
import { type Wearer, eliteNameOf, eliteTextsIn, inheritedValue, readElite } from './elite';
import type { EliteFolder } from './layout';
import { type Play, readScript } from './lua';
import type { ServerReading, ServerText } from './reading';
import { isSwitchedOn, mentionsIn, spellingOf, ymlRoot } from './yml';

export interface AnimationUse {
  /** A model's id. */
  model: string;
  source: ServerText;
  play: Play;
}

export function eliteAnimationUses(server: Pick<ServerReading, 'texts'>): AnimationUse[] {
  const finder = (folder: EliteFolder): ((list?: ValueNode) => ServerText[]) => {
    const named = groupBy(eliteTextsIn(server, folder), ({ file }) => eliteNameOf(nameOf(file)));
    return (list) =>
      mentionsIn(list).flatMap(({ name }) => {
        const alike = named.get(eliteNameOf(name)) ?? [];
        return alike.find(({ file }) => folded(nameOf(file)) === folded(name)) ?? alike.slice(0, 1);
      });
  };
  const [powersIn, scriptsIn] = [finder('powers'), finder('npc_scripts')];

  // Neither powers nor actions are inherited.
  function sourcesOf({ kind, lineage }: Wearer): ServerText[] {
    if (kind === 'npcs') return scriptsIn(inheritedValue(lineage, 'scripts')?.[1]);
    return kind === 'custombosses' ? [lineage[0].source, ...powersIn(childOf(lineage[0].root, 'powers'))] : [];
  }

  return readElite(server).wearers.flatMap((wearer) =>
    sourcesOf(wearer).flatMap((source) => playsIn(source).map((play) => ({ model: wearer.model.name, source, play }))),
  );
}

function playsIn(source: ServerText): Play[] {
  if (extensionOf(source.file) === 'lua') return readScript(source).plays;
  const root = ymlRoot(source);
  const scripts = root && isSwitchedOn(root) ? childOf(root, 'eliteScript') : undefined;
  return (scripts?.kind === 'object' ? scripts.entries : [])
    .flatMap(({ value }) => {
      const actions = inAnyCase(value, 'actions');
      return actions?.kind === 'array' ? actions.items : [];
    })
    .filter((action) => spellingOf(inAnyCase(action, 'action')) === 'PLAY_ANIMATION' && isOnItself(action))
    .flatMap((action) => mentionsIn(inAnyCase(action, 'svalue')));
}

/** Any other target may be another boss, whose model cannot be known. */
function isOnItself(action: ValueNode): boolean {
  return ['', 'self'].includes(folded(spellingOf(inAnyCase(inAnyCase(action, 'target'), 'targettype'))));
}

const inAnyCase = (node: ValueNode | undefined, lowerCase: string): ValueNode | undefined =>
  node?.kind === 'object' ? node.entries.findLast(({ key }) => key.toLowerCase() === lowerCase)?.value : undefined;
