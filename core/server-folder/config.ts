// The `config.yml` of FreeMinecraftModels, and that of ResourcePackManager.
import { type ValueNode, childOf } from '../data/sjson/tree';
import { SETTINGS_TYPE } from '../data/types/built-in';
import { readValue } from '../data/types/read';
import { builtInType } from '../data/types/registry';
import type { TypeOf } from '../data/types/type';
import { type Problem, problem } from '../problems/problem';
import type { ServerSettings } from '../settings/settings';
import { SERVER_PATHS } from './layout';
import type { ServerText } from './reading';
import { compareVersions } from './versions';
import { flagOf, mentionsIn, spellingOf, ymlRoot } from './yml';

/** The keys that are settings of ours too, under the same names. */
const SHARED_KEYS = [
  ...['particleEffectsEnabled', 'maxParticlesPerEmitter', 'maxParticlesPerViewer'],
  ...['idleWalkBlendTicks', 'deathBlendTicks', 'longIdleMinSeconds', 'longIdleMaxSeconds'],
  ...['weightedTurning', 'turnSpeedCap', 'turnAcceleration'],
];

/** The switch for Bedrock has had three names. The newest is first. */
const BEDROCK_SWITCHES = [
  { since: '2.7', key: 'sendCustomModelsToBedrockClientsV2', shownBy: true, standard: true },
  { since: '2.2', key: 'sendCustomModelsToBedrockClients', shownBy: true, standard: false },
  { since: '0', key: 'doNotSendCustomModelsToBedrockClients', shownBy: false, standard: false },
];

/** What players lose when each of these is 0 or less. */
const LOST_AT_ZERO = {
  maxModelViewDistance: 'model',
  maxParticlesPerEmitter: 'particle effect',
  maxParticlesPerViewer: 'particle effect',
};

export interface PluginConfig {
  settings: Partial<ServerSettings>;
  problems: Problem[];
}

/** `release` is the server's own, whatever the project is being checked for. */
export function readPluginConfig(source: ServerText | undefined, release: string | null): PluginConfig {
  const root = ymlRoot(source);
  if (source && !root) return { settings: {}, problems: [] };
  const bedrock = hiddenFromBedrock(root, release);
  return {
    settings: { ...sharedSettings(root), ...(bedrock && { sendCustomModelsToBedrockClientsV2: false }) },
    problems: [...(bedrock ? [bedrock] : []), ...hiddenByLimits(root)],
  };
}

export function priorityOrderIn(source: ServerText | undefined): string[] | undefined {
  return source && mentionsIn(childOf(ymlRoot(source), 'priorityOrder')).map(({ name }) => name);
}

function sharedSettings(root: ValueNode | undefined): Partial<ServerSettings> {
  if (!root) return {};
  const type = (builtInType(SETTINGS_TYPE) as TypeOf<'struct'>).fields.get('server')!;
  const values = Object.entries(readValue(root, type, { foreign: true }).value as object);
  return Object.fromEntries(values.filter(([key]) => SHARED_KEYS.includes(key) && childOf(root, key)));
}

function hiddenFromBedrock(root: ValueNode | undefined, release: string | null): Problem | undefined {
  const used = BEDROCK_SWITCHES.find(({ since, key }) =>
    release ? compareVersions(release, since) >= 0 : childOf(root, key),
  );
  if (!used) return undefined;
  const { key, shownBy, standard } = used;
  const node = childOf(root, key);
  if ((flagOf(node) ?? standard) === shownBy) return undefined;
  const state = `${!shownBy}${node ? '' : ' unless it is written'}`;
  const message = `${key} is ${state}, so Bedrock players see the plain mob in place of every model.`;
  return { ...hidden(node, message, `Set it to ${shownBy}`), editions: ['bedrock'] };
}

function hiddenByLimits(root: ValueNode | undefined): Problem[] {
  const particles = childOf(root, 'particleEffectsEnabled');
  const off = 'particleEffectsEnabled is false, so players see no particle effect.';
  return [
    ...(flagOf(particles) === false ? [hidden(particles, off, 'Set it to true')] : []),
    ...Object.entries(LOST_AT_ZERO).flatMap(([key, lost]) => {
      const node = childOf(root, key);
      const amount = parseFloat(spellingOf(node));
      return amount <= 0 ? hidden(node, `${key} is ${amount}, so players see no ${lost}.`, 'Raise it') : [];
    }),
  ];
}

function hidden(node: ValueNode | undefined, message: string, change: string): Problem {
  return problem('server-setting', SERVER_PATHS.config, {
    message,
    fix: `${change}, and run /fmm reload.`,
    places: node ? [{ line: node.line, column: node.column }] : [],
  });
}
