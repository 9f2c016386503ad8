import type { ProjectFiles } from '../../files/host';
import { withoutExtension } from '../../files/paths';
import { textOf } from '../../files/text';
import type { Model } from '../../model/model';
import { readCompanion } from '../../server/effects/search';
import { gameItems, materialId } from '../../server/materials';
import { readModelConfig } from '../../settings/model-config';
import { ASSETS, jsonBytes, type PackFiles } from '../layout';

/** Tells ResourcePackManager which item of the game a model's display model is put on. */
export function writeItemBases({ id, file }: Model, files: ProjectFiles): PackFiles {
  const found = readCompanion(`${withoutExtension(file)}.yml`, files);
  const item = found && 'bytes' in found ? materialId(readModelConfig(textOf(found.bytes)).material) : '';
  if (!gameItems().has(item)) return {};
  return { [`${ASSETS}rspm_item_bases/display/${id}.json`]: jsonBytes({ base_items: [`minecraft:${item}`] }) };
}
