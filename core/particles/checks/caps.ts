// Whether an effect meets a cap depends on its Molang, so the only way to tell is to play it.
import { type Animation, durationInTicks, TICKS_PER_SECOND } from '../../model/animation';
import { type Problem, problem } from '../../problems/problem';
import { quote } from '../../problems/wording';
import { loopsOnJava } from '../../server/states';
import { traceAlone } from '../../server/trace';
import { MOST_VARIANTS } from '../effect/sprites';
import type { Cloud } from '../engine/cloud';
import { serverRules } from '../engine/rules';
import { type TimedKey, timelinesOf } from '../import/keys';
import { PARTICLE_LIMITS } from '../limits';
import { Cast } from '../show/cast';
import { serverEffects } from '../show/effects';
import { ParticleScene } from '../show/scene';
import { followTrace } from '../show/timing';
import type { EffectSubject } from './check-effects';
import { placeOfComponent } from './places';

const TRIAL_TICKS = 10 * TICKS_PER_SECOND;
/** All of one model's trials together stop here, at about a tenth of a second. */
const TRIAL_WORK = 4 * PARTICLE_LIMITS.workPerTick;
/** What reading and compiling an effect's file counts as. */
const WORK_PER_CHARACTER = 10;

export function capProblems(subject: EffectSubject): Problem[] {
  return [...cappedCounts(subject), ...cappedVariants(subject)];
}

function cappedCounts(subject: EffectSubject): Problem[] {
  const problems = new Map<string, Problem>();
  let workLeft = TRIAL_WORK;
  for (const [animation, keys] of timelinesOf(subject.model, subject)) {
    if (workLeft <= 0) break;
    const { clouds, work } = trial(subject, animation, keys, workLeft);
    workLeft -= work;
    for (const cloud of clouds) {
      if (cloud.capMet && !problems.has(cloud.name)) problems.set(cloud.name, thinned(subject, cloud, animation));
    }
  }
  return [...problems.values()];
}

function thinned({ model, server, inspected }: EffectSubject, cloud: Cloud, animation: Animation): Problem {
  const { name, capMet, effect } = cloud;
  const [setting, cap] =
    capMet === 'effect'
      ? ['maxParticlesPerEmitter', `the ${server.maxParticlesPerEmitter} particles that the server allows one effect`]
      : [
          'maxParticlesPerViewer',
          `is left of the ${server.maxParticlesPerViewer} particles that the server shows one player`,
        ];
  const source = inspected.find(({ imported }) => imported.name === name)!;
  return problem('particle-capped', model.file, {
    message: `The effect ${quote(name)} wants more than ${cap}, so it is thinner on Java than on Bedrock.`,
    fix: `Use fewer, larger particles, or raise ${setting} on the server and in the project’s settings.`,
    places: [{ animation: animation.name, ...placeOfComponent(source, `emitter_rate_${effect.emitter.rate.kind}`) }],
  });
}

/** Plays an animation's keys with the model at rest, up to its last key and for a while after. */
function trial(
  { effects, server }: EffectSubject,
  animation: Animation,
  keys: TimedKey[],
  allowance: number,
): { clouds: readonly Cloud[]; work: number } {
  const keyed = new Set(keys.map(({ effect }) => effect));
  const used = effects.filter(({ name }) => keyed.has(name));
  const cast = new Cast(new Map([[animation, keys]]), new Map());
  const loops = loopsOnJava(animation) || animation.name === 'held';
  const beat = followTrace(traceAlone(animation, loops), cast, false);
  const scene = new ParticleScene({ rules: serverRules(server), effects: serverEffects(used), cast, beat });
  scene.seek(loops ? keys.at(-1)!.tick + TRIAL_TICKS : durationInTicks(animation), allowance);
  const characters = used.reduce((sum, { text }) => sum + text.length, 0);
  return { clouds: scene.world.clouds, work: scene.work + WORK_PER_CHARACTER * characters };
}

function cappedVariants({ model, inspected }: EffectSubject): Problem[] {
  return inspected
    .filter(({ imported, hasTooManyVariants }) => imported.runsOnJava && hasTooManyVariants)
    .map((effect) =>
      problem('particle-capped', model.file, {
        message: `The UVs of ${quote(effect.imported.name)} take more than the ${MOST_VARIANTS} values that the server bakes into sprites, so each Java particle shows the nearest of those.`,
        fix: `Round the UV expression to at most ${MOST_VARIANTS} places in the texture.`,
        places: [placeOfComponent(effect, 'particle_appearance_billboard')],
      }),
    );
}
