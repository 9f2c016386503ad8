import type { Camera, Object3D, WebGLRenderer } from 'three';

/** Something that a pane draws. Its space is the model's: pixels, in Blockbench's axes. */
export interface Layer {
  readonly object: Object3D;
  /** The panes keep their last picture until this settles, so nothing flickers while images decode. */
  readonly ready?: Promise<unknown>;
  /** Runs before each drawing, and must not allocate. */
  update?(frame: Frame): void;
  /** The bone under the one pixel that `camera` sees, if any. */
  pick?(renderer: WebGLRenderer, camera: Camera): number | undefined;
  /** Frees all that it holds on the GPU. */
  dispose(): void;
}

/** One pane at one moment. The same object is used again for each drawing. */
export interface Frame {
  /** The clock's time, in ticks. */
  time: number;
  /** This pane's own, with its matrices up to date. */
  camera: Camera;
  /** In CSS pixels. */
  width: number;
  height: number;
  /** What the world's light multiplies a lit colour by: 1 by day. */
  light: number;
}

/** The order of the things that blend, from first drawn to last. Particles belong at `effects`. */
export const DRAW_ORDER = { backdrop: -1, ground: 1, translucent: 2, ghost: 3, effects: 4, marks: 5 } as const;
