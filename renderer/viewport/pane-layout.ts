import type { PaneScene, Surface } from './surface';

/** Lets CSS lay the panes out, and keeps their rectangles on the canvas in step. */
export class PaneLayout {
  readonly panes: PaneScene[] = [];

  readonly #elements = new Map<PaneScene, HTMLElement>();
  readonly #observer = new ResizeObserver(() => this.measure());
  #surface: Surface | undefined;

  /** Returns a function that takes the pane out. */
  track(element: HTMLElement, pane: PaneScene): () => void {
    this.panes.push(pane);
    this.#elements.set(pane, element);
    this.#observer.observe(element);
    return () => {
      this.panes.splice(this.panes.indexOf(pane), 1);
      this.#elements.delete(pane);
      this.#observer.unobserve(element);
    };
  }

  /** Returns a function that stops it. */
  follow(surface: Surface): () => void {
    this.#surface = surface;
    this.#observer.observe(surface.canvas);
    return () => this.#observer.disconnect();
  }

  measure(): void {
    if (!this.#surface) return;
    const whole = this.#surface.canvas.getBoundingClientRect();
    for (const [pane, element] of this.#elements) {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const [x, y] = [Math.round(left - whole.left), Math.round(top - whole.top)];
      pane.rect = { x, y, width: Math.round(right - whole.left) - x, height: Math.round(bottom - whole.top) - y };
    }
    this.#surface.resize(Math.round(whole.width), Math.round(whole.height), Math.min(devicePixelRatio, 2));
  }
}
