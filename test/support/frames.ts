/** Stands in for the window's animation frames, which come only when the test lets time pass. */
export class Frames {
  #nowMs = 0;
  #last = 0;
  #waiting = new Map();

  get areWanted() {
    return this.#waiting.size > 0;
  }

  requestAnimationFrame(callback) {
    this.#waiting.set(++this.#last, callback);
    return this.#last;
  }

  cancelAnimationFrame(request) {
    this.#waiting.delete(request);
  }

  /** One frame, so many milliseconds after the last. */
  next(ms) {
    const callbacks = [...this.#waiting.values()];
    this.#waiting.clear();
    this.#nowMs += ms;
    for (const callback of callbacks) callback(this.#nowMs);
  }

  /** A frame now, and one for each of so many ticks. */
  pass(ticks) {
    this.next(0);
    for (let tick = 0; tick < ticks; tick++) this.next(50);
  }
}
