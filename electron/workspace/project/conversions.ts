import { folded } from '#core/files/paths';
import type { Problem } from '#core/problems/problem';
import { effectClashes } from '#core/project/effect-clashes';
import { includedAmong } from '#core/project/included';
import { mergeProblems } from '#core/project/merge';
import { isIncluded } from '#core/settings/include';
import type { ModelSettings, Settings } from '#core/settings/settings';
import type { Preview } from '#core/views/preview';
import { quickCompression } from '../compression';
import { Converter } from '../convert/converter';
import type { ConvertedModel, ModelTask } from '../convert/tasks';
import { Listeners } from '../listeners';
import { absenceProblems } from './contents';
import type { ProjectInputs } from './inputs';
import { ModelSet } from './model-set';
import { Previews } from './previews';
import { namingProblems } from './scripts';

export interface ConversionListener {
  converted(file: string, isSelected: boolean): void;
  /** Hears of it before anyone who waits. */
  settled(): void;
}

/** The work on a project's inputs: each model's conversion and preview, and then the checks over all of them. */
export class Conversions {
  /** Those that show only once every model is converted. */
  packProblems: Problem[] = [];
  readonly settlings = new Listeners<void>();
  private readonly converter: Converter;
  private readonly set: ModelSet;
  private readonly previews = new Previews(() => !this.closed);
  private selected?: string;
  private closed = false;

  constructor(
    private readonly inputs: ProjectInputs,
    private readonly options: { cache?: boolean; watch?: boolean; includedOnly?: boolean },
    private readonly listener: ConversionListener,
  ) {
    this.converter = new Converter(options.cache !== false);
    this.set = new ModelSet(this.converter, (file) => {
      listener.converted(file, file === this.selected);
      this.settleIfDone();
    });
  }

  /** Those that have been converted. */
  get models(): ConvertedModel[] {
    return this.inputs.snapshot.modelFiles.flatMap((file) => this.resultOf(file) ?? []);
  }

  /** How many models it converts. */
  get total(): number {
    return this.inputs.server.isAwaited ? this.unfinished : this.set.size;
  }

  get unfinished(): number {
    return this.inputs.server.isAwaited ? this.inputs.snapshot.modelFiles.length : this.set.unfinished;
  }

  get isSettled(): boolean {
    return this.set.unfinished + this.inputs.merges.unfinished === 0 && !this.inputs.server.isAwaited;
  }

  start(): void {
    this.update([]);
    this.settleIfDone();
    // Closed early, it would note the way to fewer models than the last run did.
    void this.settled().then(() => this.closed || this.converter.tidyCache(this.models));
  }

  resultOf(file: string): ConvertedModel | undefined {
    return this.set.resultOf(file);
  }

  /** Converts whatever is new, or is touched by these paths or by new settings. */
  update(changed: string[]): void {
    // The interface will ask for this as soon as it hears of the save, so it is made alongside the conversion.
    const { selected } = this;
    if (selected !== undefined && this.set.isTouched(selected, new Set(changed.map(folded))))
      void this.preview(selected);
    if (this.inputs.server.isAwaited) return;
    const { source, files, settings } = this.inputs.snapshot;
    const bySize = this.inputs
      .modelsBySize()
      .filter((file) => !this.options.includedOnly || isIncluded(file, settings));
    // Small models soon free a worker for a preview. With nobody waiting, it is better not to end on a large one.
    if (!this.options.watch) bySize.reverse();
    this.set.update(bySize, changed, { source, files, settings: modelSettings(settings) });
  }

  async preview(file: string, bake?: boolean): Promise<Preview | undefined> {
    const task = this.taskFor(file, bake);
    if (!task) return undefined;
    const preview = this.previews.get(task);
    this.selected = file;
    this.set.favour(file);
    return preview;
  }

  taskFor(file: string, bake?: boolean): ModelTask | undefined {
    const { source, settings, modelFiles } = this.inputs.snapshot;
    return modelFiles.includes(file) ? { source, file, settings: modelSettings(settings, bake) } : undefined;
  }

  settleIfDone(): void {
    if (!this.isSettled || this.closed) return;
    const { inputs } = this;
    const models = includedAmong(this.models, inputs.snapshot.settings);
    this.packProblems = [
      ...effectClashes(models),
      ...mergeProblems({ settings: inputs.snapshot.settings, models, merged: inputs.merges.packs }, quickCompression),
      ...absenceProblems(inputs, models),
      ...namingProblems(inputs.snapshot, this.models),
    ];
    this.listener.settled();
    this.settlings.tell();
  }

  async settled(): Promise<void> {
    if (this.isSettled || this.closed) return;
    await new Promise<void>((resolve) => {
      const stop = this.settlings.add(() => {
        stop();
        resolve();
      });
    });
  }

  close(): void {
    this.closed = true;
    this.set.close();
    this.settlings.tell();
  }
}

function modelSettings(
  { minecraft, bake, compact, keepBones, nearEquals, optimize, server }: Settings,
  baked = bake,
): ModelSettings {
  return { minecraft, bake: baked, compact: compact && baked, keepBones, nearEquals, optimize, server };
}
