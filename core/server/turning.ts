import { clamp } from '../base/math/scalar';
import type { Model } from '../model/model';
import type { ServerSettings } from '../settings/settings';
import { hitboxSize } from './posing/attachments';

/** In blocks. */
const SMALLEST_SIZE = 0.25;
const FASTEST_TURN = 90;

const wrapped = (degrees: number): number => degrees - 360 * Math.floor((degrees + 180) / 360);

/** A mob's yaw, which follows its target the more slowly the larger the mob is. In degrees and ticks. */
export class Turning {
  private yaw?: number;
  private speed = 0;

  private constructor(
    private readonly cap: number,
    private readonly acceleration: number,
  ) {}

  /** Nothing where the settings make it snap. */
  static of(model: Pick<Model, 'hitbox'>, server: ServerSettings): Turning | undefined {
    const { weightedTurning, turnSpeedCap, turnAcceleration } = server;
    if (!weightedTurning || turnSpeedCap <= 0 || turnAcceleration <= 0) return undefined;
    const [x, y, z] = hitboxSize(model);
    const size = Math.max(SMALLEST_SIZE, Math.cbrt(x * y * z) / 16);
    return new Turning(Math.min(FASTEST_TURN, turnSpeedCap / Math.sqrt(size)), turnAcceleration / size);
  }

  snapTo(target: number): number {
    this.speed = 0;
    return (this.yaw = target);
  }

  /** Stands where it is, or on its target if it has yet to face anywhere. */
  hold(target: number): number {
    return this.snapTo(this.yaw ?? target);
  }

  /** One tick of the turn. It slows down in time to stop on the target. */
  follow(target: number): number {
    const { yaw, speed, acceleration, cap } = this;
    if (yaw === undefined) return this.snapTo(target);
    const toGo = wrapped(target - yaw);
    const wanted = Math.sign(toGo) * Math.min(cap, Math.sqrt(2 * acceleration * Math.abs(toGo)));
    const next = speed + clamp(wanted - speed, -acceleration, acceleration);
    const arrives = Math.sign(next) === Math.sign(toGo) && Math.abs(next) >= Math.abs(toGo);
    if (arrives || (Math.abs(toGo) <= acceleration && Math.abs(speed) <= acceleration)) return this.snapTo(target);
    this.speed = next;
    return (this.yaw = wrapped(yaw + next));
  }
}
