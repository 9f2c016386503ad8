// A journal's folder holds a folder for each run, with its backups and one record. The record's name is the run's
// state, so that a state changes in one step, on any disk, and needs no room. Anyone may have edited a record.
import { buffer } from 'node:stream/consumers';
import { isObject, parseJson } from '#core/files/json';
import { inFolder, isPlainPath } from '#core/files/paths';
import type { FileVersion, RecordedChange } from '#core/files/plan';
import { bytesOf, textOf } from '#core/files/text';
import { CannotRun } from '../failure';
import { removeTree, succeeds } from './folders';
import { type DiskFolder, type PlanRun, createChecked } from './run';
import { heldContent } from './versions';

const FORMAT = 1;
const STATES = ['drafting', 'changing', 'applied', 'undoing'] as const;
type RunState = (typeof STATES)[number];

export interface RunRecord extends Pick<PlanRun, 'id' | 'changes' | 'newFolders'> {
  /** When it began, in ISO 8601. */
  time: string;
  /** Whatever JSON the caller gave. */
  note?: unknown;
}

export class StoredRun {
  readonly place: DiskFolder;

  constructor(
    { disk, folder }: DiskFolder,
    readonly number: number,
    id: string,
    /** None for what is left of a run that is over. */
    public state?: RunState,
  ) {
    this.place = { disk, folder: inFolder(folder, `run-${number}-${id}`) };
  }

  /** Oldest first. */
  static async allIn(journal: DiskFolder): Promise<StoredRun[]> {
    const runs: StoredRun[] = [];
    for (const { name, kind } of await journal.disk.list(journal.folder)) {
      const [, number, id] = /^run-([1-9]\d{0,14})-([0-9a-f]+)$/.exec(name) ?? [];
      if (kind !== 'folder' || !id) continue;
      const names = (await journal.disk.list(inFolder(journal.folder, name))).map((entry) => entry.name);
      const state = STATES.find((candidate) => names.includes(`${candidate}.json`));
      runs.push(new StoredRun(journal, Number(number), id, state));
    }
    return runs.sort((a, b) => a.number - b.number);
  }

  async create({ id, time, note, newFolders, changes }: RunRecord): Promise<void> {
    const record = { format: FORMAT, id, time, note, newFolders, changes: changes.map(stored) };
    if (!isRecord(record)) throw new Error('a path in the plan is not a plain one');
    const content = heldContent(bytesOf(JSON.stringify(record)));
    await this.place.disk.makeFolder(this.place.folder);
    this.state = 'drafting';
    await createChecked(this.place.disk, this.pathIn(this.state), content.read(), content);
  }

  /** Nothing if it is damaged. Throws if a later release wrote it. */
  async read(): Promise<RunRecord | undefined> {
    const json = parseJson(textOf(await buffer(this.place.disk.read(this.pathIn(this.state)))));
    const record = json.fault ? undefined : json.value;
    if (isObject(record) && Number(record.format) > FORMAT) {
      throw new CannotRun(`${this.place.folder} is from a newer Diptych, so this one leaves it alone.`);
    }
    return isRecord(record) ? record : undefined;
  }

  async become(state: RunState): Promise<void> {
    if (state !== this.state) await this.place.disk.move(this.pathIn(this.state), this.pathIn(state));
    this.state = state;
  }

  /** It is over once its record has gone. Whatever else stays, the next run clears away. */
  async remove(): Promise<void> {
    if (this.state) await this.place.disk.remove(this.pathIn(this.state));
    this.state = undefined;
    await succeeds(removeTree(this.place.disk, this.place.folder));
  }

  private pathIn(state?: RunState): string {
    return inFolder(this.place.folder, `${state}.json`);
  }
}

function stored(change: RecordedChange): RecordedChange {
  if ('to' in change) return { path: change.path, to: change.to };
  const bare = (version?: FileVersion): FileVersion | undefined =>
    version && { sha1: version.sha1, size: version.size };
  return { path: change.path, before: bare(change.before), after: bare(change.after) };
}

function isRecord(record: unknown): record is RunRecord {
  const isPath = (path: unknown): boolean => typeof path === 'string' && isPlainPath(path);
  const isSide = (side: unknown): boolean =>
    side === undefined || (isObject(side) && typeof side.sha1 === 'string' && typeof side.size === 'number');
  const isChange = (change: unknown): boolean =>
    isObject(change) &&
    isPath(change.path) &&
    ('to' in change ? isPath(change.to) : isSide(change.before) && isSide(change.after));
  const isListOf = (list: unknown, fits: (item: unknown) => boolean): boolean =>
    Array.isArray(list) && list.every(fits);
  return (
    isObject(record) &&
    record.format === FORMAT &&
    typeof record.id === 'string' &&
    /^[0-9a-f]+$/.test(record.id) &&
    typeof record.time === 'string' &&
    isListOf(record.newFolders, isPath) &&
    isListOf(record.changes, isChange)
  );
}
