// What the log says of a request, where one animation plays at a time.
import { quote } from '../../problems/wording';
import { answer, REASONS } from '../../server/reasons';

export const SINGLE_LAYER_REASONS = {
  ...REASONS,
  started: (name: string, returnsTo: string | undefined) =>
    answer('accepted', `${quote(name)} ${returnsTo ? `plays once, then asks for ${returnsTo}` : 'starts, and loops'}.`),
  restarted: (name: string) =>
    answer('accepted', `${quote(name)} starts again on Java. Bedrock is sent nothing, so it does not restart there.`),
  queued: (replaced: string | undefined) =>
    answer(
      'queued',
      replaced === undefined
        ? 'It starts once this tick has run. Blend is a queue, not a cross-fade.'
        : `It replaces ${quote(replaced)} in the queue, which has one slot.`,
    ),
  neverStarts: answer('ignored', 'With no current state a queued built-in state never starts. Play it without blend.'),
  missingState: (name: string, loops: boolean) =>
    answer('ignored', `The model has no ${name} state, so ${loops ? 'this one goes on' : 'the last frame stays'}.`),
  stoppedWithoutIdle: answer(
    'accepted',
    'There is no idle to go to. Java keeps the last pose; Bedrock returns to rest.',
  ),

  dying: (dropped: string | undefined) =>
    answer(
      'accepted',
      `Death starts, and is final.${dropped === undefined ? '' : ` It drops the queued ${quote(dropped)}.`}`,
    ),
  stoppedWhileDying: answer(
    'refused',
    'Death plays on for Java, but Bedrock is still sent a stop, so the editions part.',
  ),

  fromQueue: (name: string) => `The queue starts ${quote(name)}`,
  wish(from: string, to: string, loops: boolean): string {
    const cause = loops ? (to === 'walk' ? 'The entity moves' : 'The entity stands') : `${quote(from)} ends`;
    return `${cause} and asks for ${to}`;
  },
};
