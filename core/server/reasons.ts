// What the log says of each request.
import { quote } from '../problems/wording';
import type { Answer, Outcome } from './states';

export const answer = (outcome: Outcome, reason: string): Answer => ({ outcome, reason });

export const REASONS = {
  alreadyCurrent: (name: string) => answer('ignored', `The state is already ${name}, so it does not start again.`),
  swallowed: (playing: string) =>
    answer(
      'swallowed',
      `Attacks do nothing while the custom animation ${quote(playing)} plays, yet the call returns true.`,
    ),
  unknown(name: string, names: readonly string[]): Answer {
    const similar = names.find((other) => other.toLowerCase() === name.toLowerCase());
    const hint = similar === undefined ? '' : ` Letter case matters: it has ${quote(similar)}.`;
    return answer('refused', `The model has no animation named ${quote(name)}.${hint}`);
  },
  deathIsFinal: answer('refused', 'Death is final.'),
  noDeath: answer('accepted', 'The model has no death animation, so it is removed at once.'),
  removed: answer('accepted', 'The model is removed at once, with its particles.'),
  gone: answer('refused', 'The model is gone.'),

  noMotion: answer('ignored', 'This model has no moving entity under it, so it never walks by itself.'),
  noGaze: answer('ignored', 'Only a model on a living entity, or a disguise, has a gaze.'),
  noSneak: answer('ignored', 'Only a disguise sneaks by itself.'),
  noWaterOrRider: answer('ignored', 'This release of the server takes no notice of water or of a rider.'),
  noMob: answer('ignored', 'Only a model on a living entity swims or is steered.'),
  noHiding: answer('ignored', 'This release of the server cannot hide a bone.'),
  noBone: (name: string) => answer('refused', `The model has no bone named ${quote(name)}.`),
  hidden: answer(
    'accepted',
    'It vanishes with all that is under it. Bedrock follows only if the pack has a flag for it.',
  ),
  swingWaits: (ticks: number) =>
    answer('queued', `A one-shot blocks the disguise for ${ticks} more ticks, so the swing waits.`),
  noSwing: answer('ignored', 'The model has no attack animation.'),
  disguiseWithoutIdle: answer(
    'ignored',
    'The model has no idle, so the server warns and a still player has no animation.',
  ),
  heldItem: answer('ignored', 'A held item has no states, and its bones do not move.'),
};
