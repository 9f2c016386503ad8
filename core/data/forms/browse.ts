import { folderOf, nameOf } from '../../files/paths';
import type { Hints } from './hints';

/** What a path's browse button offers of a project's files. Folders come with the files that a filter names. */
export function browsable(files: readonly string[], { browseType = 'File', browseFilter }: Hints): string[] {
  // "*.png;*.jpg" and "Images (*.png *.jpg)" say the same.
  const endings = browseFilter?.toLowerCase().match(/\.[\w.]*\w/g) ?? [];
  const matching = files.filter((file) => endings.some((ending) => nameOf(file).toLowerCase().endsWith(ending)));
  if (browseType.toLowerCase() !== 'folder') return endings.length > 0 ? matching : [...files];

  const folders = new Set<string>();
  for (const file of files) for (let folder = folderOf(file); folder; folder = folderOf(folder)) folders.add(folder);
  return [...folders, ...matching];
}
