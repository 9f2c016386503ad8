import type { Compression, ZipEntry } from '../files/zip/entry';
import { jsonBytes } from '../pack/layout';
import { combinerFor } from './combine';
import { type PackLayer, type Layers, METADATA, type NamedPack, layersOf, objectIn } from './layers';
import { type Formats, covers, runsOf } from './overlays';
import { packEntry } from './packed-model';

export interface Conflict {
  path: string;
  loser: string;
  /** Absent for our own pack. */
  winner?: string;
  /** Why the loser could not be read, for a file that would otherwise be combined. */
  unreadable?: string;
}

/**
 * Merged packs, laid one over another so that the one pack shows each client what the game would show of them all.
 * The game takes one file for a path from each pack: that of its last overlay in force, or else the plain one.
 */
export class PackStack {
  /** What goes into the one pack, by the path that the game asks for. */
  private readonly held = new Map<string, PackLayer[]>();
  /** Overlays of our own, for the clients that need a file which no pack's overlay can hold. By their formats. */
  private readonly added = new Map<string, { directory: string; formats: Formats }>();
  private readonly reported = new Set<string>();
  private readonly layers: Layers;

  constructor(
    packs: readonly NamedPack[],
    private readonly served: Formats,
    private readonly compression: Compression,
    private readonly onConflict?: (conflict: Conflict) => void,
  ) {
    this.layers = layersOf(packs, compression);
    for (const [path, layers] of this.layers.byPath) this.held.set(path, this.flattened(path, layers));
    if (this.added.size === 0) return;
    const entry = this.entryOf(METADATA, { overlays: { entries: [...this.added.values()] } });
    this.held.set(METADATA, [this.stacked([...this.held.get(METADATA)!, { entry, written: METADATA }])]);
  }

  /** One of our own entries, joined with what lay at its path, which leaves the stack. It reaches the overlays too. */
  takeUnder(entry: ZipEntry): ZipEntry {
    const layers = this.held.get(entry.path);
    if (!layers) return entry;
    const own: PackLayer = { entry, written: entry.path };
    const overlaid = layers.flatMap((layer) => {
      if (!layer.formats) return [];
      const joined = this.isServed(layer) ? this.join(layer, own) : layer;
      return joined === own ? [] : inPlaceOf(layer, joined);
    });
    this.held.set(entry.path, overlaid);
    return this.stacked([...layers.filter(({ formats }) => !formats), own]).entry;
  }

  /** Whether an entry of ours in this folder could cover anything. */
  reaches(folder: string): boolean {
    return [...this.held.keys()].some((path) => path.startsWith(folder));
  }

  get entries(): ZipEntry[] {
    return [...this.held.values()].flat().map(({ entry }) => entry);
  }

  private isServed({ formats }: PackLayer): boolean {
    return formats?.some(([first, last]) => first <= this.served[1] && last >= this.served[0]) ?? true;
  }

  /** The files that one pack needs to stand for all the packs' at a path. */
  private flattened(path: string, layers: PackLayer[]): PackLayer[] {
    if (layers[0]!.pack === layers.at(-1)!.pack) return layers;
    const plains = layers.filter(({ formats }) => !formats);
    const plain = plains.length > 0 ? [this.stacked(plains)] : [];
    const ranges = layers.flatMap(({ formats = [] }) => formats);
    const runs = runsOf(ranges, this.served).flatMap((formats) => {
      const inForce = layers.filter((layer) => !layer.formats || covers(layer.formats, formats[0]));
      const top = inForce.findLast((layer) => layer.formats);
      const onePerPack = inForce.filter((layer, index) => layer.pack !== inForce[index + 1]?.pack);
      return top ? { formats, inForce, top, wanted: this.stacked(onePerPack) } : [];
    });

    // An overlay's file takes what its oldest clients should see, and goes if that is a higher pack's plain file.
    const kept = new Map<PackLayer, PackLayer>();
    for (const { top, wanted } of runs) {
      if (!kept.has(top) && !plains.includes(wanted)) kept.set(top, inPlaceOf(top, wanted));
    }
    const extra = runs.flatMap(({ formats, inForce, wanted }) => {
      const [shown] = [...inForce.flatMap((layer) => kept.get(layer) ?? []).reverse(), ...plain];
      return shown && areAlike(shown, wanted) ? [] : this.inOwnOverlay(path, wanted, formats);
    });
    return [...plain, ...kept.values(), ...extra, ...layers.filter((layer) => !this.isServed(layer))];
  }

  private inOwnOverlay(path: string, layer: PackLayer, formats: Formats): PackLayer {
    const name = `merged_${formats.join('_')}`;
    if (!this.added.has(name)) this.added.set(name, { directory: this.layers.newFolder(name), formats });
    const { directory } = this.added.get(name)!;
    return { ...layer, entry: { ...layer.entry, path: `${directory}/${path}` }, formats: [formats] };
  }

  private stacked(layers: PackLayer[]): PackLayer {
    return layers.reduce((lower, upper) => this.join(lower, upper));
  }

  /** Both in one, if the game would stack them. Otherwise the one that is seen. */
  private join(lower: PackLayer, upper: PackLayer): PackLayer {
    if (areAlike(lower, upper)) return upper;
    const combiner = combinerFor(upper.entry.path);
    const [below, above] = combiner ? [lower, upper].map(({ entry }) => objectIn(entry, this.compression)) : [];
    if (below?.json && above?.json) {
      return { ...upper, entry: this.entryOf(upper.entry.path, combiner!(below.json, above.json)) };
    }

    // The game passes over a file of this kind that it cannot read.
    const [loser, winner] = below?.json ? [upper, lower] : [lower, upper];
    const unreadable = below?.unreadable ?? above?.unreadable;
    const conflict = { path: loser.written, loser: loser.pack!.name, winner: winner.pack?.name, unreadable };
    const key = JSON.stringify([conflict.loser, conflict.path]);
    if (!this.reported.has(key)) this.onConflict?.(conflict);
    this.reported.add(key);
    return winner;
  }

  private entryOf(path: string, json: object): ZipEntry {
    return packEntry(path, jsonBytes(json), this.compression, true);
  }
}

const areAlike = ({ entry: a }: PackLayer, { entry: b }: PackLayer): boolean => a.crc === b.crc && a.size === b.size;

const inPlaceOf = (place: PackLayer, content: PackLayer): PackLayer => ({
  ...content,
  entry: { ...content.entry, path: place.entry.path },
  formats: place.formats,
});
