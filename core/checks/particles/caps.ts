// Whether an effect meets a cap depends on its Molang, so the only way to tell is to play it.
import { type Animation, durationInTicks, TICKS_PER_SECOND } from '../../model/animation';
import { MOST_VARIANTS } from '../../particles/effect/sprites';
import { serverRules } from '../../particles/engine/rules';
import type { RunningEffect } from '../../particles/engine/running-effect';
import { PARTICLE_LIMITS } from '../../particles/limits';
import { type Problem, problem } from '../../problems/problem';
import { quote } from '../../problems/wording';
import { effectsOnJava } from '../../server/effects/imported';
import { type TimedKey, timelinesOnJava } from '../../server/effects/keys';
import { releaseOf } from '../../releases/releases';
import { traceAlone } from '../../server/trace';
import { serverEffects } from '../../views/particles/effects';
import { KeyBindings } from '../../views/particles/key-bindings';
import { ParticleScene } from '../../views/particles/scene';
import { followTrace } from '../../views/particles/timing';
import type { PreparedEffects } from './check-effects';
import { placeOfComponent } from './places';

const TRIAL_TICKS = 10 * TICKS_PER_SECOND;
/** All of one model's trials together stop here, at about a tenth of a second. */
const TRIAL_WORK = 4 * PARTICLE_LIMITS.workPerTick;
/** What reading and compiling an effect's file counts as. */
const WORK_PER_CHARACTER = 10;

export function capProblems(prepared: PreparedEffects): Problem[] {
  return [...cappedCounts(prepared), ...cappedVariants(prepared)];
}

function cappedCounts(prepared: PreparedEffects): Problem[] {
  const problems = new Map<string, Problem>();
  let workLeft = TRIAL_WORK;
  for (const [animation, keys] of timelinesOnJava(prepared.model, prepared)) {
    if (workLeft <= 0) break;
    const { runningEffects, work } = trial(prepared, animation, keys, workLeft);
    workLeft -= work;
    for (const running of runningEffects) {
      if (running.capMet && !problems.has(running.authoredName))
        problems.set(running.authoredName, thinned(prepared, running, animation));
    }
  }
  return [...problems.values()];
}

function thinned({ model, server, inspected }: PreparedEffects, running: RunningEffect, animation: Animation): Problem {
  const { authoredName: name, capMet, effect } = running;
  const [setting, cap] =
    capMet === 'effect'
      ? ['maxParticlesPerEmitter', `the ${server.maxParticlesPerEmitter} particles that the server allows one effect`]
      : [
          'maxParticlesPerViewer',
          `is left of the ${server.maxParticlesPerViewer} particles that the server shows one player`,
        ];
  const source = inspected.find(({ imported }) => imported.name === name)!;
  return problem('particle-capped', model.file, {
    fault: 'count',
    message: `The effect ${quote(name)} wants more than ${cap}, so it is thinner on Java than on Bedrock.`,
    fix: `Use fewer, larger particles, or raise ${setting} on the server and in the project’s settings.`,
    places: [{ animation: animation.name, ...placeOfComponent(source, `emitter_rate_${effect.emitter.rate.kind}`) }],
  });
}

/** Plays an animation's keys with the model at rest, up to its last key and for a while after. */
function trial(
  { effects, server }: PreparedEffects,
  animation: Animation,
  keys: TimedKey[],
  allowance: number,
): { runningEffects: readonly RunningEffect[]; work: number } {
  const keyed = new Set(keys.map(({ effect }) => effect));
  const used = effectsOnJava(effects).filter(({ name }) => keyed.has(name));
  const bindings = new KeyBindings(new Map([[animation, keys]]), new Map());
  const loops = releaseOf({ server }).states.loopsOnJava(animation) || animation.name === 'held';
  const timing = followTrace(traceAlone(animation, loops), bindings, false);
  const scene = new ParticleScene({ rules: serverRules(server), effects: serverEffects(used), bindings, timing });
  scene.seek(loops ? keys.at(-1)!.tick + TRIAL_TICKS : durationInTicks(animation), allowance);
  const characters = used.reduce((sum, { text }) => sum + text.length, 0);
  return { runningEffects: scene.world.runningEffects, work: scene.work + WORK_PER_CHARACTER * characters };
}

function cappedVariants({ model, inspected }: PreparedEffects): Problem[] {
  return inspected
    .filter(({ imported, hasTooManyVariants }) => imported.runsOnJava && hasTooManyVariants)
    .map((effect) =>
      problem('particle-capped', model.file, {
        fault: 'variants',
        message: `The UVs of ${quote(effect.imported.name)} take more than the ${MOST_VARIANTS} values that the server bakes into sprites, so each Java particle shows the nearest of those.`,
        fix: `Round the UV expression to at most ${MOST_VARIANTS} places in the texture.`,
        places: [placeOfComponent(effect, 'particle_appearance_billboard')],
      }),
    );
}
