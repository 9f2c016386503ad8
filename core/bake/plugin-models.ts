// The plugin puts these back as `.bbmodel` files whenever they are missing. Beside a baked copy, neither would load.
import type { FoundFile } from '../files/host';
import { withoutExtension } from '../files/paths';
import { modelIdOf } from '../model/names';

const PLUGIN_MODELS = new Set(['fmm_default_arcane_staff', 'fmm_default_arcane_wand', 'fmm_christmas_hat']);

export const isPluginModel = (file: string): boolean => PLUGIN_MODELS.has(modelIdOf(file));

/** What goes into the server's models folder for one of them: the files that conversion found, as they are. */
export function unbakedFiles(model: FoundFile, companions: readonly FoundFile[]): Record<string, Uint8Array> {
  const files = [...companions, { ...model, path: `${withoutExtension(model.path)}.bbmodel` }];
  return Object.fromEntries(files.map(({ path, bytes }) => [path, bytes]));
}
