import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { AnimationDriftByTick } from '#core/compare/drift';
import type { WorkspaceLink } from '../connection/link';
import type { OpenProject } from '../project/open-project.svelte';
import type { SelectedPreview } from '../project/selected-preview.svelte';
import { WorstDrifts } from './worst-drifts';

interface Measured {
  file?: string;
  base?: string;
  baked?: AnimationDriftByTick[];
  unbaked?: AnimationDriftByTick[];
  failed?: boolean;
}

/** How far the views differ, as the workspace measures it in the background. Old figures stay until new ones come. */
export class MeasuredDrift {
  #measured = $state.raw<Measured>({});
  /** For any model, with the project's settings. */
  readonly worst = new WorstDrifts((file) => untrack(() => this.link.api.getDriftSummary(file)), new SvelteMap());

  readonly #shown = $derived.by((): Measured =>
    this.preview.current && this.preview.file !== undefined ? this.#knownOf(this.preview.file) : {},
  );
  readonly baked = $derived(this.#shown.baked);
  readonly unbaked = $derived(this.#shown.unbaked);
  /** For the selected model, as it is shown. Nothing while it is being measured. */
  readonly current = $derived.by(() => (this.preview.current?.settings.bake ? this.baked : this.unbaked));
  /** No figures are coming, as for a model that is too large to measure. */
  readonly failed = $derived(!this.current && Boolean(this.#shown.failed));

  constructor(
    private readonly link: WorkspaceLink,
    private readonly project: OpenProject,
    private readonly preview: SelectedPreview,
    /** The state that the selected model's animations are measured on top of. */
    private readonly base: () => string | undefined = () => undefined,
  ) {
    $effect.root(() => {
      $effect(() => {
        const { current, file } = preview;
        return current && file !== undefined ? this.#measure(file, current.settings.bake, base()) : undefined;
      });
    });
  }

  /** Measures the model as it is shown, then the other way. Gives the function that disowns the requests. */
  #measure(file: string, shownBaked: boolean, base: string | undefined): () => void {
    let wanted = true;
    const measureBothWays = async (): Promise<void> => {
      for (const bake of [shownBaked, !shownBaked]) {
        const animations = await this.link.api.getDrift(file, { bake, base });
        if (!wanted) return;
        if (animations) this.#measured = { ...this.#knownOf(file), [bake ? 'baked' : 'unbaked']: animations };
        else if (bake === shownBaked) this.#giveUp(file);
      }
    };
    // A lost connection brings a new preview once it is back, and that asks again.
    measureBothWays().catch(() => undefined);
    return () => (wanted = false);
  }

  #giveUp(file: string): void {
    // A file that cannot be read keeps its last preview, and so its figures.
    const kept = this.project.model(file)?.status === 'ready' ? { file, base: this.base() } : this.#knownOf(file);
    this.#measured = { ...kept, failed: true };
  }

  #knownOf(file: string): Measured {
    const base = this.base();
    return this.#measured.file === file && this.#measured.base === base ? this.#measured : { file, base };
  }
}
