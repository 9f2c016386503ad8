import { type AnimationDrift, largestDrift, largestEffectDrift } from '#core/compare/drift';
import type { ModelEntry } from '#core/contract/project';

/** In pixels. Nothing for a model that has no animations, or cannot be measured. */
export type WorstDrift = number | 'measuring' | undefined;

/** The farthest that any animation of each model drifts. A figure stands only for the revision that it was asked for. */
export class WorstDrifts {
  private readonly asked = new Map<string, string>();

  /** Give a reactive map as `known` to hear of each figure. */
  constructor(
    private readonly measure: (file: string) => Promise<AnimationDrift[] | undefined>,
    private readonly known = new Map<string, { revision: string; pixels?: number; inEffects?: number }>(),
  ) {}

  /** The first read has it measured, and so does the first after a change. */
  of({ file, revision, summary }: ModelEntry): WorstDrift {
    if (!summary?.animations.length) return undefined;
    if (this.asked.get(file) !== revision) this.ask(file, revision);
    const known = this.known.get(file);
    return known?.revision === revision ? known.pixels : 'measuring';
  }

  /** The same for its effects, once `of` has a figure. Nothing for a model without any. */
  ofEffects({ file, revision }: ModelEntry): number | undefined {
    const known = this.known.get(file);
    return known?.revision === revision ? known.inEffects : undefined;
  }

  private ask(file: string, revision: string): void {
    this.asked.set(file, revision);
    this.measure(file).then(
      (animations) => {
        const pixels = animations && Math.max(0, ...animations.map(({ drift }) => largestDrift(drift)));
        const ofEach = animations?.flatMap((animation) => largestEffectDrift(animation) ?? []) ?? [];
        const inEffects = ofEach.length > 0 ? Math.max(...ofEach) : undefined;
        if (this.asked.get(file) === revision) this.known.set(file, { revision, pixels, inEffects });
      },
      // The connection was lost, and the first read after it is back asks again.
      () => this.asked.delete(file),
    );
  }
}
