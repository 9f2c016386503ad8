import { createContext } from 'svelte';
import type { Sky } from './scenery';
import type { PaneScene, Surface } from './surface';

/** What a viewport gives its panes. */
interface ViewportContext {
  /** Absent until the canvas is there, and for good without WebGL. */
  readonly surface: Surface | undefined;
  /** Why nothing can be drawn, if so. */
  readonly failure: string | undefined;
  readonly sky: Sky;
  readonly groundRadius: number;
  /** Measures the panes again whenever this one changes size. Returns a function that stops it. */
  track(element: HTMLElement, pane: PaneScene): () => void;
}

export const [getViewport, setViewport] = createContext<ViewportContext>();
export const [getPaneScene, setPaneScene] = createContext<PaneScene>();
