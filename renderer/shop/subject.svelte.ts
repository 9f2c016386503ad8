import type { Preview } from '#core/views/preview';
import { workspace } from '../connection/workspace';
import { project } from '../project/project.svelte';
import { selection } from '../project/selection.svelte';
import { attempt } from '../ui/toasts.svelte';
import type { ShopChoices } from './choices';

/** The models that the dialog's choices mean, and the one that it previews. Make it while a component initialises. */
export class ShopSubject {
  /** The old answers stay until the new ones arrive, so nothing flashes. */
  #shipped = $state.raw<{ profile: string | undefined; files: readonly string[] }>();
  #loaded = $state.raw<{ all: boolean; file: string; preview: Preview | null }>();

  readonly all = $derived.by(() => this.choices().all || selection.model === undefined);
  /** A remembered profile may be another project's. */
  readonly profile = $derived.by(() =>
    this.all ? project.facts?.profiles.find(({ name }) => name === this.choices().profile)?.name : undefined,
  );
  /** Nothing while they are on their way. */
  readonly files = $derived(this.all ? this.#shipped?.files : [selection.model!]);
  readonly previewed = $derived(this.files?.find((file) => file === selection.model) ?? this.files?.[0]);
  /** Null if the model cannot be read. */
  readonly preview = $derived(this.previewed === undefined ? undefined : this.#loaded?.preview);
  /** Whether what would be saved has caught up with the choices. */
  readonly isCurrent = $derived(
    this.all
      ? this.#shipped !== undefined && this.#shipped.profile === this.profile
      : this.#loaded?.file === this.previewed && this.#loaded?.all === false,
  );
  readonly #revision = $derived(this.previewed && project.model(this.previewed)?.revision);

  constructor(private readonly choices: () => ShopChoices) {
    $effect(() => {
      void [project.modelFiles, project.facts?.settings];
      const { profile } = this;
      return whenAnswered(
        () => workspace.getShippedModels(profile),
        (files) => (this.#shipped = files && { profile, files }),
      );
    });
    $effect(() => {
      void this.#revision;
      const { previewed, all, profile } = this;
      if (previewed === undefined) return;
      return whenAnswered(
        () => (all ? workspace.getShippedPreview(previewed, profile) : workspace.getThumbnailPreview(previewed)),
        (preview) => (this.#loaded = { all, file: previewed, preview: preview ?? null }),
      );
    });
  }
}

/** Gives the function that disowns the request. */
function whenAnswered<T>(ask: () => Promise<T>, take: (answer: T | undefined) => void): () => void {
  let wanted = true;
  void attempt(ask).then((answer) => wanted && take(answer));
  return () => (wanted = false);
}
