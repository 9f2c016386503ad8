// Converts and plays a model that has an effect.
import { createParticles } from '#core/views/particles/create';
import { snapshot } from '#core/views/particles/snapshot';
import { sparking } from './effects';
import { convert, preview } from './host';
import { inScenario } from './playback';

export const converted = (components, options) => convert(...sparking(components, options));

export const particleProblems = ({ problems }) =>
  problems.filter(({ code }) => /^(particle|molang|held|file)-/.test(code));

/** Plays a scenario. Options: `kind`, `events`, `seed` and `grip`, and those of `sparking`. */
export function played(view, components, { kind = 'entity', events = [], seed, grip, ...options } = {}) {
  const playRequest = inScenario(events, { kind, ticks: 400 });
  const scene = createParticles(view, preview(...sparking(components, options)), playRequest, { seed, grip });
  const at = (tick) => (scene?.seek(tick) ? snapshot(scene.world) : []);
  return { scene, at, counts: (...ticks) => ticks.map((tick) => at(tick).length) };
}
