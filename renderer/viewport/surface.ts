import { Scene, WebGLRenderer } from 'three';
import { CameraRig } from './camera-rig';
import type { Frame, Layer } from './layer';
import { Lens } from './lens';

/** In CSS pixels, from the top left of the canvas. */
interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One rectangle of a surface, and what is drawn in it. */
export class PaneScene {
  /** Shaders do the moving, so a layer's objects are placed once, as it is added. */
  readonly scene = Object.assign(new Scene(), { matrixWorldAutoUpdate: false });
  readonly layers: Layer[] = [];
  rect: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly lens = new Lens();
  /** What the page shows over the pane, for a saved picture to copy. */
  caption?: HTMLElement;
  notice?: string;
  /** Runs before the layers update, to pose what they share. */
  prepare?: (frame: Frame) => void;
  onpick?: (bone: number | undefined) => void;
}

/** A canvas's size in CSS pixels, and how many of its own pixels it has for each. */
interface Size {
  width: number;
  height: number;
  pixelRatio: number;
}

/** A size and the places of the panes in it, as they once were. */
export interface Arrangement extends Size {
  rects: ReadonlyMap<PaneScene, Rect>;
}

/** A canvas divided into panes. It draws only when asked, and at most once a frame. */
export class Surface {
  readonly rig = new CameraRig();

  readonly #renderer: WebGLRenderer;
  readonly #frame: Frame = { time: 0, camera: this.rig.eye, width: 0, height: 0, light: 1 };
  #size: Size = { width: 0, height: 0, pixelRatio: 1 };
  /** The size that the canvas has now, which a drawing for a saved picture changes. */
  #bufferSize = this.#size;
  #request = 0;
  #loading = 0;
  #retired: Layer[] = [];
  #disposed = false;

  /** Throws where there is no WebGL 2. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly panes: readonly PaneScene[],
    private readonly now: () => number,
  ) {
    const context = canvas.getContext('webgl2', { antialias: true });
    if (!context) throw new Error('WebGL 2 is switched off or not supported here.');
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#configure();
    canvas.addEventListener('webglcontextrestored', () => this.#configure());
  }

  /** Whether the browser has taken the graphics away, as it does when a driver restarts. */
  get isLost(): boolean {
    return this.#renderer.getContext().isContextLost();
  }

  set light(light: number) {
    this.#frame.light = light;
    this.invalidate();
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.#size = { width, height, pixelRatio };
    this.#fitBuffer(this.#size);
    // Resizing wipes the canvas, and waiting for the next frame would show that.
    if (this.#loading === 0) this.draw(this.now());
  }

  /** For drawing at another sharpness, and in the same shape however the window is resized meanwhile. */
  arrangement(pixelRatio: number): Arrangement {
    return { ...this.#size, pixelRatio, rects: new Map(this.panes.map((pane) => [pane, pane.rect])) };
  }

  /** Returns a function that takes the layer out and frees it. */
  add(pane: PaneScene, layer: Layer): () => void {
    pane.layers.push(layer);
    pane.scene.add(layer.object);
    layer.object.updateMatrixWorld();
    this.#loading++;
    void Promise.allSettled([layer.ready]).then(() => {
      this.#loading--;
      this.invalidate();
    });
    return () => {
      pane.layers.splice(pane.layers.indexOf(layer), 1);
      pane.scene.remove(layer.object);
      // Freed after the next drawing, so that the layer that replaces it finds their shaders still compiled.
      if (this.#disposed) layer.dispose();
      else this.#retired.push(layer);
      this.invalidate();
    };
  }

  readonly invalidate = (): void => {
    if (this.#request === 0 && !this.#disposed) this.#request = requestAnimationFrame(this.#drawWhenLoaded);
  };

  readonly #drawWhenLoaded = (): void => {
    this.#request = 0;
    if (this.#loading === 0) this.draw(this.now());
  };

  /** The canvas can be read from now until the end of this task. */
  draw(time: number, arrangement?: Arrangement): void {
    this.#fitBuffer(arrangement ?? this.#size);
    this.#frame.time = time;
    for (const pane of this.panes) {
      const rect = arrangement ? arrangement.rects.get(pane) : pane.rect;
      if (rect && rect.width > 0 && rect.height > 0) this.#drawPane(pane, rect);
    }
    while (this.#retired.length > 0) this.#retired.pop()!.dispose();
  }

  /** Tells the pane at a point of the canvas which bone is drawn there. */
  pick(x: number, y: number): void {
    const pane = this.panes.find(({ rect }) => contains(rect, x, y));
    if (!pane?.onpick || this.#loading > 0) return;
    const { rect } = pane;
    const camera = pane.lens.cameraFor(this.rig, rect);
    camera.setViewOffset(rect.width, rect.height, x - rect.x, y - rect.y, 1, 1);
    const bones = pane.layers.map((layer) => layer.pick?.(this.#renderer, camera));
    camera.clearViewOffset();
    pane.onpick(bones.find((bone) => bone !== undefined));
  }

  dispose(): void {
    this.#disposed = true;
    cancelAnimationFrame(this.#request);
    for (const layer of this.#retired.splice(0)) layer.dispose();
    this.#renderer.dispose();
    // A page may hold only a few contexts, and garbage collection frees them too late.
    this.#renderer.forceContextLoss();
  }

  /** A context that was lost comes back without these. */
  #configure(): void {
    this.#renderer.setClearAlpha(0);
    this.#renderer.setScissorTest(true);
    this.invalidate();
  }

  #fitBuffer(size: Size): void {
    if (size === this.#bufferSize) return;
    this.#bufferSize = size;
    this.#renderer.setDrawingBufferSize(size.width, size.height, size.pixelRatio);
  }

  #drawPane(pane: PaneScene, rect: Rect): void {
    const { x, y, width, height } = rect;
    const bottom = this.#bufferSize.height - y - height;
    const frame = this.#frame;
    frame.camera = pane.lens.cameraFor(this.rig, rect);
    frame.width = width;
    frame.height = height;
    pane.prepare?.(frame);
    for (const layer of pane.layers) layer.update?.(frame);
    this.#renderer.setViewport(x, bottom, width, height);
    this.#renderer.setScissor(x, bottom, width, height);
    this.#renderer.render(pane.scene, frame.camera);
  }
}

function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}
