import { MODEL_CONFIG_TYPE } from '../data/types/built-in';
import { readValue } from '../data/types/read';
import { builtInType } from '../data/types/registry';
import { parseYaml } from '../data/yaml/parse';

/** A model's `.yml`, with every default filled in. */
export interface ModelConfig {
  isEnabled: boolean;
  scripts: string[];
  /** If set, the model is also a custom item. */
  material: string;
  name: string;
  lore: string[];
  enchantments: string[];
  voxelize: boolean;
  solidify: boolean;
}

/** A file that is missing or is not YAML gives the defaults, as it does on the server. */
export function readModelConfig(text = ''): ModelConfig {
  const type = builtInType(MODEL_CONFIG_TYPE);
  const { root, whole } = parseYaml(text);
  return (whole ? readValue(root, type, { foreign: true }).value : type.default) as unknown as ModelConfig;
}
