import type { Hitbox, Model } from '../model/model';
import { isHitboxName } from '../model/names';
import { type Problem, problem } from '../problems/problem';
import { quote } from '../problems/wording';
import { ifAny, type PreparedModel } from './check';

interface Fault {
  bone: string;
  message: string;
  /** What the console says after the model's id. */
  log?: string;
}

export function invalidHitbox({ model }: PreparedModel): Problem[] {
  const faults = [...(model.hitbox ? ownFaults(model.hitbox) : []), ...nestedFaults(model)];
  const log = faults.find((fault) => fault.log)?.log;
  const places = faults.map(({ bone }) => ({ bone }));
  return ifAny(places, () =>
    problem('hitbox-invalid', model.file, {
      message: faults.map(({ message }) => message).join(' '),
      fix: 'Keep one group named hitbox at the top level, with exactly one cube in it.',
      ...(log && { serverLog: `Model ${model.id} ${log} …` }),
    }),
  );
}

function ownFaults({ cube, childCount, groupCount }: Hitbox): Fault[] {
  const fault = (message: string, log?: string): Fault[] => [{ bone: 'hitbox', message, log }];
  if (groupCount > 1) return fault(`There are ${groupCount} hitbox groups. Players can hit only one.`);
  if (childCount === 0) {
    return fault(
      'The hitbox group is empty, so the model has no size and players cannot hit it.',
      'has a hitbox bone but no hitbox cube!',
    );
  }
  if (!cube) {
    return fault(
      'The first thing in the hitbox group is not a cube, so it gives the model no size.',
      'has an invalid hitbox!',
    );
  }
  if (childCount === 1) return [];
  return fault(
    `The hitbox group holds ${childCount} things. Players can hit only the first.`,
    'has more than one value defining a hitbox!',
  );
}

function nestedFaults({ bones, hitbox }: Model): Fault[] {
  const nested = bones.find(({ name }) => isHitboxName(name));
  if (!nested) return [];
  const effect = hitbox
    ? 'so it is only an invisible bone'
    : 'so it sets no size and players get the default of 1 × 2 × 1 blocks';
  return [{ bone: nested.name, message: `A hitbox group is inside ${quote(bones[nested.parent]!.name)}, ${effect}.` }];
}
