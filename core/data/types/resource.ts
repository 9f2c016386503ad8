import { extensionOf, nameOf } from '../../files/paths';
import { type Json, type ScalarNode, type ValueNode, type ValuePath, childOf, stringOf } from '../sjson/tree';
import { fieldOf } from './type';

export const RESOURCE_NAME = '$resource_name';
export const RESOURCE_TYPE = '$resource_type';

/** A `:resource` value where it is written. To repoint it, set the two keys below `path`. */
export interface ResourceUse {
  /** The project path that it spells. On disk the letter case may differ. */
  file: string;
  /** As it is written, in lower case. It may hold dots. */
  extension: string;
  /** The extensions that its field takes. With none, any will do. */
  accepted: readonly string[];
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

/** The same of a value that has been read. */
export function fileOfResource(value: Json | undefined): string | undefined {
  const [name, extension] = [fieldOf(value, RESOURCE_NAME), fieldOf(value, RESOURCE_TYPE)];
  return typeof name === 'string' && typeof extension === 'string' ? `${name}.${extension}` : undefined;
}

/** The longest of these extensions that a file has, in any letter case. With none to choose from, its own. */
export function extensionAmong(file: string, extensions: readonly string[]): string | undefined {
  if (extensions.length === 0) return extensionOf(file) || undefined;
  const name = nameOf(file).toLowerCase();
  return extensions.filter((extension) => name.endsWith(`.${extension}`)).sort((a, b) => b.length - a.length)[0];
}

/** A file's resource name, given an extension that it has. */
export const resourceName = (file: string, extension: string): string => file.slice(0, -extension.length - 1);

export function resourceValue(file: string, extension: string): Json {
  return { [RESOURCE_NAME]: resourceName(file, extension), [RESOURCE_TYPE]: extension };
}

/** For a name that was written with its extension, or with the start of it: the name without. */
export function undoubledName({ file, extension }: ResourceUse): string | undefined {
  const name = resourceName(file, extension);
  const starts = extension.split('.').map((_, index, parts) => parts.slice(0, index + 1).join('.'));
  const doubled = extensionAmong(name, starts);
  return doubled && resourceName(name, doubled);
}
