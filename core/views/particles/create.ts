import type { PlayRequest, View } from '../playback/playback';
import type { Preview } from '../preview';
import { type Grip, PLAIN_GRIP } from './hand';
import { heldSetup } from './held-setup';
import { modelSetup } from './model-setup';
import { ParticleScene } from './scene';

export interface ParticleOptions {
  seed?: number;
  /** How a held item is held when its scenario starts. */
  grip?: Grip;
  /** The random numbers start again after this many ticks, so that each run of a loop has the same particles. */
  reseedTicks?: number;
}

/** One view's particles for a play request. Gives nothing for a model without effects. */
export function createParticles(
  view: View,
  preview: Preview,
  playRequest: PlayRequest,
  { seed = 0, grip = PLAIN_GRIP, reseedTicks }: ParticleOptions = {},
): ParticleScene | undefined {
  if (preview.effects.effects.length === 0) return undefined;
  const isHeld = playRequest.kind === 'scenario' && playRequest.scenario.kind === 'held';
  return new ParticleScene(
    isHeld ? heldSetup(view, preview, playRequest.scenario, grip) : modelSetup(view, preview, playRequest, seed),
    seed,
    reseedTicks,
  );
}
