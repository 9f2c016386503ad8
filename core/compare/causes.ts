import type { Animation } from '../model/animation';
import type { Code } from '../problems/catalogue';
import { releaseOf } from '../releases/releases';
import { animationNamed, servedAnimation } from '../views/playback/animations';
import type { Playback } from '../views/playback/playback';
import { framesOf } from '../views/playback/traces';
import type { Preview } from '../views/preview';
import { type AnimationDrift, driftLevel, largestDrift, type Pair } from './drift';
import { importCauses } from './import-causes';
import { posingCauses } from './posing-causes';

/** The farthest that one served bone drifts, for one pair of views. */
export interface Peak {
  pair: Pair;
  bone: number;
  tick: number;
  pixels: number;
}

/** A smaller drift, in pixels, needs no explaining. */
export const NOTICEABLE = 0.05;

/**
 * Looks at each drifting bone, and at the bones above it, in the tick in which it is farthest out.
 * `peaks` come with the largest first.
 */
export function findCauses(
  preview: Preview,
  animation: Animation,
  blockbench: Playback,
  peaks: readonly Peak[],
): Code[] {
  const noticeable = peaks.filter(({ pixels }) => pixels >= NOTICEABLE);
  const served = servedAnimation(preview, animation.index);
  if (noticeable.length === 0 || !served) return [];
  const clashes =
    animationNamed(preview.source, animation.name) !== animation || playsWithNamesake(preview, animation, noticeable);
  // Baking has solved the source's other causes, and `check` reports what it leaves under one code.
  if (preview.settings.bake) {
    if (clashes) return ['animation-name-clash'];
    return driftLevel(noticeable[0]!.pixels) === 'same' ? [] : ['bake-drift-remains'];
  }
  const frames = framesOf(preview).get(served)!;
  const inImport = importCauses(preview, frames, blockbench);
  const inPosing = posingCauses(preview.served, frames, releaseOf(preview.settings));

  const weights = new Map<Code, number>();
  if (clashes) weights.set('animation-name-clash', Infinity);
  // Bones that drift together share the bones above them, which need only one look.
  const lookedAt = new Set<string>();
  for (const { pair, bone: drifting, tick, pixels } of noticeable.toSorted((a, b) => a.tick - b.tick)) {
    for (let bone = drifting; bone >= 0; bone = preview.served.bones[bone]!.parent) {
      const moment = `${pair} ${tick} ${bone}`;
      if (bone !== drifting && lookedAt.has(moment)) break;
      lookedAt.add(moment);
      const found = [
        ...(pair === 'editions' ? [] : inImport(bone, tick)),
        ...(pair === 'bedrock' ? [] : inPosing(bone, tick, bone === drifting)),
      ];
      for (const code of found) weights.set(code, Math.max(pixels, weights.get(code) ?? 0));
    }
  }
  return [...weights].sort((a, b) => b[1] - a[1]).map(([code]) => code);
}

/** Whether Bedrock drifts, and the server switches on an animation that is spelt alike with this one. */
function playsWithNamesake({ source, settings }: Preview, { name }: Animation, peaks: readonly Peak[]): boolean {
  return (
    releaseOf(settings).bedrock.ignoresCase &&
    peaks.some(({ pair }) => pair === 'bedrock') &&
    source.animations.some((other) => other.name !== name && other.name.toLowerCase() === name.toLowerCase())
  );
}

/** A sum of two animations drifts for the reasons that they do alone. */
export function causesOfSum({ settings }: Preview, { drift }: AnimationDrift, layers: AnimationDrift[]): Code[] {
  if (largestDrift(drift) < NOTICEABLE) return [];
  const largestFirst = layers.toSorted((a, b) => largestDrift(b.drift) - largestDrift(a.drift));
  const inLayers = [...new Set(largestFirst.flatMap(({ causes }) => causes))];
  if (!settings.bake) return inLayers;
  if (driftLevel(largestDrift(drift)) === 'same') return [];
  return inLayers.length > 0 ? inLayers : ['bake-drift-remains'];
}
