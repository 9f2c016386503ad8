import { isObject } from '../../files/json';
import type { ValueEdit } from '../sjson/apply-edits';
import { resourceValue } from '../types/resource';
import { type Field, setting } from './field';

/** A resource that is written already has its two keys changed, so that any others stay. */
export function choosingFile(field: Field, file: string): ValueEdit[] {
  const resource = resourceValue(file);
  if (field.node?.kind !== 'object' || !isObject(resource)) return setting(field, resource);
  return Object.entries(resource).map(([key, value]) => ({ action: 'set', path: [...field.path, key], value }));
}
