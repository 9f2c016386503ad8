import type { Viewpoint } from '../camera-rig';
import type { Layer } from '../layer';
import { PaneScene, Surface } from '../surface';

const LOST = 'The graphics driver was reset, so the picture was lost.';

export interface PictureSize {
  width: number;
  height: number;
}

/** Draws out of sight, on a clear ground, at any size. It takes the graphics when it first needs them. */
export class Easel {
  #surface: Surface | undefined;
  #retired: Layer[] = [];

  /** Gives a canvas that can be read until the end of this task. The layers must be ready. */
  paint(layers: readonly Layer[], viewpoint: Viewpoint, { width, height }: PictureSize, time = 0): HTMLCanvasElement {
    // One picture that was too much for the driver must not cost the next.
    if (this.#surface?.isLost) this.putAway();
    const surface = (this.#surface ??= new Surface(document.createElement('canvas'), [new PaneScene()], () => 0));
    const pane = surface.panes[0]!;
    if (pane.rect.width !== width || pane.rect.height !== height) {
      pane.rect = { x: 0, y: 0, width, height };
      surface.resize(width, height, 1);
    }
    surface.rig.viewpoint = viewpoint;
    pane.layers.push(...layers);
    for (const { object } of layers) pane.scene.add(object);
    try {
      surface.draw(time);
    } finally {
      pane.layers.length = 0;
      pane.scene.clear();
      this.#freeRetired();
    }
    const gl = contextOf(surface.canvas);
    if (surface.isLost) throw new Error(LOST);
    if (gl.drawingBufferWidth !== width || gl.drawingBufferHeight !== height)
      throw new Error(`This machine’s graphics cannot draw ${width} × ${height} pixels. Choose a smaller size.`);
    return surface.canvas;
  }

  /** Frees layers after the next painting, so that those that replace them find their shaders still compiled. */
  retire(layers: readonly Layer[]): void {
    this.#retired.push(...layers);
    if (!this.#surface) this.#freeRetired();
  }

  /** Frees the graphics. */
  putAway(): void {
    this.#freeRetired();
    this.#surface?.dispose();
    this.#surface = undefined;
  }

  #freeRetired(): void {
    for (const layer of this.#retired.splice(0)) layer.dispose();
  }
}

/** Fills `out` with a painted canvas as the GPU has it: the bottom row first, and each colour times its alpha. */
export function readPainted(canvas: HTMLCanvasElement, out: Uint8Array): void {
  const gl = contextOf(canvas);
  gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, out);
  if (gl.isContextLost()) throw new Error(LOST);
}

const contextOf = (canvas: HTMLCanvasElement): WebGL2RenderingContext => canvas.getContext('webgl2')!;
