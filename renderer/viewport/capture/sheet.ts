import { theme } from '../../ui/theme.svelte';
import type { Arrangement, PaneScene, Surface } from '../surface';

/** Saved pixels for each CSS pixel, so that what is saved is sharp whatever the screen. */
const SCALE = 2;
const MARGIN = 8;
const CAPTION_HEIGHT = 26;

/** A copy of the panes with their captions and notices, which on screen are the page's and not the canvas's. */
export class Sheet {
  readonly canvas = document.createElement('canvas');

  readonly #pen = this.canvas.getContext('2d', { alpha: false })!;
  readonly #labels = document.createElement('canvas');
  readonly #arrangement: Arrangement;

  constructor(
    private readonly surface: Surface,
    largest = { width: Infinity, height: Infinity },
  ) {
    const { clientWidth: width, clientHeight: height } = surface.canvas;
    const scale = Math.min(SCALE, largest.width / width, largest.height / height);
    this.#arrangement = surface.arrangement(scale);
    // Video encoders want even sizes.
    this.canvas.width = this.#labels.width = (width * scale) & ~1;
    this.canvas.height = this.#labels.height = (height * scale) & ~1;

    const pen = this.#labels.getContext('2d')!;
    pen.scale(scale, scale);
    pen.font = `600 12px ${theme.colour('--font')}`;
    pen.textBaseline = 'middle';
    for (const pane of surface.panes) {
      drawNotice(pen, pane);
      drawCaption(pen, pane);
      pen.strokeStyle = theme.colour('--bg-panel');
      pen.strokeRect(pane.rect.x, pane.rect.y, pane.rect.width, pane.rect.height);
    }
  }

  /** The screen shows the same until the surface is next invalidated. */
  draw(time: number): void {
    const { surface, canvas } = this;
    if (surface.isLost) throw new Error('The panes lost their picture, so nothing was saved.');
    surface.draw(time, this.#arrangement);
    this.#pen.drawImage(surface.canvas, 0, 0, canvas.width, canvas.height);
    this.#pen.drawImage(this.#labels, 0, 0);
  }
}

function drawNotice(pen: CanvasRenderingContext2D, { rect, notice }: PaneScene): void {
  if (notice === undefined) return;
  pen.fillStyle = theme.colour('--bg-stage');
  pen.fillRect(rect.x, rect.y, rect.width, rect.height);
  pen.fillStyle = theme.colour('--text');
  pen.fillText(notice, rect.x + (rect.width - pen.measureText(notice).width) / 2, rect.y + rect.height / 2);
}

/** The caption's parts in their own colours, as many as the pane has room for. */
function drawCaption(pen: CanvasRenderingContext2D, { rect, caption }: PaneScene): void {
  const parts: { text: string; colour: string; left: number }[] = [];
  let width = MARGIN;
  for (const element of caption?.children ?? []) {
    const text = element.textContent.trim();
    const end = width + pen.measureText(text).width + MARGIN;
    if (parts.length > 0 && end > rect.width - 2 * MARGIN) break;
    parts.push({ text, colour: getComputedStyle(element).color, left: width });
    width = end;
  }

  const [x, y] = [rect.x + MARGIN, rect.y + MARGIN];
  pen.fillStyle = theme.colour('--bg-panel');
  pen.beginPath();
  pen.roundRect(x, y, width, CAPTION_HEIGHT, 6);
  pen.fill();
  for (const { text, colour, left } of parts) {
    pen.fillStyle = colour;
    pen.fillText(text, x + left, y + CAPTION_HEIGHT / 2);
  }
}
