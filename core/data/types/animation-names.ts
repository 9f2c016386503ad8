import { quote } from '../../problems/wording';
import { type Fault, FaultList } from '../sjson/fault';
import { type Span, type ValuePath, pathText } from '../sjson/tree';
import { suggestion } from './suggest';

/** A value that names an animation of a model. */
export interface AnimationMention {
  name: string;
  /** The project path that is spelled beside it. */
  model: string;
  path: ValuePath;
  /** Its struct's, where the file leaves the name to its default. */
  span: Span;
  isDefault?: boolean;
  /** The name is a dict's key, and `path` leads to that key's value. */
  isKey?: boolean;
  /** In a switch's case that is not chosen. It follows a rename, and is not checked. */
  isDormant?: boolean;
}

/** Nothing for a model that is missing or cannot be read, which has a problem of its own. */
export type AnimationsOf = (model: string) => readonly string[] | undefined;

/** Letter case counts, as it does on the server. */
export function missingAnimations(mentions: readonly AnimationMention[], animationsOf: AnimationsOf): Fault[] {
  const faults = new FaultList();
  for (const { name, model, path, span, isDefault, isDormant } of mentions) {
    const known = isDormant ? undefined : animationsOf(model);
    if (!known || known.includes(name)) continue;
    faults.add('data-invalid', () => ({
      message: `${pathText(path)} is ${quote(name)}${isDefault ? ' by default' : ''}, but ${model} has no such animation.`,
      fix: known.length > 0 ? suggestion(name, new Set(known)) : 'The model has none. Add one, or leave this empty.',
      span,
      path,
      ...(!isDefault && { known }),
    }));
  }
  return faults.kept;
}
