import { type JsonObject, isObject, parseJson } from '../files/json';
import { textOf } from '../files/text';
import { type Compression, type ZipEntry, contentOf } from '../zip/entry';
import { combinerFor } from './combine';
import { jsonBytes } from './layout';
import { overlaysIn } from './overlays';
import { packEntry } from './packed-model';

export interface Conflict {
  path: string;
  loser: string;
  /** Absent for our own pack. */
  winner?: string;
}

/** An entry, and the name of the merged pack that it comes from. */
interface Held {
  entry: ZipEntry;
  pack: string;
}

/**
 * Merged packs, laid one over another so that the one pack shows what the game would show of them all.
 * Within a pack an overlay's file hides the plain one, so whatever lies over a plain path must reach its overlays too.
 */
export class PackStack {
  private readonly held = new Map<string, Held>();
  /** The overlays' paths, by the plain path that they stand in for. */
  private readonly standIns = new Map<string, Set<string>>();

  constructor(
    private readonly compression: Compression,
    private readonly onConflict?: (conflict: Conflict) => void,
  ) {}

  /** Lays a merged pack on top. */
  add(pack: string, entries: readonly ZipEntry[]): void {
    const metadata = entries.find(({ path }) => path === 'pack.mcmeta');
    const overlays = new Set(overlaysIn(metadata && this.objectIn(metadata)).map(({ directory }) => directory));
    const isOverlaid = ({ path }: ZipEntry): boolean => overlays.has(path.split('/')[0]);

    // These go first, while the plain paths still hold only what lies below this pack.
    for (const entry of entries.filter(isOverlaid)) {
      const plainPath = entry.path.slice(entry.path.indexOf('/') + 1);
      const plain = this.held.has(entry.path) ? undefined : this.held.get(plainPath);
      const joined = plain && this.combine(plain.entry, entry, entry.path);
      this.held.set(entry.path, { entry: joined ?? this.cover(entry, pack), pack });
      this.standIns.set(plainPath, (this.standIns.get(plainPath) ?? new Set<string>()).add(entry.path));
    }
    for (const entry of entries) {
      if (!isOverlaid(entry)) this.held.set(entry.path, { entry: this.cover(entry, pack), pack });
    }
  }

  /** One of our own entries, joined with what lay at its path, which leaves the stack. */
  takeUnder(own: ZipEntry): ZipEntry {
    const entry = this.cover(own);
    this.held.delete(own.path);
    return entry;
  }

  /** Whether an entry of ours in this folder could cover anything. */
  reaches(folder: string): boolean {
    return [...this.held.keys(), ...this.standIns.keys()].some((path) => path.startsWith(folder));
  }

  get entries(): ZipEntry[] {
    return [...this.held.values()].map(({ entry }) => entry);
  }

  private cover(upper: ZipEntry, winner?: string): ZipEntry {
    for (const path of this.standIns.get(upper.path) ?? []) {
      const standIn = this.held.get(path);
      if (!standIn || standIn.pack === winner) continue;
      const entry = this.join(standIn, upper, winner);
      if (entry) this.held.set(path, { ...standIn, entry });
      else this.held.delete(path);
    }
    const lower = this.held.get(upper.path);
    return (lower && this.join(lower, upper, winner)) ?? upper;
  }

  /** Both in one, at the lower one's path. Gives nothing if the lower one is simply covered. */
  private join({ entry: lower, pack }: Held, upper: ZipEntry, winner?: string): ZipEntry | undefined {
    if (lower.crc === upper.crc && lower.size === upper.size) return undefined;
    const combined = this.combine(lower, upper, lower.path);
    if (!combined) this.onConflict?.({ path: lower.path, loser: pack, winner });
    return combined;
  }

  private combine(lower: ZipEntry, upper: ZipEntry, path: string): ZipEntry | undefined {
    const combiner = combinerFor(path);
    if (!combiner) return undefined;
    const [below, above] = [lower, upper].map((entry) => this.objectIn(entry));
    return below && above && packEntry(path, jsonBytes(combiner(below, above)), this.compression, true);
  }

  private objectIn(entry: ZipEntry): JsonObject | undefined {
    const json = parseJson(textOf(contentOf(entry, this.compression)));
    return !json.fault && isObject(json.value) ? json.value : undefined;
  }
}
