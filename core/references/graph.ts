import { compareText } from '../base/compare-text';
import { groupBy } from '../base/group';
import { isModelPath } from '../files/paths';
import { modelIdOf } from '../model/names';
import { filesNamingModels } from '../server-folder/elite';
import type { ServerReading } from '../server-folder/reading';
import { modelCompanions } from './companions';
import { dataReferences } from './data-references';
import { effectReferences } from './effect-references';
import type { FileSet } from './file-set';
import type { KnownKeys } from './model-keys';
import type { Reference } from './reference';
import type { FileReferences } from './summaries';

/** Which of a project's files refers to which, at one moment. */
export class ReferenceGraph {
  readonly all: Reference[];
  /** The files that could not be read to their end, and so may hold more references. */
  readonly unreadable: string[];
  private readonly wearers: Map<string, string[]>;
  private readonly outgoing: Map<string, Reference[]>;
  private readonly incoming: Map<string, Reference[]>;

  /** Models are slow to read, so what was found in them is kept in `knownKeys`, for the next graph. */
  constructor(
    readonly files: FileSet,
    knownKeys: KnownKeys = new Map(),
    server?: ServerReading,
  ) {
    this.wearers = server ? filesNamingModels(server) : new Map();
    const [effects, data] = [effectReferences(files, knownKeys), dataReferences(files)];
    this.all = [...modelCompanions(files), ...effects.references, ...data.references];
    this.unreadable = [...new Set([...effects.unreadable, ...data.unreadable])];
    this.outgoing = groupBy(this.all, ({ from }) => from);
    this.incoming = groupBy(this.all, ({ to }) => to);
  }

  from(file: string): Reference[] {
    return this.outgoing.get(file) ?? [];
  }

  to(file: string): Reference[] {
    return this.incoming.get(file) ?? [];
  }

  /** The server's files that name a model by its id. No rename edits them. */
  onServerOf(file: string): string[] {
    return isModelPath(file) ? (this.wearers.get(modelIdOf(file)) ?? []).toSorted(compareText) : [];
  }

  around(file: string): FileReferences {
    const onServer = this.onServerOf(file);
    const others = (references: Reference[], ofFormat: boolean): string[] => {
      const ends = references.flatMap(({ from, to, isFormat = false }) => (isFormat === ofFormat ? [from, to] : []));
      return [...new Set(ends)].filter((path) => path !== file).sort(compareText);
    };
    return {
      uses: others(this.from(file), false),
      usedBy: [...others(this.to(file), false), ...onServer].sort(compareText),
      describedBy: others(this.from(file), true),
      describes: others(this.to(file), true),
      ...(onServer.length > 0 && { onServer }),
    };
  }
}
