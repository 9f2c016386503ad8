import type { ServerReading } from '#core/server-folder/reading';
import type { AllowedFolders } from '../disk/bounds';
import { boundedDisk } from '../disk/local-disk';
import { readServer } from './read';

/** For a project that is a server's root. */
export const readOwnServer = (bounds: AllowedFolders, last?: ServerReading): Promise<ServerReading> =>
  readServer({ disk: boundedDisk(bounds), localRoot: bounds.root }, { last, skipsModels: true });
