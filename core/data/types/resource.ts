import { extensionOf, withoutExtension } from '../../files/paths';
import { type Json, type ScalarNode, type ValueNode, type ValuePath, childOf, stringOf } from '../sjson/tree';

export const RESOURCE_NAME = '$resource_name';
export const RESOURCE_TYPE = '$resource_type';

/** A `:resource` value where it is written. To repoint it, set the two keys below `path`. */
export interface ResourceUse {
  /** The project path that it spells. On disk the letter case may differ. */
  file: string;
  path: ValuePath;
  name: ScalarNode;
  /** In a switch's case that is not chosen. It follows a rename, and may be missing. */
  isDormant?: boolean;
}

export const plainExtension = (extension: string): string => extension.trim().replace(/^\./, '').toLowerCase();

/** A path as people type it, as a project path. */
export const plainPath = (path: string): string => path.replaceAll('\\', '/').replace(/^(?:\.\/)+/, '');

/** The file that a resource value spells: '' for none, and nothing if the value is not a resource. */
export function resourceFile(node: ValueNode): string | undefined {
  const written = childOf(node, RESOURCE_NAME) ?? node;
  if (written.kind === 'scalar' && written.value === null) return '';
  const name = stringOf(childOf(node, RESOURCE_NAME));
  const extension = stringOf(childOf(node, RESOURCE_TYPE));
  if (name === '') return '';
  return name && extension ? `${plainPath(name)}.${plainExtension(extension)}` : undefined;
}

export function resourceValue(file: string): Json {
  return { [RESOURCE_NAME]: withoutExtension(file), [RESOURCE_TYPE]: extensionOf(file) };
}
