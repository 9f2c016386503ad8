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

const runs = remembered(({ served, effects }: Preview) =>
  remembered((scenario: Scenario) => runScenario(served.animations, scenario, heldAnimation(served, effects))),
);

const traces = remembered((preview: Preview) =>
  remembered((playRequest: PlayRequest): Trace => {
    if (playRequest.kind === 'scenario') return runOf(preview, playRequest.scenario);
    if (playRequest.kind === 'rest') return traceAlone(undefined, false);
    const { index, looping, ticks, base } = playRequest;
    const animation = servedAnimation(preview, index);
    const under = base === undefined || base === animation?.name ? undefined : animationNamed(preview.served, base);
    return traceAlone(animation, looping, ticks, under);
  }),
);

/** What the server does in a play request. Its animations are those of the preview's `served`. */
export const traceOf = (preview: Preview, playRequest: PlayRequest): Trace => traces(preview)(playRequest);

/** A scenario's trace, with its states and its log. */
export const runOf = (preview: Preview, scenario: Scenario): Run => runs(preview)(scenario);
