import { releaseOf } from '#core/releases/releases';
import type { Preview } from '#core/views/preview';

const BASES = ['idle', 'walk'];

/** The state that animations are played and measured on top of, since that is how players see an attack. */
export class ChosenBase {
  /** It outlasts a model or a release that cannot offer it. */
  wanted = $state<string>();

  readonly offered = $derived.by(() => {
    const shown = this.preview();
    if (!shown || !releaseOf(shown.settings).states.layered) return [];
    return BASES.filter((base) => shown.served.animations.some(({ name }) => name === base));
  });
  readonly name = $derived(this.offered.find((base) => base === this.wanted));

  constructor(private readonly preview: () => Preview | undefined) {}
}
