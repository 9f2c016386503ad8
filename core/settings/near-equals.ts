import { entryCovers } from './include';
import type { NearEqual, Settings } from './settings';

/** Whether the settings list an effect's file, or a folder that holds it. */
export const isChosen = (kind: NearEqual, effectFile: string, { nearEquals }: Pick<Settings, 'nearEquals'>): boolean =>
  nearEquals[kind].some((entry) => entryCovers(entry, effectFile));
