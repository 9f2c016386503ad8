/** Frames that are drawn one at a time, so that a slow machine takes longer and makes the same file. */
export interface Film {
  /** A 2D canvas, which holds the frame that was last drawn. */
  readonly canvas: HTMLCanvasElement;
  readonly frames: number;
  draw(frame: number): void;
}

export interface Onlooker {
  /** From 0 to 1. */
  onprogress: (done: number) => void;
  /** Work that is cancelled rejects. */
  signal: AbortSignal;
}

/** Draws each frame in turn, and gives its number. */
export async function* drawnFrames(film: Film, { onprogress, signal }: Onlooker): AsyncGenerator<number> {
  for (let frame = 0; frame < film.frames; frame++) {
    film.draw(frame);
    yield frame;
    onprogress((frame + 1) / film.frames);
    await letTheWindowAnswer(signal);
  }
}

/** By a message, since a hidden window's timers run once a second at best. Rejects if the work was cancelled. */
export async function letTheWindowAnswer(signal: AbortSignal): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal.throwIfAborted();
}
