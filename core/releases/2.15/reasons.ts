// What the log says of a request, where there are layers.
import { plural, quote } from '../../problems/wording';
import { answer } from '../../server/reasons';

const manner = (loops: boolean): string => (loops ? 'loops' : 'plays once');
const arrival = (ticks: number): string => (ticks > 0 ? `fades in over ${plural(ticks, 'tick')}` : 'starts at once');
const NOT_ON_BEDROCK = ' Bedrock is sent nothing, so it does not restart there.';

export const LAYERED_REASONS = {
  onTop(name: string, loops: boolean, replaced: string | undefined) {
    const instead = replaced === undefined ? '' : `, in place of ${quote(replaced)}`;
    return answer(
      'accepted',
      replaced === name
        ? `${quote(name)} starts again on Java.${NOT_ON_BEDROCK}`
        : `${quote(name)} ${manner(loops)} on top of the base${instead}.`,
    );
  },
  takesOver: (name: string, loops: boolean, restarts: boolean) =>
    answer(
      'accepted',
      restarts
        ? `${quote(name)} starts again on Java.${NOT_ON_BEDROCK}`
        : `${quote(name)} takes over from the state, with no fade, and ${manner(loops)}.`,
    ),
  entered: (name: string, ticks: number) => answer('accepted', `${quote(name)} ${arrival(ticks)}.`),
  follows: (state: string, takeover: string) =>
    answer('queued', `The state is now ${state}, but it shows only once ${quote(takeover)} has ended.`),
  dying: (ticks: number) => answer('accepted', `Death ${arrival(ticks)}, and is final.`),
  miscasedDeath: (name: string) =>
    answer('refused', `Only an animation named "death", in lower case, can be played as death. It has ${quote(name)}.`),
  stopped: (hasIdle: boolean) =>
    answer(
      'accepted',
      hasIdle
        ? 'Everything ends, and "idle" starts at once.'
        : 'Everything ends, and with no idle the model is at rest.',
    ),
  stoppedWhileDying: answer('refused', 'Death plays on, in both editions.'),
  foundAs: (asked: string, found: string) => `${quote(asked)} finds ${quote(found)}.`,
};
