import { remembered } from '../../base/remember';
import { releaseOf } from '../../releases/releases';
import { heldAnimation } from '../../server/effects/keys';
import { type Run, runScenario } from '../../server/run';
import type { Scenario } from '../../server/scenario';
import { type Trace, traceAlone } from '../../server/trace';
import type { Preview } from '../preview';
import { animationNamed, servedAnimation } from './animations';
import type { PlayRequest } from './playback';

/** The server's frames for each animation of the preview's `served`. */
export const framesOf = remembered(
  ({ served, settings }: Preview) =>
    new Map(
      releaseOf(settings)
        .sample(served)
        .map((frames) => [frames.animation, frames]),
    ),
);

function bySeed<Value>(derive: (seed: number) => Value): (seed: number) => Value {
  const known = new Map<number, Value>();
  return (seed) => known.get(seed) ?? known.set(seed, derive(seed)).get(seed)!;
}

const runs = remembered(({ served: model, effects, settings }: Preview) => {
  const served = { model, release: releaseOf(settings), server: settings.server };
  const held = heldAnimation(model, effects);
  return remembered((scenario: Scenario) => bySeed((seed) => runScenario(served, scenario, { held, seed })));
});

const traces = remembered((preview: Preview) =>
  remembered((playRequest: Exclude<PlayRequest, { kind: 'scenario' }>): Trace => {
    if (playRequest.kind === 'rest') return traceAlone(undefined, false);
    const { index, looping, ticks, base } = playRequest;
    const animation = servedAnimation(preview, index);
    const isOnTop = base !== undefined && base !== animation?.name && releaseOf(preview.settings).states.layered;
    return traceAlone(animation, looping, ticks, isOnTop ? animationNamed(preview.served, base) : undefined);
  }),
);

/** What the server does in a play request. Its animations are those of the preview's `served`. */
export const traceOf = (preview: Preview, playRequest: PlayRequest, seed = 0): Trace =>
  playRequest.kind === 'scenario' ? runOf(preview, playRequest.scenario, seed) : traces(preview)(playRequest);

/** A scenario's trace, with its states and its log. */
export const runOf = (preview: Preview, scenario: Scenario, seed = 0): Run => runs(preview)(scenario)(seed);
