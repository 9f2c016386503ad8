import { molangFault } from '../../molang/inspect';
import type { MolangFault } from '../../molang/syntax';
import type { EffectFindings, JsonPath } from '../../particles/effect/findings';
import type { EffectReading } from '../../particles/effect/read';
import { spriteCount, type SpriteSheet } from '../../particles/effect/sprites';
import { PARTICLE_LIMITS } from '../../particles/limits';

export interface FaultyExpression extends MolangFault {
  path: JsonPath;
  source: string;
}

/** Why Java players get nothing of an effect. */
export type ServerRefusal = { expressions: FaultyExpression[] } | { frames: number } | { sprites: number };

/** For whoever the file was read for. */
export function faultyExpressions({ expressions }: EffectFindings): FaultyExpression[] {
  return expressions.flatMap(({ path, source, onBedrock }) => {
    const fault = onBedrock ? onBedrock.fault : molangFault(source, 'server');
    return fault ? { path, source, ...fault } : [];
  });
}

/** `reading` is the server's own. `spritesBefore` counts those of the model's earlier effects. */
export function serverRefusal(
  reading: EffectReading,
  sheet: SpriteSheet,
  spritesBefore: number,
): ServerRefusal | undefined {
  const expressions = faultyExpressions(reading);
  if (expressions.length > 0) return { expressions };
  if (sheet.frames > PARTICLE_LIMITS.flipbookFrames) return { frames: sheet.frames };
  const sprites = spritesBefore + spriteCount(sheet);
  return sprites > PARTICLE_LIMITS.sprites ? { sprites } : undefined;
}
