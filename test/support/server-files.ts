// A server's files, by their paths from its root.
import { zipSync } from 'fflate';
import { readServer } from '#electron/workspace/server-files/read';
import { memoryDisk } from './memory-disk';
import { animationOf, modelOf } from './models';

export const FMM = 'plugins/FreeMinecraftModels';
export const ELITE = 'plugins/EliteMobs';
export const BOSSES = `${ELITE}/custombosses`;

export const jarOf = (name, version, others = {}) =>
  zipSync({ ...others, 'plugin.yml': Buffer.from(`name: ${name}\nversion: ${version}\n`) });

export const mobWith = (...names) => JSON.stringify(modelOf({ animations: names.map((name) => animationOf(name)) }));

export const serverFiles = (files = {}, release = '2.16.0') => ({
  'server.properties': 'rcon.password=secret\n',
  'plugins/FreeMinecraftModels.jar': jarOf('FreeMinecraftModels', `'${release}'`),
  ...files,
});

export const readingOf = (files) => readServer(memoryDisk(files));

export const bossPlaying = (animation, target = 'SELF') =>
  `eliteScript:\n  Roar:\n    Actions:\n    - action: PLAY_ANIMATION\n      sValue: ${animation}\n      Target:\n        targetType: ${target}\n`;
