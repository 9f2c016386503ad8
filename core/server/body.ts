import { clamp } from '../base/math/scalar';
import type { Player } from './disguise';
import type { Carrier, Velocity } from './scenario';
import type { EntityMotion } from './states';
import type { EntityQueries, Stance } from './trace';
import type { Turning } from './turning';

/** Degrees that a mob's body may lag behind its head. */
const NECK_TURN = 45;
/** In blocks a tick. A steered mount is judged by how far it has come, since its rider's client moves it. */
const LEAST_STEERED_SPEED = 0.001;

/** What carries a model: how it moves, and where it looks. */
export class CarrierBody implements Player {
  velocity: Velocity = { x: 0, y: 0, z: 0 };
  onGround = true;
  sneaking = false;
  inWater = false;
  isSteered = false;
  private wasSteered = false;
  private headYaw = 0;
  private headPitch = 0;
  private lifeTicks = 0;
  private distanceMoved = 0;

  constructor(
    private readonly carrier: Carrier,
    private readonly turning?: Turning,
  ) {}

  look(yaw: number, pitch: number): void {
    this.headYaw = yaw - 360 * Math.round(yaw / 360);
    this.headPitch = pitch;
  }

  /** Runs one tick of turning. A steered mount faces its rider's way, with its head level. */
  turn(isDying: boolean): Omit<Stance, 'scale'> {
    const { headYaw, isSteered, turning } = this;
    // A mob's body faces yaw 0 until its head has turned too far.
    const target =
      isSteered || this.carrier === 'disguise' ? headYaw : clamp(0, headYaw - NECK_TURN, headYaw + NECK_TURN);
    const turned = isDying ? turning?.hold(target) : isSteered ? turning?.snapTo(target) : turning?.follow(target);
    return { bodyYaw: turned ?? target, headYaw, headPitch: isSteered ? 0 : this.headPitch };
  }

  /** Runs one tick of moving. A prop has an entity under it, which stands still; the rest but a mob have none. */
  move(): EntityQueries & { motion?: EntityMotion } {
    const { onGround, isSteered, carrier } = this;
    const speed = carrier === 'entity' ? Math.hypot(this.velocity.x, this.velocity.z) : 0;
    const isMoving = isSteered ? this.wasSteered && speed > LEAST_STEERED_SPEED : speed > 0;
    this.wasSteered = isSteered;
    if (isMoving) this.distanceMoved += speed;
    const queries = { isMoving, distanceMoved: this.distanceMoved, lifeTicks: this.lifeTicks++ };
    if (carrier !== 'entity' && carrier !== 'prop') return queries;
    const swims = this.inWater && !onGround && !isSteered;
    return {
      ...queries,
      motion: { movesSideways: isMoving, onGround: onGround || carrier === 'prop', swims, isSteered },
    };
  }
}
