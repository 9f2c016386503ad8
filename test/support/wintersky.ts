// Snowstorm's engine, as a second opinion. It is used from outside, through its documented calls.
import Wintersky from 'wintersky/dist/wintersky.esm.js';
import { seededRandom } from '#core/base/math/random';

/** Runs `work` with what wintersky asks of a browser, and with seeded random numbers. */
export function withWintersky(seed, work) {
  const { random } = Math;
  Math.random = seededRandom(seed);
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- No image is ever loaded.
  globalThis.Image = class {};
  try {
    return work();
  } finally {
    Math.random = random;
    delete globalThis.Image;
  }
}

/** An emitter at the origin that takes one of our ticks for each `tick()`. */
export function winterskyEmitter(json) {
  const scene = new Wintersky.Scene();
  scene.global_options.tick_rate = 20;
  return new Wintersky.Emitter(scene, json).start();
}
