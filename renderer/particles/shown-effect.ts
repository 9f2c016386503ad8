import type { EffectPreview } from '#core/convert/lone-effect';

export interface ShownEffect extends EffectPreview {
  file: string;
  /** Then `preview` is the file's last good one. */
  isBroken: boolean;
}

/** The last good version plays on only beside the error that explains it. JSON of another kind has none. */
export function shownEffect(file: string, { preview, problems }: EffectPreview, last?: ShownEffect): ShownEffect {
  const isBroken = !preview && problems.some(({ severity }) => severity === 'error');
  return { file, preview: isBroken && last?.file === file ? last.preview : preview, problems, isBroken };
}
