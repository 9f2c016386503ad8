import { untrack } from 'svelte';
import { clamp } from '#core/base/math/scalar';
import { TICKS_PER_SECOND } from '#core/model/animation';

/** A longer gap between frames is a hidden window or a stall, and is not played through. */
const LONGEST_FRAME_MS = 250;

export type FrameSource = Pick<Window, 'requestAnimationFrame' | 'cancelAnimationFrame'>;

/** Where the playhead is. It needs no WebGL, and it runs only while something follows it through `onMove`. */
export class Clock {
  /** The whole tick under the playhead, from 0 to `length`. */
  tick = $state(0);
  speed = $state(1);

  #time = 0;
  #length = $state(0);
  #looping = $state(true);
  #playing = $state(false);
  #request = 0;
  #lastFrameMs: number | undefined;
  #listeners: (() => void)[] = [];

  constructor(private readonly frames: FrameSource = window) {}

  /** Ticks, with a fraction. It keeps growing through a loop, so that particles and flipbooks carry on. Not reactive. */
  get time(): number {
    return this.#time;
  }

  get length(): number {
    return this.#length;
  }

  /** A loop's end is its start, so the playhead never rests there. */
  get lastTick(): number {
    return this.#looping ? Math.max(0, this.#length - 1) : this.#length;
  }

  get looping(): boolean {
    return this.#looping;
  }

  /** Where `time` falls on the timeline. Not reactive. */
  get position(): number {
    return this.#looping && this.#length > 0 ? this.#time % this.#length : this.#time;
  }

  get playing(): boolean {
    return this.#playing;
  }

  /** Whether something that does not loop has played to its end. */
  get ended(): boolean {
    return !this.#looping && this.tick >= this.#length;
  }

  /** Sets what there is to play. The playhead stays where it is, if it can. */
  setSpan(length: number, looping: boolean): void {
    if (length === this.#length && looping === this.#looping) return;
    const position = this.position;
    this.#length = length;
    this.#looping = looping;
    this.seek(position);
    this.#run();
  }

  play(): void {
    if (this.ended) this.seek(0);
    this.#playing = true;
    this.#run();
  }

  pause(): void {
    this.#playing = false;
    this.#run();
    // Stepping and the figures beside the timeline go by whole ticks, so the picture must too.
    this.#moveTo(Math.floor(this.#time));
  }

  toggle(): void {
    if (this.#playing) this.pause();
    else this.play();
  }

  seek(tick: number): void {
    this.#moveTo(clamp(tick, 0, this.lastTick));
  }

  stopAt(tick: number): void {
    this.pause();
    this.seek(tick);
  }

  step(ticks: number): void {
    this.pause();
    const target = this.#time + ticks;
    if (this.#looping && this.#length > 0) this.#moveTo(target < 0 ? this.#length + (target % this.#length) : target);
    else this.seek(target);
  }

  /** Calls back whenever `time` changes. Returns a function that stops it. */
  onMove(listener: () => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    untrack(() => this.#run());
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== listener);
      this.#run();
    };
  }

  #moveTo(time: number): void {
    if (time === this.#time && Math.floor(this.position) === this.tick) return;
    this.#time = time;
    this.tick = Math.floor(this.position);
    for (const listener of this.#listeners) listener();
  }

  #run(): void {
    const wanted = this.#playing && this.#length > 0 && this.#listeners.length > 0;
    if (wanted === (this.#request !== 0)) return;
    this.frames.cancelAnimationFrame(this.#request);
    this.#lastFrameMs = undefined;
    this.#request = wanted ? this.frames.requestAnimationFrame(this.#advance) : 0;
  }

  readonly #advance = (nowMs: number): void => {
    const elapsedMs = Math.min(nowMs - (this.#lastFrameMs ?? nowMs), LONGEST_FRAME_MS);
    this.#lastFrameMs = nowMs;
    const time = this.#time + (elapsedMs / 1000) * TICKS_PER_SECOND * this.speed;
    this.#moveTo(this.#looping ? time : Math.min(time, this.#length));
    this.#request = this.frames.requestAnimationFrame(this.#advance);
    if (this.ended) this.pause();
  };
}
