import { type Problem, problem } from '../problems/problem';
import { listed } from '../problems/wording';
import { ifAny, named, type PreparedModel } from './check';

export function ignoredDelays({ model, release }: PreparedModel): Problem[] {
  if (!release.warnsOfDelays) return [];
  const places = model.animations.flatMap(({ name, delays }) => delays.map((detail) => ({ animation: name, detail })));
  return ifAny(places, () =>
    problem('animation-delay-ignored', model.file, {
      message: `The server ignores the ${listed(places.map(({ detail }) => detail))} of ${named('animation', places)}, and warns of it. Players see no pause.`,
      fix: 'Clear the delay in the animation’s properties. For a pause, move the keys later.',
    }),
  );
}
