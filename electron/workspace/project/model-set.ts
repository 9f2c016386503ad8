import { folded } from '#core/files/paths';
import type { ModelSettings } from '#core/settings/settings';
import type { Converter } from '../convert/converter';
import type { ConvertedModel, Source } from '../convert/tasks';
import type { DiskFiles } from '../disk/files';

/** What conversions run against. */
export interface Conditions {
  source: Source;
  settings: ModelSettings;
  files: DiskFiles;
}

interface Run {
  urgent: boolean;
  /** Folded paths that changed since it was queued. Only its result can tell whether they matter. */
  missed: ReadonlySet<string>[];
}

/** Keeps each model's conversion up to date with the files that it looked for. */
export class ModelSet {
  private readonly results = new Map<string, ConvertedModel | undefined>();
  private readonly runs = new Map<string, Run>();
  private conditions?: Conditions;
  private favourite?: string;

  constructor(
    private readonly converter: Converter,
    private readonly onConverted: (file: string) => void,
  ) {}

  get size(): number {
    return this.results.size;
  }

  get unfinished(): number {
    return this.runs.size;
  }

  /** Gives nothing until the model is first converted. */
  resultOf(file: string): ConvertedModel | undefined {
    return this.results.get(file);
  }

  /** Converts whichever of `files`, in their order, is new or is touched by the changed paths or settings. */
  update(files: readonly string[], changed: readonly string[], conditions: Conditions): void {
    const newSettings = JSON.stringify(conditions.settings) !== JSON.stringify(this.conditions?.settings);
    const touched = new Set(changed.map(folded));
    this.conditions = conditions;

    const present = new Set(files);
    for (const file of this.results.keys()) if (!present.has(file)) this.forget(file);
    if (touched.size > 0) for (const run of this.runs.values()) run.missed.push(touched);

    const isStale = (file: string): boolean => newSettings || !this.results.has(file) || this.isTouched(file, touched);
    const stale = files.filter(isStale);
    // Started first, it gets a worker before the others have taken them all.
    if (this.favourite !== undefined && stale.includes(this.favourite)) this.convert(this.favourite);
    for (const file of stale) if (file !== this.favourite) this.convert(file);
  }

  /** Whether these folded paths hold the model, or a file that it looked for. */
  isTouched(file: string, paths: ReadonlySet<string>): boolean {
    return paths.has(folded(file)) || touches(paths, this.results.get(file));
  }

  /** From now on this model goes before the others. */
  favour(file: string): void {
    this.favourite = file;
    if (this.runs.get(file)?.urgent === false) this.convert(file);
  }

  close(): void {
    this.runs.clear();
  }

  private forget(file: string): void {
    this.results.delete(file);
    this.runs.delete(file);
  }

  private convert(file: string): void {
    const run: Run = { urgent: file === this.favourite, missed: [] };
    const wanted = (): boolean => this.runs.get(file) === run;
    this.runs.set(file, run);
    if (!this.results.has(file)) this.results.set(file, undefined);

    const { source, settings, files } = this.conditions!;
    void this.converter.convert({ source, file, settings }, files, { urgent: run.urgent, wanted }).then((result) => {
      if (!wanted()) return;
      if (run.missed.some((paths) => touches(paths, result))) return this.convert(file);
      this.runs.delete(file);
      this.results.set(file, result);
      this.onConverted(file);
    });
  }
}

function touches(paths: ReadonlySet<string>, model: ConvertedModel | undefined): boolean {
  return model?.lookedFor.some((path) => paths.has(folded(path))) ?? false;
}
