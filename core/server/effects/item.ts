import type { ProjectFiles } from '../../files/host';
import { withoutExtension } from '../../files/paths';
import { textOf } from '../../files/text';
import { modelConfigPath, modelIdOf, BOW_STATES } from '../../model/names';
import { readModelConfig } from '../../settings/model-config';
import { readCompanion } from './search';

/** The custom item that a model is, if it is one. A bow is one item, whose effects are those of its idle state. */
export function itemIdOf(modelFile: string, files: ProjectFiles): string | undefined {
  const configPath = modelConfigPath(modelFile);
  const name = withoutExtension(modelFile);
  const base = withoutExtension(configPath);
  if (name !== base) {
    const isBow = (): boolean => BOW_STATES.every((state) => readCompanion(`${base}_${state}.json`, files));
    if (!/_idle$/i.test(name) || !isBow()) return undefined;
  }
  return definesItem(configPath, files) ? modelIdOf(configPath) : undefined;
}

export function definesItem(configPath: string, files: ProjectFiles): boolean {
  const found = readCompanion(configPath, files);
  if (!found || 'reason' in found) return false;
  const { isEnabled, material } = readModelConfig(textOf(found.bytes));
  return isEnabled && material.trim() !== '';
}
