import { isObject } from '../../files/json';
import { extensionOf } from '../../files/paths';
import type { ValueEdit } from '../sjson/apply-edits';
import { extensionAmong, resourceValue } from '../types/resource';
import type { TypeOf } from '../types/type';
import { type Field, setting } from './field';

const extensionFor = ({ type }: Field, file: string): string | undefined =>
  extensionAmong(file, (type as TypeOf<'resource'>).extensions);

export const takesFile = (field: Field, file: string): boolean => extensionFor(field, file) !== undefined;

/** A resource that is written already has its two keys changed, so that any others stay. */
export function choosingFile(field: Field, file: string): ValueEdit[] {
  const resource = resourceValue(file, extensionFor(field, file) ?? extensionOf(file));
  if (field.node?.kind !== 'object' || !isObject(resource)) return setting(field, resource);
  return Object.entries(resource).map(([key, value]) => ({ action: 'set', path: [...field.path, key], value }));
}
