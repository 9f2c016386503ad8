import { isTypePath } from '#core/data/types/type-file';
import { isYamlPath } from '#core/settings/document';
import { types } from '../documents/types.svelte';

/** JSON is SJSON too. */
export type Syntax = 'sjson' | 'yaml' | 'plain';

export function syntaxOf(file: string): Syntax {
  if (isTypePath(file) || types.registry.formatOf(file)?.exported || /\.(json|mcmeta)$/i.test(file)) return 'sjson';
  return isYamlPath(file) ? 'yaml' : 'plain';
}
