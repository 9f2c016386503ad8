import type { Random } from '../../base/math/random';
import { clamp } from '../../base/math/scalar';
import { TICKS_PER_SECOND } from '../../model/animation';
import type { ServerSettings } from '../../settings/settings';

/** Counts undisturbed ticks of `idle`, against a wait that is drawn anew for each spell. */
export class LongIdleTimer {
  private ticks = 0;
  private wait = Infinity;

  constructor(
    private readonly server: ServerSettings,
    private readonly random: Random,
  ) {}

  get isDue(): boolean {
    return this.ticks >= this.wait;
  }

  count(isIdling: boolean): void {
    this.ticks = isIdling ? this.ticks + 1 : 0;
    const { longIdleMinSeconds: min, longIdleMaxSeconds: max } = this.server;
    if (this.ticks !== 1 || max <= 0) return;
    const least = Math.round(clamp(min, 0, max) * TICKS_PER_SECOND);
    const most = Math.round(max * TICKS_PER_SECOND);
    this.wait = Math.max(1, least + Math.floor(this.random() * (most - least + 1)));
  }
}
