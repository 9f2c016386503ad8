import { type Problem, problem } from '../problems/problem';
import { quote } from '../problems/wording';
import { type PackedModel, shippedModels } from './packed-model';

/**
 * The server joins a model's id and an effect's name with `_`, so `a_b` with `c` and `a` with `b_c` share a file in the
 * bundle. The pack keeps that of the first id.
 */
export function effectClashes(models: readonly PackedModel[]): Problem[] {
  const holders = new Map<string, { file: string; effect: string }>();
  return shippedModels(models).flatMap(({ file, summary }) => {
    const places = summary!.bundleEffects.flatMap(({ name: effect, identifier }) => {
      const holder = holders.get(identifier);
      if (holder) return { effect, detail: `${quote(holder.effect)} of ${holder.file}, since both are ${identifier}` };
      holders.set(identifier, { file, effect });
      return [];
    });
    if (!places[0]) return [];
    return problem('particle-name-clash', file, {
      message: `In place of the effect ${quote(places[0].effect)}, Bedrock players see ${places[0].detail} in the pack.`,
      fix: 'Rename one of the effects on its keys, or one of the models.',
      editions: ['bedrock'],
      places,
    });
  });
}
