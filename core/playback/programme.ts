import { sampleAnimations } from '../animation/sample';
import type { Preview } from '../convert/conversion';
import { heldAnimation } from '../particles/import/keys';
import { type Run, runScenario } from '../server/run';
import type { Scenario } from '../server/scenario';
import { type Trace, traceAlone } from '../server/trace';
import { servedAnimation } from './animations';
import type { Programme } from './playback';
import { remembered } from './remember';

/** The server's frames for each animation of the preview's `served`. */
export const framesOf = remembered(
  ({ served, settings }: Preview) =>
    new Map(sampleAnimations(served, settings.server.curves).map((frames) => [frames.animation, frames])),
);

const runs = remembered(({ served, effects }: Preview) =>
  remembered((scenario: Scenario) => runScenario(served.animations, scenario, heldAnimation(served, effects))),
);

const traces = remembered((preview: Preview) =>
  remembered((programme: Programme): Trace => {
    if (programme.kind === 'scenario') return runOf(preview, programme.scenario);
    if (programme.kind === 'rest') return traceAlone(undefined, false);
    return traceAlone(servedAnimation(preview, programme.index), programme.looping, programme.ticks);
  }),
);

/** What the server does in a programme. Its animations are those of the preview's `served`. */
export const traceOf = (preview: Preview, programme: Programme): Trace => traces(preview)(programme);

/** A scenario's trace, with its states and its log. */
export const runOf = (preview: Preview, scenario: Scenario): Run => runs(preview)(scenario);
