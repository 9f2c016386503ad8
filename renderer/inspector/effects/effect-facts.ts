import { nameOf } from '#core/files/paths';
import type { Effect } from '#core/particles/effect/effect';
import { spriteCount, spriteSheetOf } from '#core/particles/effect/sprites';
import type { Limit } from '#core/particles/engine/running-effect';
import { PARTICLE_LIMITS } from '#core/particles/limits';
import { droppedOnJava, effectsOnJava, type ImportedEffect, readImported } from '#core/server/effects/imported';

const count = (limit: Limit): string => PARTICLE_LIMITS[limit].toLocaleString('en');

export const LIMIT_NOTES: Record<Limit, string> = {
  particles: `The preview shows at most ${count('particles')} particles at once.`,
  childEmitters: `The preview runs at most ${count('childEmitters')} effects that events have started.`,
  generations: `The preview follows events through at most ${count('generations')} effects in a row.`,
  workPerTick: `The preview has stopped this effect: it took over ${count('workPerTick')} operations in one tick.`,
};

type Fact = [term: string, values: string[]];

/** What the inspector says of an effect, beside its live counts. */
export function factsOf(imported: ImportedEffect): Fact[] {
  const reading = readImported(imported, 'bedrock');
  const { effect } = reading;
  const facts: Fact[] = [
    ['Texture', [imported.texture ? nameOf(imported.texture.path) : 'not found']],
    ['At night', [effect.appearance.lit ? 'darkens' : 'full brightness']],
  ];
  if (!imported.runsOnJava) return [...facts, ['Java drops', ['the whole effect']]];
  const sprites = effectsOnJava([imported])
    .map((played) => spriteCount(spriteSheetOf(readImported(played, 'server'), played.texture !== undefined)))
    .reduce((sum, more) => sum + more, 0);
  const dropped = [...droppedOnJava(imported, reading), ...lostLooks(effect)];
  return [...facts, ['Java sprites', [`${sprites}`]], ['Java drops', dropped.length > 0 ? dropped : ['nothing']]];
}

function lostLooks({ material, appearance }: Effect): string[] {
  const fades = appearance.tint.stops.some(({ colour: [, , , alpha] }) => !alpha.isConstant || alpha.evaluate() < 1);
  return [
    ...(fades && material !== 'opaque' ? ['the tint’s alpha'] : []),
    ...(material === 'add' ? ['additive blending'] : []),
  ];
}
