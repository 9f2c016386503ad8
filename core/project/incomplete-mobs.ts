import { nameOf } from '../files/paths';
import { type Problem, problem, type ProblemDetails } from '../problems/problem';
import { listed } from '../problems/wording';
import type { Readiness } from '../server/readiness';
import { type PackedModel, shippedModels } from './packed-model';

/** What the models that walk, or that bosses wear, lack. `bosses` gives the files that name each model's id. */
export function incompleteMobs(
  models: readonly Pick<PackedModel, 'id' | 'file' | 'summary'>[],
  bosses: ReadonlyMap<string, readonly string[]>,
): Problem[] {
  return shippedModels(models).flatMap(({ id, file, summary }) => {
    const wornBy = bosses.get(id);
    if (!wornBy && !summary!.animations.includes('walk')) return [];
    return gapsIn(summary!.readiness).map((gap) =>
      problem('mob-incomplete', file, {
        ...gap,
        ...(wornBy && {
          severity: 'warning',
          message: `${gap.message} It is the model of ${listed(wornBy.map(nameOf))}.`,
        }),
      }),
    );
  });
}

function gapsIn({ hitbox, attacks, nameTag }: Readiness): ProblemDetails<'mob-incomplete'>[] {
  const gaps: ProblemDetails<'mob-incomplete'>[] = [];
  if (!hitbox) {
    gaps.push({
      fault: 'hitbox',
      message: 'There is no hitbox, so players must hit a box of 1 × 2 × 1 blocks, whatever the model’s size.',
      fix: 'Add a top-level group named hitbox, with one cube in it.',
    });
  }
  if (!attacks.some(({ plays }) => plays)) {
    gaps.push({
      fault: 'attack',
      message: 'No animation plays when it attacks, so players see no blow.',
      fix: 'Name one "attack", or "attack_melee" and "attack_ranged". For a mob that never fights, mute this.',
    });
  }
  if (nameTag === 'none') {
    gaps.push({
      fault: 'name-tag',
      message: 'There is no name tag bone, so players never see its name.',
      fix: 'Add a group named tag_name where the name should float.',
    });
  }
  return gaps;
}
