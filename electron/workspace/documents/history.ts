import { mergeTexts } from '#core/data/merge/merge';

const MOST_STEPS = 200;

/** A file's text, or nothing for no file. */
export type Version = string | undefined;

/** The way back through a user's saves, or forward again. A step leaves alone what others have changed since. */
export class History {
  private steps: { from: Version; to: Version }[] = [];

  get isEmpty(): boolean {
    return this.steps.length === 0;
  }

  add(from: Version, to: Version): void {
    this.steps = [...this.steps.slice(1 - MOST_STEPS), { from, to }];
  }

  clear(): void {
    this.steps = [];
  }

  /** Fits the next step to the file as it is now. If that would overwrite someone else's change, the history ends. */
  follow(current: Version): void {
    const step = this.steps.at(-1);
    if (!step || step.from === current) return;
    const { from, to } = step;
    const merged =
      from === undefined || to === undefined || current === undefined ? undefined : mergeTexts(from, to, current);
    if (merged === undefined || merged === current) this.clear();
    else Object.assign(step, { from: current, to: merged });
  }

  /** Takes the next step, unless `write` throws, and gives the version that it led to. */
  take(write: (version: Version) => void): Version {
    const { to } = this.steps.at(-1)!;
    write(to);
    this.steps.pop();
    this.follow(to);
    return to;
  }
}
