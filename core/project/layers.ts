// The merged packs' files, sorted by the path that the game asks for.
import { type JsonObject, isObject, parseJson } from '../files/json';
import { textOf } from '../files/text';
import { type Compression, type ZipEntry, contentOf } from '../files/zip/entry';
import { nameDispenser } from '../model/names';
import { jsonBytes } from '../pack/layout';
import { type Formats, overlaysIn, formatRangeOf } from './overlays';
import { packEntry } from './packed-model';

export const METADATA = 'pack.mcmeta';

export interface NamedPack {
  name: string;
  entries: readonly ZipEntry[];
}

/** One pack's file for a path: the plain one, or an overlay's. */
export interface PackLayer {
  /** At its path in the one pack. */
  entry: ZipEntry;
  /** Its path in its own pack. */
  written: string;
  /** Absent for our own. */
  pack?: NamedPack;
  /** When an overlay's file is in force. Absent for a plain one. */
  formats?: Formats[];
}

export interface Layers {
  /** The lowest first: by pack, then the plain file, then its overlays as they are declared. */
  byPath: Map<string, PackLayer[]>;
  /** Names an overlay's folder that no pack has. */
  newFolder(wanted: string): string;
}

/** A folder is an overlay by its name alone, so one whose name another pack uses gets a new one. */
export function layersOf(packs: readonly NamedPack[], compression: Compression): Layers {
  const read = packs.map((pack) => {
    const entry = pack.entries.find(({ path }) => path === METADATA);
    const metadata = entry && objectIn(entry, compression).json;
    return { pack, metadata, overlays: formatsByFolder(metadata) };
  });
  const plainFolders = read.flatMap(({ pack, overlays }) =>
    pack.entries.map(folderAtTop).filter((folder) => !overlays.has(folder)),
  );
  const newFolder = nameDispenser(plainFolders);
  const byPath = new Map<string, PackLayer[]>();
  const add = (path: string, layer: PackLayer): unknown => byPath.get(path)?.push(layer) ?? byPath.set(path, [layer]);

  for (const { pack, metadata, overlays } of read) {
    const folders = new Map([...overlays.keys()].map((folder) => [folder, newFolder(folder)]));
    const overlaid = new Map([...overlays.keys()].map((folder): [string, ZipEntry[]] => [folder, []]));
    for (const entry of pack.entries) {
      const folder = folderAtTop(entry);
      if (entry.path.startsWith(`${folder}/assets/`) && overlaid.get(folder)?.push(entry)) continue;
      const kept = entry.path === METADATA && metadata ? redeclared(metadata, folders, compression) : entry;
      add(entry.path, { entry: kept, written: entry.path, pack });
    }
    for (const [folder, entries] of overlaid) {
      for (const entry of entries) {
        const path = entry.path.slice(folder.length + 1);
        const moved = { ...entry, path: `${folders.get(folder)!}/${path}` };
        add(path, { entry: moved, written: entry.path, pack, formats: overlays.get(folder)! });
      }
    }
  }
  return { byPath, newFolder };
}

/** The object that a file holds, or else why it holds none. */
export function objectIn(entry: ZipEntry, compression: Compression): { json?: JsonObject; unreadable?: string } {
  const parsed = parseJson(textOf(contentOf(entry, compression)));
  if (parsed.fault) return { unreadable: `it cannot be read at line ${parsed.fault.line}: ${parsed.fault.reason}` };
  return isObject(parsed.value) ? { json: parsed.value } : { unreadable: 'it holds no JSON object' };
}

const folderAtTop = ({ path }: ZipEntry): string => path.split('/', 1)[0]!;

function formatsByFolder(metadata: JsonObject | undefined): Map<string, Formats[]> {
  const folders = new Map<string, Formats[]>();
  for (const overlay of overlaysIn(metadata)) {
    const { directory } = overlay;
    if (typeof directory !== 'string') continue;
    const range: Formats = formatRangeOf(overlay) ?? [0, Infinity];
    if (!folders.get(directory)?.push(range)) folders.set(directory, [range]);
  }
  return folders;
}

function redeclared(metadata: JsonObject, folders: Map<string, string>, compression: Compression): ZipEntry {
  const entries = overlaysIn(metadata).map((overlay) => ({
    ...overlay,
    directory: folders.get(overlay.directory as string),
  }));
  const overlays = entries.length > 0 ? { entries } : undefined;
  return packEntry(METADATA, jsonBytes({ ...metadata, overlays }), compression, false);
}
