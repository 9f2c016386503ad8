/** Each is far above what real effects need. They keep a mistaken rate or a runaway event from hanging the window. */
export const PARTICLE_LIMITS = {
  fileBytes: 2 ** 20,
  /** On one model, child effects included. */
  effects: 256,
  /** That baking makes of one effect for one model. */
  copies: 16,
  /** Java needs two files for each frame of each variant. */
  flipbookFrames: 512,
  /** Of all one model's effects together. */
  sprites: 10_000,
  /** Of `sequence` and `randomize` within each other. */
  eventNesting: 32,
  /** Alive in one view. */
  particles: 20_000,
  childEmitters: 1000,
  /** Of effects started by the events of effects. */
  generations: 8,
  /** Molang operations and events in one tick of one view. */
  workPerTick: 5_000_000,
} as const;
